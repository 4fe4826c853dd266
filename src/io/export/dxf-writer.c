/* DXF R12, which every CAD and cutter program reads: pairs of lines, a group code and its value. */
#include "io/export/writer.h"

#define LAYER(name, colour) "0\nLAYER\n2\n" name "\n70\n0\n62\n" colour "\n6\nCONTINUOUS\n"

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

static void
dxf_begin (GsWriter *self)
{
  gsize i = 0;

  while (units[i].unit != NULL && !g_str_equal (units[i].unit, self->source->unit))
    i++;
  gs_writer_put (self, "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n");
  gs_writer_put_whole (self, units[i].code);
  gs_writer_put (self, "\n9\n$MEASUREMENT\n70\n");
  gs_writer_put_whole (self, units[i].is_metric);
  gs_writer_put (self, "\n0\nENDSEC\n0\nSECTION\n2\nTABLES\n"
                       "0\nTABLE\n2\nLTYPE\n70\n1\n"
                       "0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid line\n72\n65\n73\n0\n40\n0.0\n"
                       "0\nENDTAB\n0\nTABLE\n2\nLAYER\n70\n");
  if (self->source->list == GS_LIST_OUTLINES)
    gs_writer_put (self, "2\n" LAYER ("GRID", "7") LAYER ("BORDER", "1"));
  else
    gs_writer_put (self, "1\n" LAYER ("POINTS", "7"));
  gs_writer_put (self, "0\nENDTAB\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n");
}

static void
dxf_record (GsWriter *self, const GsRecord *record)
{
  gs_writer_put (self, "0\nPOINT\n8\nPOINTS\n");
  put_place (self, record->points[0]);
}

static void
put_path_entity (GsWriter *self, const char *entity)
{
  gs_writer_put (self, "0\n");
  gs_writer_put (self, entity);
  gs_writer_put (self, self->path.is_border ? "\n8\nBORDER\n" : "\n8\nGRID\n");
}

static void
dxf_add_to_path (GsWriter *self, GsPoint point)
{
  put_path_entity (self, "VERTEX");
  put_place (self, point);
}

static void
dxf_begin_path (GsWriter *self)
{
  put_path_entity (self, "POLYLINE");
  gs_writer_put (self, "66\n1\n10\n0.0\n20\n0.0\n30\n0.0\n70\n");
  gs_writer_put (self, self->path.is_border ? "1\n" : "0\n");
  dxf_add_to_path (self, self->path.first);
}

static void
dxf_end_path (GsWriter *self)
{
  put_path_entity (self, "SEQEND");
}

const GsWriterClass gs_dxf_writer = {
  dxf_begin, dxf_record, "0\nENDSEC\n0\nEOF\n", dxf_begin_path, dxf_add_to_path, dxf_end_path,
};
