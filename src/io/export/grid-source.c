#include "io/export/source.h"

#include "core/points/pattern-figures.h"
#include "core/points/point-input.h"

static void
set_fields (GsRecord *record, const GsPattern *pattern, GsCell site)
{
  record->n_fields = 0;
  if (pattern->grid.is_numbered)
    gs_record_add (record, "id", GS_FIELD_WHOLE)->whole = record->position + 1;
  gs_record_add (record, "column", GS_FIELD_WHOLE)->whole =
      site.column - pattern->sites.first.column;
  gs_record_add (record, "row", GS_FIELD_WHOLE)->whole = site.row - pattern->sites.first.row;
  if (pattern->grid.fill == GS_FILL_HEXAGON && pattern->grid.list != GS_LIST_VERTICES)
    {
      gs_record_add (record, "q", GS_FIELD_WHOLE)->whole =
          gs_cell_to_axial (pattern->tiling, site).q;
      gs_record_add (record, "r", GS_FIELD_WHOLE)->whole =
          gs_cell_to_axial (pattern->tiling, site).r;
    }
  record->n_leading = record->n_fields;
}

static void
grid_foreach (const GsExportSource *source, GsRecordFunc func, gpointer user_data)
{
  const GsPattern *pattern = source->pattern;
  GsRecord record = { 0 };

  for (gint64 index = 0; index < pattern->n_runs; index++)
    {
      const GsRun run = gs_pattern_get_run (pattern, index);

      for (GsCell site = run.sites.first; site.column <= run.sites.last.column;
           site.column += run.step)
        {
          set_fields (&record, pattern, site);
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
