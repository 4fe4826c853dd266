#include "config.h"

#include "ui/help/help.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/scroller.h"

#include <glib/gi18n.h>

#define WIDTH 600

static const struct
{
  const char *title;
  const char *text;
} topics[] = {
  { N_ ("Measure"),
    N_ ("Click a cell for the start and another for the target, or type them under Positions. Drag "
        "a marker to move it, and Shift+click to go through a cell. The cards give each answer "
        "with its working, and Details has the rest.") },
  { N_ ("Move Around"),
    N_ ("Drag the map to pan, and turn the wheel or pinch to zoom. Fit brings it all back.") },
  { N_ ("Play by Your Game’s Rules"),
    N_ ("Choose a preset, then change what differs. What is set once is in More Rules.") },
  { N_ ("Make a Map"),
    N_ ("Paint the terrain, and draw walls and rivers along the edges. Or open a picture, a "
        "spreadsheet, or a map from another program. Every change can be undone.") },
  { N_ ("Set Out a Fight"),
    N_ ("Right-click a cell to name it. Give it a team and it is a piece, which you can drag. "
        "Click "
        "two pieces to measure between them, and a door to open or shut it. The Pieces tool has "
        "each one’s size, altitude and pace.") },
  { N_ ("See Range, Reach and Sight"),
    N_ ("Choose what to show above the map: range bands, where each turn gets to, what the start "
        "can see, or an area of effect.") },
  { N_ ("Compare Places"),
    N_ ("With two or more places or pieces, Details has a table of the ways between them; click a "
        "figure to see its route. Show Territory to see who gets where first, and paint until the "
        "map is fair.") },
  { N_ ("Get Coordinates"),
    N_ ("The Coordinates page lists the points of a grid of any size, for a spreadsheet, CAD or a "
        "cutter. Start from a preset, or choose a shape to fill. Outlines with a gap make a "
        "grille, and a hole at each point a drilling pattern.") },
  { N_ ("Export and Print"),
    N_ ("Both act on the page that shows. Export gives coordinates, a picture or PDF, or a map "
        "file. Hide Names makes a handout that gives no place or piece away.") },
};

static const struct
{
  const char *title;
  const char *action;
} links[] = {
  { N_ ("Reference"), "reference" },
  { N_ ("Keyboard Shortcuts"), "shortcuts" },
};

static GtkWidget *
topic_new (const char *title, const char *text)
{
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE,
                                     "css-classes", (const char *[]){ "heading", NULL }, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                     "css-classes", (const char *[]){ "body", NULL }, NULL));
  return GTK_WIDGET (box);
}

static void
follow_link (GtkWidget *row, const char *action)
{
  GtkWindow *help = GTK_WINDOW (gtk_widget_get_root (row));

  g_action_group_activate_action (G_ACTION_GROUP (gtk_window_get_transient_for (help)), action,
                                  NULL);
}

void
gs_help_present (GtkWidget *window)
{
  g_return_if_fail (GTK_IS_APPLICATION_WINDOW (window));

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
  GtkWidget *more = gs_group_new ("", NULL);
  GtkWidget *scroller = gs_scroller_new (box);

  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    gtk_box_append (GTK_BOX (box), topic_new (_ (topics[i].title), _ (topics[i].text)));
  for (gsize i = 0; i < G_N_ELEMENTS (links); i++)
    {
      GtkWidget *row = gs_link_row_new (_ (links[i].title), NULL);

      g_signal_connect (row, "activated", G_CALLBACK (follow_link), (gpointer) links[i].action);
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (more), row);
    }
  gtk_box_append (GTK_BOX (box), more);
  gtk_widget_add_css_class (box, "reference");
  gs_dialog_present_reading (window, _ ("Help"), scroller, WIDTH);
}
