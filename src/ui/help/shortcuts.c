#include "config.h"

#include "ui/help/shortcuts.h"

#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *title;
  const char *keys;   /* NULL for a heading */
  const char *action; /* NULL where a widget handles the keys itself */
} Shortcut;

static const Shortcut shortcuts[] = {
  { N_ ("On the Map") },
  { N_ ("Go to the map"), "<Control>m", "win.focus-map" },
  { N_ ("Move the cursor"), "Left Right Up Down" },
  { N_ ("Move it ten cells"), "<Control>Left...Right" },
  { N_ ("Move it to the start"), "Home" },
  { N_ ("Place a marker, or paint"), "Return" },
  { N_ ("Add a waypoint, target a piece, or move the selected one"), "<Shift>Return" },
  { N_ ("Take up a piece or a marker, or put it down"), "m" },
  { N_ ("Take up a flier to pass over foes"), "<Shift>m" },
  { N_ ("Put it back"), "Escape" },
  { N_ ("Target the next piece"), "<Control>g", "win.next-target" },
  { N_ ("Target the previous piece"), "<Control><Shift>g", "win.previous-target" },
  { N_ ("Erase, or remove a waypoint"), "Delete" },
  { N_ ("Turn to the cell’s next edge"), "r" },
  { N_ ("Name the cell"), "F2" },
  { N_ ("Open or shut the cell’s door"), "d" },
  { N_ ("Turn the start or a piece clockwise"), "t" },
  { N_ ("Turn it anticlockwise"), "<Shift>t" },
  { N_ ("Let it face the best way"), "b" },
  { N_ ("Zoom in and out"), "plus minus" },
  { N_ ("Fit"), "<Control>0", "win.fit" },

  { N_ ("Tools and Overlays") },
  { N_ ("Measure"), "<Control>1", "win.tool::measure" },
  { N_ ("Paint cells"), "<Control>2", "win.tool::paint" },
  { N_ ("Draw edges"), "<Control>3", "win.tool::edges" },
  { N_ ("Line up the picture"), "<Control>4", "win.tool::picture" },
  { N_ ("Places and pieces"), "<Control>5", "win.tool::pieces" },
  { N_ ("Area of Effect"), "<Control>6 F8", "win.tool::area" },
  { N_ ("No overlay"), "F4", "win.overlay::none" },
  { N_ ("Bands"), "F5", "win.overlay::bands" },
  { N_ ("Reach"), "F6", "win.overlay::reach" },
  { N_ ("Sight"), "F7", "win.overlay::sight" },
  { N_ ("Territory"), "<Control>t", "win.overlay::territory" },

  { N_ ("Editing") },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  { N_ ("Copy a summary"), "<Control>c", "win.copy-summary" },
  { N_ ("Duplicate a piece"), "<Control>j", "win.duplicate-piece" },
  { N_ ("Copy all pieces"), "<Control><Shift>c", "win.copy-pieces::all" },
  { N_ ("Paste pieces, a picture or a map file"), "<Control>v" },
  { N_ ("Swap Start and Target"), "<Control>r", "win.swap" },
  { N_ ("More Rules"), "<Control>comma", "win.edit-rules" },

  { N_ ("Files") },
  { N_ ("New map"), "<Control>n", "win.new" },
  { N_ ("Open"), "<Control>o", "win.open" },
  { N_ ("Save"), "<Control>s", "win.save" },
  { N_ ("Save as"), "<Control><Shift>s", "win.save-as" },
  { N_ ("Export"), "<Control>e", "win.export" },
  { N_ ("Export a picture"), "<Control><Shift>e", "win.save-picture" },
  { N_ ("Print"), "<Control>p", "win.print" },

  { N_ ("Window") },
  { N_ ("Measure page"), "<Alt>1", "win.page::measure" },
  { N_ ("Coordinates page"), "<Alt>2", "win.page::coordinates" },
  { N_ ("Inputs"), "F9", "win.show-sidebar" },
  { N_ ("Details"), "<Control>d", "win.show-details" },
  { N_ ("Help"), "F1", "win.help" },
  { N_ ("Reference"), "<Shift>F1", "win.reference" },
  { N_ ("Keyboard Shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("Close the window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
};

void
gs_shortcuts_install (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      {
        g_auto (GStrv) keys = g_strsplit (shortcuts[i].keys, " ", -1);

        gtk_application_set_accels_for_action (application, shortcuts[i].action,
                                               (const char *const *) keys);
      }
}

static void
add_row (AdwPreferencesGroup *group, const Shortcut *shortcut)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (GS_RESOURCE_PATH "/help/shortcut-row.ui");
  GObject *row = gtk_builder_get_object (builder, "row");
  g_auto (GStrv) chords = g_strsplit (shortcut->keys, " ", *shortcut->keys == '<' ? -1 : 1);

  g_object_set (row, "title", _ (shortcut->title), NULL);
  for (GStrv chord = chords; *chord != NULL; chord++)
    gtk_box_append (GTK_BOX (gtk_builder_get_object (builder, "keys")),
                    g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", *chord, "halign",
                                  GTK_ALIGN_END, NULL));
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

void
gs_shortcuts_present (GtkWidget *parent)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].keys == NULL)
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
        adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
      }
    else
      add_row (group, &shortcuts[i]);
  gs_dialog_present (parent, _ ("Keyboard Shortcuts"), page, 560);
}
