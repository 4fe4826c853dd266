#include "config.h"

#include "ui/export/file-preview.h"

#include "ui/widgets/controls.h"

#include <math.h>

#define ROOM (256 * 1024) /* more than any writer's block */
#define MOST_LINES 20
#define MOST_LINE_LENGTH 160
#define MOST_DRAWN_POINTS 30000
#define MARGIN 18

/* A dot, a circle or an outline. */
typedef struct
{
  int n_points;
  double radius; /* of a circle; otherwise 0 */
} Mark;

struct _GsFilePreview
{
  AdwBin parent_instance;

  GtkStack *views;
  GtkWidget *sheet;
  GtkLabel *text;
  GtkWidget *drawing;

  GArray *points; /* GsPoint, with y down */
  GArray *marks;  /* Mark; each takes the next of those points */
  double hole_radius;
  GsPoint min, max;
};

G_DEFINE_FINAL_TYPE (GsFilePreview, gs_file_preview, ADW_TYPE_BIN)

static char *
shorten (const char *bytes, gsize size)
{
  g_autofree char *text = g_utf8_make_valid (bytes, (gssize) size);
  g_auto (GStrv) lines = g_strsplit (text, "\n", MOST_LINES + 1);
  GString *head = g_string_new (NULL);

  for (gsize i = 0; lines[i] != NULL; i++)
    {
      const glong room = i < MOST_LINES ? MOST_LINE_LENGTH : 0;
      const gboolean is_cut = g_utf8_strlen (lines[i], -1) > room;

      if (is_cut)
        *g_utf8_offset_to_pointer (lines[i], room) = '\0';
      g_string_append_printf (head, "%s%s%s", i > 0 ? "\n" : "", lines[i], is_cut ? "…" : "");
    }
  return g_string_free (head, FALSE);
}

gboolean
gs_file_preview_show_text (GsFilePreview *self, GsWriteFunc write, gpointer user_data,
                           GError **error)
{
  g_return_val_if_fail (GS_IS_FILE_PREVIEW (self) && write != NULL, FALSE);

  g_autofree char *bytes = g_malloc (ROOM);
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new (bytes, ROOM, NULL, NULL);
  g_autoptr (GError) failure = NULL;

  if (!write (stream, user_data, NULL, &failure)
      && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  g_autofree char *head =
      shorten (bytes, g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (stream)));

  gtk_label_set_text (self->text, head);
  gtk_stack_set_visible_child (self->views, self->sheet);
  return TRUE;
}

static gboolean
add_record (const GsRecord *record, gpointer user_data)
{
  GsFilePreview *self = user_data;
  const Mark mark = { record->n_points, self->hole_radius };

  g_array_append_vals (self->points, record->points, record->n_points);
  g_array_append_val (self->marks, mark);
  return TRUE;
}

/* A ring of one curve is a circle. */
static void
add_ring (GsFilePreview *self, const GsRing *ring, const GsPose *pose)
{
  const GsCurve *curves = ring->curves;
  const Mark mark = { ring->n_curves, curves->radius };

  for (int i = 0; i < ring->n_curves; i++)
    {
      const GsPoint at =
          gs_pose_apply (pose, ring->n_curves == 1 ? curves->centre : curves[i].from);

      g_array_append_val (self->points, at);
    }
  g_array_append_val (self->marks, mark);
}

void
gs_file_preview_show_export (GsFilePreview *self, const GsExport *export)
{
  g_return_if_fail (GS_IS_FILE_PREVIEW (self) && export != NULL);

  const GsExportSource *source = export->source;

  if (!gs_format_is_drawing (export->format) || source->n_points > MOST_DRAWN_POINTS)
    {
      gs_file_preview_show_text (self, gs_export_to_stream, (GsExport *) export, NULL);
      return;
    }

  /* CAD takes y as up, whatever was meant by it. */
  const gboolean is_up = export->format == GS_FORMAT_DXF || source->y_axis == GS_Y_UP;

  g_array_set_size (self->points, 0);
  g_array_set_size (self->marks, 0);
  self->hole_radius = source->pattern != NULL ? source->pattern->grid.hole / 2 : 0;
  source->foreach (source, add_record, self);
  for (int i = 0; source->pattern != NULL && i < source->pattern->border.n_rings; i++)
    add_ring (self, &source->pattern->border.rings[i], &source->pattern->pose);
  for (guint i = 0; is_up && i < self->points->len; i++)
    g_array_index (self->points, GsPoint, i).y *= -1;
  self->min = (GsPoint){ source->min.x, is_up ? -source->max.y : source->min.y };
  self->max = (GsPoint){ source->max.x, is_up ? -source->min.y : source->max.y };
  gtk_stack_set_visible_child (self->views, self->drawing);
  gtk_widget_queue_draw (self->drawing);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const GsFilePreview *self = user_data;
  const GsPoint size = { self->max.x - self->min.x, self->max.y - self->min.y };
  const GsPoint middle = { self->min.x + size.x / 2, self->min.y + size.y / 2 };
  const double per_pixel =
      fmax (size.x / MAX (width - 2 * MARGIN, 1), size.y / MAX (height - 2 * MARGIN, 1));
  const double scale = per_pixel > 0 ? 1 / per_pixel : 1;
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &ink);
  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0, next = 0; i < self->marks->len; i++)
    {
      const Mark mark = g_array_index (self->marks, Mark, i);

      for (const guint end = next + mark.n_points; next < end; next++)
        {
          const GsPoint point = g_array_index (self->points, GsPoint, next);
          const GsPoint at = { width / 2.0 + (point.x - middle.x) * scale,
                               height / 2.0 + (point.y - middle.y) * scale };

          if (mark.radius > 0)
            cairo_arc (cr, at.x, at.y, mark.radius * scale, 0, 2 * G_PI);
          else
            cairo_line_to (cr, at.x, at.y);
        }
      cairo_close_path (cr);
      cairo_set_line_width (cr, mark.n_points == 1 && mark.radius == 0 ? 3 : 1);
      cairo_stroke (cr);
    }
}

static void
gs_file_preview_finalize (GObject *object)
{
  g_array_unref (GS_FILE_PREVIEW (object)->points);
  g_array_unref (GS_FILE_PREVIEW (object)->marks);
  G_OBJECT_CLASS (gs_file_preview_parent_class)->finalize (object);
}

static void
gs_file_preview_class_init (GsFilePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_file_preview_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/export/file-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, GsFilePreview, views);
  gtk_widget_class_bind_template_child (widget_class, GsFilePreview, sheet);
  gtk_widget_class_bind_template_child (widget_class, GsFilePreview, text);
  gtk_widget_class_bind_template_child (widget_class, GsFilePreview, drawing);
}

static void
gs_file_preview_init (GsFilePreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->points = g_array_new (FALSE, FALSE, sizeof (GsPoint));
  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  gs_keep_numbers_in_order (self->sheet);
  gs_keep_numbers_in_order (GTK_WIDGET (self->text));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->drawing), draw, self, NULL);
}
