/* DXF R12, which every CAD and cutter program reads: pairs of lines, a group code and its value. */
#include "io/export/writer.h"

#define BORDER "BORDER"
#define BLACK 7
#define RED 1

static const struct
{
  const char *unit;
  int code; /* for $INSUNITS */
  gboolean is_metric;
} units[] = {
  { "in", 1, FALSE }, { "ft", 2, FALSE }, { "mi", 3, FALSE }, { "mm", 4, TRUE },
  { "cm", 5, TRUE },  { "m", 6, TRUE },   { "km", 7, TRUE },  { "yd", 10, FALSE },
  { "pc", 20, TRUE }, { NULL, 0, TRUE },
};

static void
put_place (GsWriter *self, GsPoint point)
{
  gs_writer_put (self, "10\n");
  gs_writer_put_coordinate (self, point.x);
  gs_writer_put (self, "\n20\n");
  gs_writer_put_coordinate (self, point.y);
  gs_writer_put_char (self, '\n');
}

static const char *
get_layer (const GsWriter *self)
{
  if (self->is_at_border)
    return BORDER;
  if (self->source->list == GS_LIST_OUTLINES)
    return "GRID";
  return self->style.hole > 0 ? "HOLES" : "POINTS";
}

static void
put_layer (GsWriter *self, const char *name, int colour)
{
  gs_writer_printf (self, "0\nLAYER\n2\n%s\n70\n0\n62\n%d\n6\nCONTINUOUS\n", name, colour);
}

static void
dxf_begin (GsWriter *self)
{
  const gboolean has_border = self->source->list == GS_LIST_OUTLINES || self->border.n_rings > 0
                              || gs_point_grid_ends_with_cells (&self->style);
  gsize i = 0;

  while (units[i].unit != NULL && !g_str_equal (units[i].unit, self->source->unit))
    i++;
  gs_writer_printf (self,
                    "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n"
                    "9\n$INSUNITS\n70\n%d\n9\n$MEASUREMENT\n70\n%d\n"
                    "0\nENDSEC\n0\nSECTION\n2\nTABLES\n"
                    "0\nTABLE\n2\nLTYPE\n70\n1\n"
                    "0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid line\n72\n65\n73\n0\n40\n0.0\n"
                    "0\nENDTAB\n0\nTABLE\n2\nLAYER\n70\n%d\n",
                    units[i].code, units[i].is_metric, has_border ? 2 : 1);
  put_layer (self, get_layer (self), BLACK);
  if (has_border)
    put_layer (self, BORDER, RED);
  gs_writer_put (self, "0\nENDTAB\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n");
}

static void
put_entity (GsWriter *self, const char *entity)
{
  gs_writer_put (self, "0\n");
  gs_writer_put (self, entity);
  gs_writer_put (self, "\n8\n");
  gs_writer_put (self, get_layer (self));
  gs_writer_put_char (self, '\n');
}

static void
dxf_record (GsWriter *self, const GsRecord *record)
{
  put_entity (self, "POINT");
  put_place (self, record->points[0]);
}

static void
dxf_circle (GsWriter *self, GsPoint centre, double radius)
{
  put_entity (self, "CIRCLE");
  put_place (self, centre);
  gs_writer_put (self, "40\n");
  gs_writer_put (self, gs_size_text_make (radius).text);
  gs_writer_put_char (self, '\n');
}

static void
dxf_add_to_path (GsWriter *self, GsPoint point)
{
  put_entity (self, "VERTEX");
  put_place (self, point);
}

static void
dxf_begin_path (GsWriter *self)
{
  put_entity (self, "POLYLINE");
  gs_writer_put (self, "66\n1\n10\n0.0\n20\n0.0\n30\n0.0\n70\n");
  gs_writer_put (self, self->path.is_closed ? "1\n" : "0\n");
  dxf_add_to_path (self, self->path.first);
}

static void
dxf_end_path (GsWriter *self)
{
  put_entity (self, "SEQEND");
}

const GsWriterClass gs_dxf_writer = {
  dxf_begin,    dxf_record, "0\nENDSEC\n0\nEOF\n", dxf_begin_path, dxf_add_to_path,
  dxf_end_path, dxf_circle,
};
