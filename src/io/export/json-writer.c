/* JSON and GeoJSON (RFC 7946), with a line for each record. Jansson would need the whole tree. */
#include "core/points/point-input.h"
#include "io/base/json-text.h"
#include "io/export/writer.h"

/* Nearly every string needs no escapes, and must not cost an allocation in each record. */
static void
put_string (GsWriter *self, const char *text)
{
  const char *end = text;

  while ((guchar) *end >= ' ' && *end != '"' && *end != '\\')
    end++;
  if (*end == '\0')
    {
      gs_writer_put_char (self, '"');
      gs_writer_put (self, text);
      gs_writer_put_char (self, '"');
      return;
    }

  g_autoptr (GString) quoted = g_string_new (NULL);

  gs_json_append_string (quoted, text);
  gs_writer_put (self, quoted->str);
}

static void
put_members (GsWriter *self, const GsRecord *record)
{
  for (int i = 0; i < record->n_fields; i++)
    {
      const GsRecordField *field = &record->fields[i];

      gs_writer_put (self, i > 0 ? ", \"" : "\"");
      gs_writer_put (self, field->name);
      gs_writer_put (self, "\": ");
      if (field->kind == GS_FIELD_EMPTY)
        gs_writer_put (self, "null");
      else if (field->kind == GS_FIELD_WHOLE)
        gs_writer_put_whole (self, field->whole);
      else if (field->kind == GS_FIELD_AMOUNT)
        gs_writer_put_amount (self, field->amount);
      else
        put_string (self, field->text);
    }
}

/* "[x,y], [x,y]", going round @record again if @count is more than it has. */
static void
put_positions (GsWriter *self, const GsRecord *record, int count)
{
  for (int i = 0; i < count; i++)
    {
      gs_writer_put (self, i > 0 ? ", [" : "[");
      gs_writer_put_point (self, record->points[i < record->n_points ? i : 0], ',');
      gs_writer_put_char (self, ']');
    }
}

static void
put_description (GsWriter *self)
{
  const GsExportSource *source = self->source;

  gs_writer_printf (self, "\"grid\": \"%s\", \"list\": \"%s\", \"unit\": ", source->grid,
                    gs_settings_find (gs_point_settings, "list")->choices[source->list].word);
  put_string (self, source->unit);
  gs_writer_printf (self, ", \"y_axis\": \"%s\"",
                    gs_settings_find (gs_point_settings, "y-axis")->choices[source->y_axis].word);
  if (self->style.hole > 0)
    gs_writer_printf (self, ", \"hole\": %s", gs_size_text_make (self->style.hole).text);
}

static void
json_begin (GsWriter *self)
{
  gs_writer_put_char (self, '{');
  put_description (self);
  gs_writer_put (self,
                 self->source->list == GS_LIST_OUTLINES ? ", \"outlines\": [" : ", \"points\": [");
}

static void
json_record (GsWriter *self, const GsRecord *record)
{
  gs_writer_put (self, self->n_records > 0 ? ",\n  {" : "\n  {");
  put_members (self, record);
  if (record->n_fields > 0)
    gs_writer_put (self, ", ");
  if (record->n_points > 1)
    {
      gs_writer_put (self, "\"corners\": [");
      put_positions (self, record, record->n_points);
      gs_writer_put_char (self, ']');
    }
  else
    {
      gs_writer_put (self, "\"x\": ");
      gs_writer_put_coordinate (self, record->points[0].x);
      gs_writer_put (self, ", \"y\": ");
      gs_writer_put_coordinate (self, record->points[0].y);
    }
  gs_writer_put_char (self, '}');
}

static void
geojson_begin (GsWriter *self)
{
  gs_writer_put (self, "{\"type\": \"FeatureCollection\", ");
  put_description (self);
  if (self->style.epsg != 0)
    gs_writer_printf (self,
                      ", \"crs\": {\"type\": \"name\", "
                      "\"properties\": {\"name\": \"urn:ogc:def:crs:EPSG::%d\"}}",
                      self->style.epsg);
  gs_writer_put (self, ", \"features\": [");
}

static void
geojson_record (GsWriter *self, const GsRecord *record)
{
  const gboolean is_ring = record->n_points > 1;

  gs_writer_put (self, self->n_records > 0 ? ",\n" : "\n");
  gs_writer_put (self, "  {\"type\": \"Feature\", \"properties\": {");
  put_members (self, record);
  gs_writer_put (self, "}, \"geometry\": {\"type\": ");
  gs_writer_put (self,
                 is_ring ? "\"Polygon\", \"coordinates\": [[" : "\"Point\", \"coordinates\": ");
  put_positions (self, record, record->n_points + is_ring);
  gs_writer_put (self, is_ring ? "]]}}" : "}}");
}

const GsWriterClass gs_json_writer = { json_begin, json_record, "\n]}\n" };
const GsWriterClass gs_geojson_writer = { geojson_begin, geojson_record, "\n]}\n" };
