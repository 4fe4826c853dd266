#include "io/export/source.h"

#include "core/points/point-input.h"

#include <math.h>

typedef struct
{
  GsExportSource source;
  GsPointGrid grid;
} GridSource;

static void
grid_foreach (const GsExportSource *source, GsRecordFunc func, gpointer user_data)
{
  const GsPointGrid *grid = &((const GridSource *) source)->grid;
  GsRecord record = {
    .fields = { { "column", GS_FIELD_WHOLE }, { "row", GS_FIELD_WHOLE } },
    .n_fields = 2,
    .n_leading = 2,
  };

  for (gint64 row = 0; row < grid->rows; row++)
    for (gint64 column = 0; column < grid->columns; column++, record.position++)
      {
        record.fields[0].whole = column;
        record.fields[1].whole = row;
        record.n_points =
            gs_point_grid_place (grid, &source->frame, (GsCell){ column, row }, record.points);
        if (!func (&record, user_data))
          return;
      }
}

static void
grid_free (GsExportSource *source)
{
  g_free (source);
}

GsExportSource *
gs_export_source_new_for_grid (const GsPointGrid *grid, GError **error)
{
  if (!gs_point_count_check (gs_point_grid_count (grid), error))
    return NULL;

  GridSource *self = g_new (GridSource, 1);
  const GsFrame frame = gs_point_grid_get_frame (grid);

  self->grid = *grid;
  self->source = (GsExportSource){
    .grid = gs_input_get_info (GS_INPUT_GRID)->choices[grid->shape].word,
    .unit = self->grid.unit,
    .list = grid->list,
    .y_axis = grid->y_axis,
    .decimals = grid->decimals,
    .cells = { gs_point_grid_get_tiling (grid), gs_point_grid_get_cells (grid), NULL },
    .frame = frame,
    .cell_size = fmin (frame.length.x, fabs (frame.length.y)),
    .n_positions = grid->columns * grid->rows,
    .n_points = gs_point_grid_count (grid),
    .foreach = grid_foreach,
    .free = grid_free,
  };
  gs_point_grid_measure (grid, &self->source.min, &self->source.max);
  return &self->source;
}
