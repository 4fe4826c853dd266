/* SVG at true size. One user unit is one unit of the export. */
#include "core/unit.h"
#include "io/export/writer.h"
#include "io/store/xml-text.h"

#include <math.h>

/* libxml2, and so most free readers, refuse an attribute of more than 10 MB. */
#define MAX_PATH_POINTS 50000

#define LINES_PER_CELL 50
#define DOT_RADII_PER_CELL 16

/* SVG's y always runs down. */
static GsPoint
to_page (const GsWriter *self, GsPoint point)
{
  return (GsPoint){ point.x, self->source->y_axis == GS_Y_UP ? -point.y : point.y };
}

/* SVG knows few units, and its "pc" is the pica. A word of the user's own gives no true size. */
static void
put_length (GsWriter *self, double length)
{
  static const char *const kept[] = { "mm", "cm", "in", NULL };
  static const char *const imperial[] = { "ft", "yd", "mi", NULL };
  const char *unit = self->source->unit;
  const char *page_unit = g_strv_contains (imperial, unit) ? "in" : "mm";
  GsAmount factor = GS_WHOLE (1);

  if (g_strv_contains (kept, unit))
    page_unit = unit;
  else if (!gs_unit_convert (GS_WHOLE (1), unit, page_unit, &factor))
    page_unit = "";
  gs_writer_put_size (self, length * gs_amount_to_double (factor));
  gs_writer_put (self, page_unit);
}

static void
svg_begin (GsWriter *self)
{
  const GsExportSource *source = self->source;
  const gboolean has_lines = source->list == GS_LIST_OUTLINES;
  const double mark_size = source->cell_size / (has_lines ? LINES_PER_CELL : DOT_RADII_PER_CELL);
  const double rounding = source->decimals < 6 ? pow (10, -source->decimals) / 2 : 0;
  const double margin = mark_size + rounding;
  const double top = fmin (to_page (self, source->min).y, to_page (self, source->max).y);
  const double box[] = { source->min.x - margin, top - margin,
                         source->max.x - source->min.x + 2 * margin,
                         source->max.y - source->min.y + 2 * margin };

  gs_writer_put (self, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                       "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"");
  put_length (self, box[2]);
  gs_writer_put (self, "\" height=\"");
  put_length (self, box[3]);
  for (gsize i = 0; i < G_N_ELEMENTS (box); i++)
    {
      gs_writer_put (self, i == 0 ? "\" viewBox=\"" : " ");
      gs_writer_put_size (self, box[i]);
    }
  if (has_lines)
    {
      gs_writer_put (self, "\">\n<g fill=\"none\" stroke=\"#000000\" stroke-linecap=\"round\" "
                           "stroke-linejoin=\"round\" stroke-width=\"");
      gs_writer_put_size (self, mark_size);
    }
  else
    gs_writer_put (self, "\">\n<g fill=\"#000000");
  gs_writer_put (self, "\">\n");
}

static void
put_text (GsWriter *self, const char *text)
{
  g_autofree char *escaped = gs_xml_escape (text);

  gs_writer_put (self, escaped);
}

static void
svg_record (GsWriter *self, const GsRecord *record)
{
  const GsPoint point = to_page (self, record->points[0]);

  gs_writer_put (self, "<circle cx=\"");
  gs_writer_put_coordinate (self, point.x);
  gs_writer_put (self, "\" cy=\"");
  gs_writer_put_coordinate (self, point.y);
  gs_writer_put (self, "\" r=\"");
  gs_writer_put_size (self, self->source->cell_size / DOT_RADII_PER_CELL);
  if (record->title == NULL)
    {
      gs_writer_put (self, "\"/>\n");
      return;
    }
  gs_writer_put (self, "\"><title>");
  put_text (self, record->title);
  gs_writer_put (self, "</title></circle>\n");
}

static void
put_command (GsWriter *self, const char *command, GsPoint point)
{
  gs_writer_put (self, command);
  gs_writer_put_point (self, to_page (self, point), ',');
}

static void
svg_begin_path (GsWriter *self)
{
  put_command (self, "<path d=\"M", self->path.first);
}

static void
svg_add_to_path (GsWriter *self, GsPoint point)
{
  put_command (self, " L", point);
  if (self->path.n_points % MAX_PATH_POINTS == 0)
    put_command (self, "\"/>\n<path d=\"M", point);
}

static void
svg_end_path (GsWriter *self)
{
  if (self->path.is_border && self->path.n_points > MAX_PATH_POINTS)
    put_command (self, " L", self->path.first);
  else if (self->path.is_border)
    gs_writer_put (self, " Z");
  gs_writer_put (self, "\"/>\n");
}

const GsWriterClass gs_svg_writer = {
  svg_begin, svg_record, "</g>\n</svg>\n", svg_begin_path, svg_add_to_path, svg_end_path,
};
