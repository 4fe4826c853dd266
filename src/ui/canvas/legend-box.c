#include "config.h"

#include "ui/canvas/legend-box.h"

#include "core/base/words.h"
#include "ui/canvas/screen-theme.h"
#include "ui/canvas/swatch.h"

#include <glib/gi18n.h>

#define MAX_ENTRIES 40
#define MAX_NAME_CHARS 26
#define PADDING 10
#define GAP 4
#define LEAST_CHILD_WIDTH 440 /* with less, the list goes underneath */
#define LEAST_ASPECT 1.6      /* and so it does in a squarer box, where width is what a map lacks */
#define MAX_SHARE_UNDERNEATH 0.25

struct _GsLegendBox
{
  GtkWidget parent_instance;

  GtkWidget *child;
  GtkWidget *more;   /* stands for the entries that do not fit */
  GPtrArray *rows;   /* GtkWidget, one for each entry up to the most */
  GsPalette *listed; /* what the rows show, and one more if there is more */
  int n_terrains;    /* of those, with the teams; the rest are edge features */
};

G_DEFINE_FINAL_TYPE (GsLegendBox, gs_legend_box, GTK_TYPE_WIDGET)

GtkWidget *
gs_legend_box_new (GtkWidget *child)
{
  g_return_val_if_fail (GTK_IS_WIDGET (child), NULL);

  GsLegendBox *self = g_object_new (GS_TYPE_LEGEND_BOX, NULL);

  self->child = child;
  gtk_widget_insert_after (child, GTK_WIDGET (self), NULL);
  return GTK_WIDGET (self);
}

static void
set_tooltip (GtkWidget *row, const GsKeyEntry *entry)
{
  const char *name = gs_name_to_display (entry->terrain.name);
  g_autofree char *effect = gs_key_describe_effect (entry, FALSE);
  const char *remark = entry->is_zone   ? _ ("Next to a foe of the start")
                       : entry->is_team ? _ ("Team")
                                        : effect;
  g_autofree char *tooltip = g_strjoin (" · ", name, remark, NULL);

  gtk_widget_set_tooltip_text (row, tooltip);
}

static GtkWidget *
row_new (const GsKeyEntry *entry)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "label", gs_name_to_display (entry->terrain.name), "ellipsize",
      PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", MAX_NAME_CHARS, "single-line-mode", TRUE, NULL);

  gtk_widget_add_css_class (label, "caption");
  set_tooltip (row, entry);
  gtk_box_append (GTK_BOX (row), gs_key_swatch_new (entry));
  gtk_box_append (GTK_BOX (row), label);
  return row;
}

/* Zones are listed wherever the start is, so that a click does not resize the map. */
static GArray *
list_entries (const GsScenario *scenario)
{
  const GsMover mover =
      gs_mover_for_start (scenario->mover, scenario->map, gs_stops_get_start (scenario->stops));
  GArray *entries = gs_key_list (scenario->map, &mover);

  if (scenario->overlays.shown == GS_OVERLAY_REACH && gs_mover_heeds_control (scenario->mover)
      && gs_places_count_pieces (scenario->map->places) > 1)
    g_array_append_val (entries, gs_zone_key_entry);
  return entries;
}

void
gs_legend_box_set_scenario (GsLegendBox *self, const GsScenario *scenario)
{
  g_return_if_fail (GS_IS_LEGEND_BOX (self));
  g_return_if_fail (scenario != NULL);

  g_autoptr (GArray) entries = list_entries (scenario);
  g_autoptr (GsPalette) listed = gs_palette_new ();
  int n_terrains = 0;

  for (guint i = 0; i < MIN (entries->len, MAX_ENTRIES + 1); i++)
    {
      gs_palette_add (listed, &g_array_index (entries, GsKeyEntry, i).terrain, NULL);
      n_terrains += !g_array_index (entries, GsKeyEntry, i).is_edge;
    }
  if (n_terrains == self->n_terrains && gs_palette_equal (listed, self->listed))
    {
      for (guint i = 0; i < self->rows->len; i++)
        set_tooltip (self->rows->pdata[i], &g_array_index (entries, GsKeyEntry, i));
      return;
    }

  gs_palette_free (self->listed);
  self->listed = g_steal_pointer (&listed);
  self->n_terrains = n_terrains;
  g_ptr_array_set_size (self->rows, 0);
  for (guint i = 0; i < MIN (entries->len, MAX_ENTRIES); i++)
    {
      GtkWidget *row = row_new (&g_array_index (entries, GsKeyEntry, i));

      gtk_widget_insert_before (row, GTK_WIDGET (self), self->more);
      g_ptr_array_add (self->rows, row);
    }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static GtkRequisition
get_size (GtkWidget *widget)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (widget, NULL, &size);
  return size;
}

/* Fills @area line by line, with one entry to a line if @is_column. Returns the height used. */
static int
place_rows (GsLegendBox *self, GtkAllocation area, gboolean is_column)
{
  const guint count = gs_palette_count (self->listed);
  const GtkRequisition more = get_size (self->more);
  GtkAllocation place = { area.x, area.y };
  gboolean is_full = FALSE;

  for (guint i = 0; i < count && !is_full; i++)
    {
      GtkWidget *row = i < self->rows->len ? self->rows->pdata[i] : self->more;
      const GtkRequisition size = get_size (row);
      const int pitch = MAX (size.height, place.height) + GAP;
      const int after = place.x + place.width + (i > 0 ? 3 * GAP : 0);
      const gboolean has_next_line = place.y + 2 * pitch - GAP <= area.y + area.height;
      /* The last line keeps room to say that there is more. */
      const int kept = has_next_line || i + 1 == count ? 0 : more.width + 3 * GAP;
      const gboolean wraps =
          i > 0 && (is_column || after + size.width + kept > area.x + area.width);

      is_full = wraps && !has_next_line;
      place =
          wraps && !is_full
              ? (GtkAllocation){ area.x, place.y + pitch, size.width, pitch - GAP }
              : (GtkAllocation){ after, place.y, is_full ? more.width : size.width, pitch - GAP };
      gtk_widget_set_child_visible (is_full ? self->more : row, TRUE);
      gtk_widget_size_allocate (is_full ? self->more : row, &place, -1);
    }
  return place.y + place.height - area.y;
}

static void
gs_legend_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GsLegendBox *self = GS_LEGEND_BOX (widget);
  GtkAllocation child = { 0, 0, width, height };
  GtkRequisition least;
  int widest = 0;

  gtk_widget_get_preferred_size (self->child, &least, NULL);
  gtk_widget_set_child_visible (self->more, FALSE);
  for (guint i = 0; i < self->rows->len; i++)
    {
      gtk_widget_set_child_visible (self->rows->pdata[i], FALSE);
      widest = MAX (widest, get_size (self->rows->pdata[i]).width);
    }

  if (widest > 0 && width - widest - 2 * PADDING >= MAX (least.width, LEAST_CHILD_WIDTH)
      && width >= height * LEAST_ASPECT)
    {
      child.width -= widest + 2 * PADDING;
      place_rows (self,
                  (GtkAllocation){ child.width + PADDING, PADDING, widest, height - 2 * PADDING },
                  TRUE);
    }
  else if (widest > 0)
    {
      const int most = (int) (height * MAX_SHARE_UNDERNEATH);
      GtkAllocation area = { PADDING, 0, width - 2 * PADDING, most };

      /* Once to find how high the lines are, and then in their place. */
      child.height = MAX (height - place_rows (self, area, FALSE) - 2 * GAP, least.height);
      area.y = child.height + GAP;
      place_rows (self, area, FALSE);
    }
  gtk_widget_size_allocate (self->child, &child, -1);
}

static void
gs_legend_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (GS_LEGEND_BOX (widget)->child, orientation, -1, minimum, natural, NULL, NULL);
}

/* The list lies on what is off the map. */
static void
gs_legend_box_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const GdkRGBA colour = gs_colour_to_rgba (gs_get_screen_theme ()->off_map, 1);

  gtk_snapshot_append_color (snapshot, &colour,
                             &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                  (float) gtk_widget_get_height (widget)));
  GTK_WIDGET_CLASS (gs_legend_box_parent_class)->snapshot (widget, snapshot);
}

static void
gs_legend_box_dispose (GObject *object)
{
  GsLegendBox *self = GS_LEGEND_BOX (object);

  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_pointer (&self->child, gtk_widget_unparent);
  gtk_widget_dispose_template (GTK_WIDGET (self), GS_TYPE_LEGEND_BOX);
  g_clear_pointer (&self->listed, gs_palette_free);
  G_OBJECT_CLASS (gs_legend_box_parent_class)->dispose (object);
}

static void
gs_legend_box_class_init (GsLegendBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gs_legend_box_dispose;
  widget_class->measure = gs_legend_box_measure;
  widget_class->size_allocate = gs_legend_box_size_allocate;
  widget_class->snapshot = gs_legend_box_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/canvas/legend-box.ui");
  gtk_widget_class_bind_template_child (widget_class, GsLegendBox, more);
}

static void
gs_legend_box_init (GsLegendBox *self)
{
  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->listed = gs_palette_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_widget_redraw_with_theme (GTK_WIDGET (self));
}
