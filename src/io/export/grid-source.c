#include "io/export/source.h"

#include "core/points/pattern-figures.h"
#include "core/points/point-input.h"

static gint64 *
add_count (GsRecord *record, const char *name)
{
  GsRecordField *field = &record->fields[record->n_fields];

  *field = (GsRecordField){ name, GS_FIELD_WHOLE };
  record->n_leading = ++record->n_fields;
  return &field->whole;
}

static void
grid_foreach (const GsExportSource *source, GsRecordFunc func, gpointer user_data)
{
  const GsPattern *pattern = source->pattern;
  const GsBox box = pattern->sites;
  const gboolean has_axial =
      pattern->grid.fill == GS_FILL_HEXAGON && source->list != GS_LIST_VERTICES;
  GsRecord record = { 0 };
  gint64 *id = pattern->grid.is_numbered ? add_count (&record, "id") : NULL;
  gint64 *column = add_count (&record, "column");
  gint64 *row = add_count (&record, "row");
  gint64 *q = has_axial ? add_count (&record, "q") : NULL;
  gint64 *r = has_axial ? add_count (&record, "r") : NULL;

  for (gint64 index = 0; index < pattern->n_runs; index++)
    {
      const GsRun run = gs_pattern_get_run (pattern, index);

      for (GsCell site = run.sites.first; site.column <= run.sites.last.column;
           site.column += run.step)
        {
          *column = site.column - box.first.column;
          *row = site.row - box.first.row;
          if (id != NULL)
            *id = record.position + 1;
          if (has_axial)
            {
              *q = gs_cell_to_axial (pattern->tiling, site).q;
              *r = gs_cell_to_axial (pattern->tiling, site).r;
            }
          record.n_points = gs_pattern_place (pattern, site, record.points);
          if (!func (&record, user_data))
            return;
          record.position++;
        }
    }
}

static void
grid_free (GsExportSource *self)
{
  gs_pattern_unref (self->pattern);
  g_free (self);
}

GsExportSource *
gs_export_source_new_for_pattern (GsPattern *pattern)
{
  g_return_val_if_fail (pattern != NULL, NULL);

  GsExportSource *self = g_new (GsExportSource, 1);
  const GsPointGrid *grid = &pattern->grid;

  *self = (GsExportSource){
    .grid = gs_settings_find (gs_point_settings, "grid")->choices[grid->shape].word,
    .unit = grid->unit,
    .list = grid->list,
    .y_axis = grid->y_axis,
    .decimals = grid->decimals,
    .pattern = gs_pattern_ref (pattern),
    .cells = gs_pattern_get_cells (pattern),
    .frame = pattern->frame,
    .cell_size = gs_pattern_get_cell_size (pattern),
    .n_positions = pattern->n_sites,
    .n_points = pattern->n_points,
    .foreach = grid_foreach,
    .free = grid_free,
  };
  gs_pattern_measure_drawing (pattern, &self->min, &self->max);
  return self;
}

GsExportSource *
gs_export_source_new_for_grid (const GsPointGrid *grid, GError **error)
{
  g_autoptr (GsPattern) pattern = gs_pattern_new (grid, NULL, error);

  return pattern != NULL ? gs_export_source_new_for_pattern (pattern) : NULL;
}
