#include "config.h"

#include "ui/measure/place-grid.h"

#include "core/base/words.h"
#include "ui/canvas/screen-theme.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>
#include <math.h>

/* In ems. */
#define ROW_HEIGHT 2.2
#define PADDING 0.45
#define MOST_ROW_NAME 9
#define LEAST_WRAPPED_NAME 5

#define MOST_NAME_LINES 3

struct _GsPlaceGrid
{
  GtkWidget parent_instance;

  GsPlaceTable *table;
  GsFigure figure;
  GsAmount scale;
  GsCell marked[2];
  int from; /* the cursor */
  int to;

  int row_height;
  int padding;
  int lefts[GS_MAX_TABLE_PLACES + 1]; /* of each column of figures, and past the last */
};

G_DEFINE_FINAL_TYPE (GsPlaceGrid, gs_place_grid, GTK_TYPE_WIDGET)

static guint activated_signal;

static int
count_places (const GsPlaceGrid *self)
{
  return self->table != NULL ? (int) self->table->count : 0;
}

static char *
spell (const GsPlaceGrid *self, int from, int to)
{
  const GsTableEntry entry = gs_place_table_get_scaled (self->table, from, to, self->scale);

  return gs_table_entry_to_display (&entry, self->figure);
}

static char *
describe (const GsPlaceGrid *self, int from, int to)
{
  g_autofree char *figure = spell (self, from, to);

  /* Translators: two places and a figure, as in "Mill to Mine: 12". */
  return g_strdup_printf (_ ("%s to %s: %s"), self->table->names[from], self->table->names[to],
                          figure);
}

static PangoLayout *
layout_new (GsPlaceGrid *self, PangoWeight weight)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_weight_new (weight));
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_height (layout, -MOST_NAME_LINES);
  return layout;
}

static int
measure_text (PangoLayout *layout, const char *text)
{
  int width = 0;

  pango_layout_set_width (layout, -1);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width + 1;
}

/* The width of @name on lines of at most @most, which grow up to @limit to hold its longest word.
 * The rows become as tall as that needs. */
static int
fit_name (GsPlaceGrid *self, PangoLayout *layout, const char *name, int most, int limit)
{
  g_auto (GStrv) words = g_strsplit (gs_name_shorten (name), " ", -1);
  int width = 0;
  int height = 0;

  for (char **word = words; *word != NULL; word++)
    most = MAX (most, measure_text (layout, *word));
  pango_layout_set_text (layout, gs_name_shorten (name), -1);
  pango_layout_set_width (layout, MIN (most, limit) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, &height);
  self->row_height = MAX (self->row_height, height + self->padding);
  return width + 1;
}

static int
measure_figures (const GsPlaceGrid *self, PangoLayout *layout, int to)
{
  g_autofree char *longest = g_strdup ("00");

  for (int from = 0; from < count_places (self); from++)
    {
      g_autofree char *text = spell (self, from, to);

      if (strlen (text) > strlen (longest))
        {
          g_free (longest);
          longest = g_steal_pointer (&text);
        }
    }
  return measure_text (layout, longest);
}

static void
lay_out (GsPlaceGrid *self)
{
  const double em = gs_get_em (GTK_WIDGET (self));
  g_autoptr (PangoLayout) layout = layout_new (self, PANGO_WEIGHT_BOLD);
  const int widest = (int) (MOST_ROW_NAME * em);
  int names = 0;

  self->row_height = (int) ceil (ROW_HEIGHT * em);
  self->padding = (int) ceil (PADDING * em);
  for (int i = 0; i < count_places (self); i++)
    names = MAX (names, fit_name (self, layout, self->table->names[i], widest, widest));
  self->lefts[0] = names + 2 * self->padding;
  for (int i = 0; i < count_places (self); i++)
    {
      /* Two thirds of a name's length mostly give two lines. */
      const int whole = measure_text (layout, gs_name_shorten (self->table->names[i]));
      const int most = MAX (whole * 2 / 3, (int) (LEAST_WRAPPED_NAME * em));
      const int name = fit_name (self, layout, self->table->names[i], most, 2 * widest);
      const int figures = measure_figures (self, layout, i);

      self->lefts[i + 1] = self->lefts[i] + 2 * self->padding + MAX (name, figures);
    }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* A screen reader knows the widget by the figure under its cursor. */
static void
set_cursor (GsPlaceGrid *self, int from, int to)
{
  self->from = CLAMP (from, 0, count_places (self) - 1);
  self->to = CLAMP (to, 0, count_places (self) - 1);

  g_autofree char *name = describe (self, self->from, self->to);

  gs_set_accessible_name (GTK_WIDGET (self), name);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gs_place_grid_show (GsPlaceGrid *self, GsPlaceTable *table, GsFigure figure, GsAmount scale)
{
  g_return_if_fail (GS_IS_PLACE_GRID (self) && table != NULL && table->count > 0);

  if (table == self->table && figure == self->figure && gs_amount_equal (scale, self->scale))
    return;
  gs_place_table_ref (table);
  g_clear_pointer (&self->table, gs_place_table_unref);
  self->table = table;
  self->figure = figure;
  self->scale = scale;
  lay_out (self);
  set_cursor (self, self->from, self->to);
}

void
gs_place_grid_mark (GsPlaceGrid *self, GsCell from, GsCell to)
{
  g_return_if_fail (GS_IS_PLACE_GRID (self));

  self->marked[0] = from;
  self->marked[1] = to;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
gs_place_grid_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  const GsPlaceGrid *self = GS_PLACE_GRID (widget);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? self->lefts[count_places (self)]
                            : (count_places (self) + 1) * self->row_height;
}

static graphene_rect_t
get_box (const GsPlaceGrid *self, int from, int to)
{
  return GRAPHENE_RECT_INIT ((float) self->lefts[to], (float) ((from + 1) * self->row_height),
                             (float) (self->lefts[to + 1] - self->lefts[to]),
                             (float) self->row_height);
}

/* The part in view that the names leave for the figures. */
static graphene_rect_t
get_body (GsPlaceGrid *self)
{
  GtkScrollable *viewport = GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (self)));
  GtkAdjustment *across = gtk_scrollable_get_hadjustment (viewport);
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (viewport);

  return GRAPHENE_RECT_INIT (
      (float) (floor (gtk_adjustment_get_value (across)) + self->lefts[0]),
      (float) (floor (gtk_adjustment_get_value (down)) + self->row_height),
      (float) fmax (gtk_adjustment_get_page_size (across) - self->lefts[0], 0),
      (float) fmax (gtk_adjustment_get_page_size (down) - self->row_height, 0));
}

/* Draws as much of @text in @box as lies within @clip. */
static void
put_text (const GsPlaceGrid *self, GtkSnapshot *snapshot, PangoLayout *layout, const char *text,
          graphene_rect_t box, graphene_rect_t clip, GdkRGBA colour)
{
  int height = 0;

  pango_layout_set_text (layout, gs_name_shorten (text), -1);
  pango_layout_set_width (layout, ((int) box.size.width - 2 * self->padding) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, NULL, &height);
  gtk_snapshot_push_clip (snapshot, &clip);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (box.origin.x + (float) self->padding,
                            box.origin.y + floorf ((box.size.height - (float) height) / 2)));
  gtk_snapshot_append_layout (snapshot, layout, &colour);
  gtk_snapshot_restore (snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
draw_figure (GsPlaceGrid *self, GtkSnapshot *snapshot, PangoLayout *layout, int from, int to)
{
  const GsTheme *theme = gs_get_screen_theme ();
  const graphene_rect_t box = get_box (self, from, to);
  const graphene_rect_t body = get_body (self);
  graphene_rect_t seen;

  if (!graphene_rect_intersection (&box, &body, &seen))
    return;

  g_autofree char *text = spell (self, from, to);
  const GdkRGBA line = gs_colour_to_rgba (theme->ink, theme->is_high_contrast ? 0.5 : 0.12);
  const GdkRGBA mark = gs_colour_to_rgba (theme->accent, 0.22);
  const GdkRGBA ring = gs_colour_to_rgba (theme->accent, 1);
  GskRoundedRect outline;

  gtk_snapshot_append_color (
      snapshot, &line, &GRAPHENE_RECT_INIT (seen.origin.x, seen.origin.y, seen.size.width, 1));
  if (gs_cell_equal (self->table->places[from].cell, self->marked[0])
      && gs_cell_equal (self->table->places[to].cell, self->marked[1]))
    gtk_snapshot_append_color (snapshot, &mark, &seen);
  if (from == self->from && to == self->to && gtk_widget_has_visible_focus (GTK_WIDGET (self)))
    gtk_snapshot_append_border (snapshot, gsk_rounded_rect_init_from_rect (&outline, &seen, 0),
                                (const float[]){ 2, 2, 2, 2 },
                                (const GdkRGBA[]){ ring, ring, ring, ring });
  put_text (self, snapshot, layout, text, box, seen,
            gs_colour_to_rgba (theme->ink, from == to ? 0.45 : 1));
}

static void
gs_place_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GsPlaceGrid *self = GS_PLACE_GRID (widget);
  const graphene_rect_t body = get_body (self);
  const GdkRGBA ink = gs_colour_to_rgba (gs_get_screen_theme ()->ink, 1);
  g_autoptr (PangoLayout) names = layout_new (self, PANGO_WEIGHT_BOLD);
  g_autoptr (PangoLayout) figures = layout_new (self, PANGO_WEIGHT_NORMAL);
  graphene_rect_t top = body;
  graphene_rect_t side = body;
  graphene_rect_t seen;

  top.size.height = (float) self->row_height;
  top.origin.y -= top.size.height;
  side.size.width = (float) self->lefts[0];
  side.origin.x -= side.size.width;
  pango_layout_set_alignment (figures, PANGO_ALIGN_RIGHT);
  for (int i = 0; i < count_places (self); i++)
    {
      const graphene_rect_t own = get_box (self, i, i);
      const graphene_rect_t column =
          GRAPHENE_RECT_INIT (own.origin.x, top.origin.y, own.size.width, own.size.height);
      const graphene_rect_t row =
          GRAPHENE_RECT_INIT (side.origin.x, own.origin.y, side.size.width, own.size.height);

      pango_layout_set_alignment (names, PANGO_ALIGN_RIGHT);
      if (graphene_rect_intersection (&column, &top, &seen))
        put_text (self, snapshot, names, self->table->names[i], column, seen, ink);
      if (!graphene_rect_intersection (&row, &side, &seen))
        continue;
      pango_layout_set_alignment (names, PANGO_ALIGN_LEFT);
      put_text (self, snapshot, names, self->table->names[i], row, seen, ink);
      for (int to = 0; to < count_places (self); to++)
        draw_figure (self, snapshot, figures, i, to);
    }
}

static gboolean
pick (GsPlaceGrid *self, double x, double y, int *from, int *to)
{
  const graphene_rect_t body = get_body (self);

  if (self->table == NULL || x < body.origin.x || y < body.origin.y)
    return FALSE;
  *from = (int) y / self->row_height - 1;
  for (*to = 0; *to < count_places (self) && x >= self->lefts[*to + 1]; ++*to)
    continue;
  return MAX (*from, *to) < count_places (self);
}

static gboolean
gs_place_grid_query_tooltip (GtkWidget *widget, int x, int y, gboolean is_keyboard,
                             GtkTooltip *tooltip)
{
  GsPlaceGrid *self = GS_PLACE_GRID (widget);
  int from = 0, to = 0;

  if (!pick (self, x, y, &from, &to))
    return FALSE;

  g_autofree char *text = describe (self, from, to);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
on_released (GsPlaceGrid *self, int n_presses, double x, double y)
{
  int from = 0, to = 0;

  if (!pick (self, x, y, &from, &to))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  set_cursor (self, from, to);
  g_signal_emit (self, activated_signal, 0, from, to);
}

static void
move_cursor (GtkWidget *widget, const char *action, GVariant *step)
{
  GsPlaceGrid *self = GS_PLACE_GRID (widget);
  GtkScrollable *viewport = GTK_SCROLLABLE (gtk_widget_get_parent (widget));
  int across = 0, down = 0;

  if (self->table == NULL)
    return;
  g_variant_get (step, "(ii)", &across, &down);
  set_cursor (self, self->from + down, self->to + across);
  gtk_adjustment_clamp_page (gtk_scrollable_get_hadjustment (viewport),
                             self->lefts[self->to] - self->lefts[0], self->lefts[self->to + 1]);
  gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (viewport),
                             self->from * self->row_height, (self->from + 2) * self->row_height);
}

static void
activate_cursor (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const GsPlaceGrid *self = GS_PLACE_GRID (widget);

  if (self->table != NULL)
    g_signal_emit (widget, activated_signal, 0, self->from, self->to);
}

static void
gs_place_grid_finalize (GObject *object)
{
  g_clear_pointer (&GS_PLACE_GRID (object)->table, gs_place_table_unref);
  G_OBJECT_CLASS (gs_place_grid_parent_class)->finalize (object);
}

static void
gs_place_grid_class_init (GsPlaceGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_place_grid_finalize;
  widget_class->measure = gs_place_grid_measure;
  widget_class->snapshot = gs_place_grid_snapshot;
  widget_class->query_tooltip = gs_place_grid_query_tooltip;
  activated_signal = g_signal_new ("activated", GS_TYPE_PLACE_GRID, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
  gtk_widget_class_install_action (widget_class, "cursor.move", "(ii)", move_cursor);
  gtk_widget_class_install_action (widget_class, "cursor.activate", NULL, activate_cursor);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/measure/place-grid.ui");
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_draw);
  gtk_widget_class_bind_template_callback (widget_class, lay_out);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
}

static void
gs_place_grid_init (GsPlaceGrid *self)
{
  self->to = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_widget_redraw_with_theme (GTK_WIDGET (self));
}
