#include "config.h"

#include "ui/forms/stagger-row.h"

#include "paint/base/viewport.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>

struct _GsStaggerRow
{
  AdwPreferencesRow parent_instance;

  GtkLabel *question;
  GtkToggleButton *even; /* each holds a picture above a caption */
  GtkToggleButton *odd;

  GsNumbering numbering;
  GsCell cells[2]; /* the two that the question compares */
  gboolean is_setting;
};

G_DEFINE_FINAL_TYPE (GsStaggerRow, gs_stagger_row, ADW_TYPE_PREFERENCES_ROW)

static guint chosen_signal;

GsStagger
gs_stagger_row_get_stagger (GsStaggerRow *self)
{
  return gtk_toggle_button_get_active (self->even) ? GS_STAGGER_EVEN : GS_STAGGER_ODD;
}

static GtkDrawingArea *
picture_of (GtkToggleButton *answer)
{
  return GTK_DRAWING_AREA (gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (answer))));
}

static void
show_answer (GtkToggleButton *answer, const char *caption)
{
  GtkWidget *picture = GTK_WIDGET (picture_of (answer));

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (picture)), caption);
  gs_set_accessible_name (GTK_WIDGET (answer), caption);
  gtk_widget_queue_draw (picture);
}

void
gs_stagger_row_show (GsStaggerRow *self, const GsMap *map)
{
  const GsTiling *tiling = gs_map_get_tiling (map);

  gtk_widget_set_visible (GTK_WIDGET (self), tiling->is_staggered);
  if (!tiling->is_staggered)
    return;

  const gboolean by_columns = tiling->pitch.x < tiling->pitch.y;

  self->numbering = gs_map_get_numbering (map);
  if (self->numbering.notation != GS_NOTATION_LABEL)
    self->numbering.notation = GS_NOTATION_OFFSET;
  self->cells[0] = gs_numbering_flip (&self->numbering, (GsCell){ 1, 1 });
  self->cells[1] =
      gs_numbering_flip (&self->numbering, (GsCell){ 1 + by_columns, 1 + !by_columns });

  g_autofree char *first = gs_cell_to_display (&self->numbering, self->cells[0]);
  g_autofree char *second = gs_cell_to_display (&self->numbering, self->cells[1]);
  g_autofree char *question = g_strdup_printf (
      by_columns ? _ ("Is %s lower than %s?") : _ ("Is %s farther right than %s?"), second, first);

  gtk_label_set_text (self->question, question);
  show_answer (self->odd, by_columns ? _ ("No, higher") : _ ("No, farther left"));
  show_answer (self->even, by_columns ? _ ("Yes, lower") : _ ("Yes, farther right"));
  self->is_setting = TRUE;
  gtk_toggle_button_set_active (map->stagger == GS_STAGGER_EVEN ? self->even : self->odd, TRUE);
  self->is_setting = FALSE;
}

static void
draw_cell (GsStaggerRow *self, cairo_t *cr, const GsTiling *tiling, const GsViewport *viewport,
           GsCell cell)
{
  g_autofree char *text = gs_cell_to_display (&self->numbering, cell);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("11px");
  const GsPoint centre =
      gs_viewport_point_to_pixel (viewport, gs_tiling_centre_point (tiling, cell));
  int width, height;

  cairo_new_path (cr);
  for (int corner = 0; corner < tiling->n_sides; corner++)
    {
      const GsPoint pixel =
          gs_viewport_point_to_pixel (viewport, gs_tiling_corner_point (tiling, cell, corner));

      cairo_line_to (cr, pixel.x, pixel.y);
    }
  cairo_close_path (cr);
  cairo_stroke (cr);

  pango_layout_set_font_description (layout, font);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, centre.x - width / 2.0, centre.y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  GsStaggerRow *self = user_data;
  GsViewport viewport = { .width = width, .height = height };
  GsPoint min, max;
  GdkRGBA ink;

  if (self->numbering.tiling == NULL)
    return;

  const GsStagger stagger = gtk_widget_is_ancestor (GTK_WIDGET (area), GTK_WIDGET (self->even))
                                ? GS_STAGGER_EVEN
                                : GS_STAGGER_ODD;
  const GsTiling *tiling = gs_tiling_get (self->numbering.tiling->grid, stagger);

  gs_tiling_measure_box (tiling,
                         gs_box_include ((GsBox){ self->cells[0], self->cells[0] }, self->cells[1]),
                         &min, &max);
  gs_viewport_fit (&viewport, min, max, 2, G_MAXDOUBLE);
  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &ink);
  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_set_line_width (cr, 1);
  for (int i = 0; i < 2; i++)
    draw_cell (self, cr, tiling, &viewport, self->cells[i]);
}

static void
on_answer_toggled (GsStaggerRow *self, GtkToggleButton *answer)
{
  if (!self->is_setting && gtk_toggle_button_get_active (answer))
    g_signal_emit (self, chosen_signal, 0);
}

static void
gs_stagger_row_class_init (GsStaggerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", GS_TYPE_STAGGER_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/forms/stagger-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GsStaggerRow, question);
  gtk_widget_class_bind_template_child (widget_class, GsStaggerRow, even);
  gtk_widget_class_bind_template_child (widget_class, GsStaggerRow, odd);
  gtk_widget_class_bind_template_callback (widget_class, on_answer_toggled);
}

static void
gs_stagger_row_init (GsStaggerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (picture_of (self->even), draw_picture, self, NULL);
  gtk_drawing_area_set_draw_func (picture_of (self->odd), draw_picture, self, NULL);
}
