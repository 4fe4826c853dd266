#include "config.h"

#include "ui/picture/adjust-group.h"

#include "ui/widgets/controls.h"

#include <glib/gi18n.h>
#include <math.h>

#define STEP 0.025 /* of a cell: how far one press moves the picture, or its corners */

typedef struct
{
  const char *icon;
  const char *name;
  GsPoint shift; /* these three in steps */
  double growth;
  double turn;
} Nudge;

static const Nudge moves[] = {
  { "go-previous-symbolic", N_ ("Move Picture Left"), { -1, 0 } },
  { "go-up-symbolic", N_ ("Move Picture Up"), { 0, -1 } },
  { "go-down-symbolic", N_ ("Move Picture Down"), { 0, 1 } },
  { "go-next-symbolic", N_ ("Move Picture Right"), { 1, 0 } },
};

static const Nudge reshapings[] = {
  { "list-remove-symbolic", N_ ("Shrink Picture"), .growth = -1 },
  { "list-add-symbolic", N_ ("Enlarge Picture"), .growth = 1 },
  { "object-rotate-left-symbolic", N_ ("Turn Picture Left"), .turn = -1 },
  { "object-rotate-right-symbolic", N_ ("Turn Picture Right"), .turn = 1 },
};

static void
on_nudge_clicked (GObject *button, GsDocument *document)
{
  const Nudge *nudge = g_object_get_data (button, "nudge");
  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (document));
  GsTransform *placement = &map->picture.placement;
  GsPoint min;
  GsPoint max;

  if (!gs_picture_measure (&map->picture, &min, &max))
    return;

  const GsPoint middle = { (min.x + max.x) / 2, (min.y + max.y) / 2 };
  const double share = STEP / fmax (gs_point_distance (max, middle), 1);

  gs_transform_turn_about (placement, middle, exp (nudge->growth * share), nudge->turn * share);
  placement->x0 += nudge->shift.x * STEP;
  placement->y0 += nudge->shift.y * STEP;
  gs_document_commit_map (document, map, "nudge");
}

static GtkWidget *
row_new (const char *title, GtkWidget *control)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                 "focusable", FALSE, NULL);

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  return row;
}

static GtkWidget *
buttons_new (const Nudge *nudges, gsize count, GsDocument *document)
{
  /* Left stays on the left in every language. */
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);
  for (const Nudge *nudge = nudges; nudge < nudges + count; nudge++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", nudge->icon, "has-frame",
                                        FALSE, "tooltip-text", _ (nudge->name), NULL);

      gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
      gs_set_accessible_name (button, _ (nudge->name));
      g_object_set_data (G_OBJECT (button), "nudge", (gpointer) nudge);
      g_signal_connect_object (button, "clicked", G_CALLBACK (on_nudge_clicked), document, 0);
      gtk_box_append (GTK_BOX (box), button);
    }
  return box;
}

static void
on_opacity_moved (GtkRange *scale, GsDocument *document)
{
  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (document));

  map->picture.opacity = round (gtk_range_get_value (scale)) / 100;
  gs_document_commit_map (document, map, "opacity");
}

static void
show_opacity (GtkRange *scale, GsDocument *document)
{
  g_signal_handlers_block_by_func (scale, on_opacity_moved, document);
  gtk_range_set_value (scale, gs_document_get_map (document)->picture.opacity * 100);
  g_signal_handlers_unblock_by_func (scale, on_opacity_moved, document);
}

static GtkWidget *
opacity_scale_new (GsDocument *document)
{
  GtkWidget *scale = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 100, 5);

  gtk_widget_set_size_request (scale, 136, -1);
  gs_set_accessible_name (scale, _ ("Opacity"));
  g_signal_connect_object (scale, "value-changed", G_CALLBACK (on_opacity_moved), document, 0);
  g_signal_connect_object (document, "changed", G_CALLBACK (show_opacity), scale,
                           G_CONNECT_SWAPPED);
  show_opacity (GTK_RANGE (scale), document);
  return scale;
}

GtkWidget *
gs_adjust_group_new (GsDocument *document)
{
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Fine-Tune"), NULL);

  adw_preferences_group_add (
      group, row_new (_ ("Move"), buttons_new (moves, G_N_ELEMENTS (moves), document)));
  adw_preferences_group_add (
      group,
      row_new (_ ("Size, Angle"), buttons_new (reshapings, G_N_ELEMENTS (reshapings), document)));
  adw_preferences_group_add (group, row_new (_ ("Opacity"), opacity_scale_new (document)));
  return GTK_WIDGET (group);
}
