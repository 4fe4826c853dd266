/* SVG at true size. One user unit is one unit of the export. */
#include "core/base/unit.h"
#include "io/base/file-text.h"
#include "io/export/writer.h"

#include <math.h>

/* libxml2, and so most free readers, refuse an attribute of more than 10 MB. */
#define MAX_PATH_POINTS 50000

#define LINES_PER_CELL 50
#define DOT_RADII_PER_CELL 16
#define BORDER_COLOUR 0xff0000

/* SVG's y always runs down. */
static GsPoint
to_page (const GsWriter *self, GsPoint point)
{
  return (GsPoint){ point.x, self->source->y_axis == GS_Y_UP ? -point.y : point.y };
}

/* SVG knows few units, and its "pc" is the pica. A word of the user's own gives no true size. */
static void
put_length (GsWriter *self, const char *name, double length)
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
  gs_writer_printf (self, " %s=\"%s%s\"", name,
                    gs_size_text_make (length * gs_amount_to_double (factor)).text, page_unit);
}

static double
get_line_width (const GsWriter *self)
{
  const double chosen = gs_point_grid_get_line_width (&self->style);

  return chosen > 0 ? chosen : self->source->cell_size / LINES_PER_CELL;
}

/* The rest of a group's opening tag. */
static void
put_stroke (GsWriter *self, int rgb)
{
  gs_writer_printf (self,
                    " fill=\"none\" stroke=\"#%06x\" stroke-linecap=\"round\" "
                    "stroke-linejoin=\"round\" stroke-width=\"%s\">\n",
                    (guint) rgb, gs_size_text_make (get_line_width (self)).text);
}

static void
svg_begin (GsWriter *self)
{
  const GsExportSource *source = self->source;
  const gboolean has_lines = source->list == GS_LIST_OUTLINES || self->style.hole > 0;
  const double dot_radius = has_lines ? 0 : source->cell_size / DOT_RADII_PER_CELL;
  const double mark_size = fmax (dot_radius, get_line_width (self));
  const double rounding = source->decimals < 6 ? pow (10, -source->decimals) / 2 : 0;
  const double margin = mark_size + rounding;
  const double top = fmin (to_page (self, source->min).y, to_page (self, source->max).y);
  const double width = source->max.x - source->min.x + 2 * margin;
  const double height = source->max.y - source->min.y + 2 * margin;

  gs_writer_put (self, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                       "<svg xmlns=\"http://www.w3.org/2000/svg\"");
  put_length (self, "width", width);
  put_length (self, "height", height);
  gs_writer_printf (self, " viewBox=\"%s %s %s %s\">\n<g",
                    gs_size_text_make (source->min.x - margin).text,
                    gs_size_text_make (top - margin).text, gs_size_text_make (width).text,
                    gs_size_text_make (height).text);
  if (has_lines)
    put_stroke (self, self->style.line_colour);
  else
    gs_writer_printf (self, " fill=\"#%06x\">\n", (guint) self->style.line_colour);
}

/* A plain block of outlines is all in one group and one colour, unless more was asked for. */
static void
svg_begin_border (GsWriter *self)
{
  const GsPointGrid *style = &self->style;
  const gboolean is_chosen = style->border_colour != GS_USUAL_COLOUR;
  const int usual = style->line_colour != BORDER_COLOUR ? BORDER_COLOUR : 0x0000ff;

  if (!is_chosen && style->fill == GS_FILL_POINTS && style->gap == 0
      && style->line_width != GS_HAIRLINE)
    return;
  gs_writer_put (
      self, "</g>\n<g id=\"border\" xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" "
            "inkscape:groupmode=\"layer\" inkscape:label=\"BORDER\"");
  put_stroke (self, is_chosen ? style->border_colour : usual);
}

static void
open_circle (GsWriter *self, GsPoint centre, double radius)
{
  const GsPoint point = to_page (self, centre);

  gs_writer_put (self, "<circle cx=\"");
  gs_writer_put_coordinate (self, point.x);
  gs_writer_put (self, "\" cy=\"");
  gs_writer_put_coordinate (self, point.y);
  gs_writer_put (self, "\" r=\"");
  gs_writer_put (self, gs_size_text_make (radius).text);
}

static void
svg_circle (GsWriter *self, GsPoint centre, double radius)
{
  open_circle (self, centre, radius);
  gs_writer_put (self, "\"/>\n");
}

static void
svg_record (GsWriter *self, const GsRecord *record)
{
  open_circle (self, record->points[0], self->source->cell_size / DOT_RADII_PER_CELL);
  if (record->title == NULL)
    {
      gs_writer_put (self, "\"/>\n");
      return;
    }

  g_autofree char *title = gs_xml_escape (record->title);

  gs_writer_put (self, "\"><title>");
  gs_writer_put (self, title);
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
  if (self->path.is_closed && self->path.n_points > MAX_PATH_POINTS)
    put_command (self, " L", self->path.first);
  else if (self->path.is_closed)
    gs_writer_put (self, " Z");
  gs_writer_put (self, "\"/>\n");
}

const GsWriterClass gs_svg_writer = {
  svg_begin,       svg_record,   "</g>\n</svg>\n", svg_begin_path,
  svg_add_to_path, svg_end_path, svg_circle,       svg_begin_border,
};
