/* 1,000,000 points as CSV, beside fprintf of the same bytes. Both write to /dev/null. */
#include "bench.h"
#include "core/points/point-input.h"
#include "io/export/export.h"

#include <stdio.h>
#include <string.h>

#define RUNS 7

typedef struct
{
  GsPointGrid grid;
  FILE *out;
} Work;

static gboolean
sink_to_stdio (const char *bytes, gsize count, gpointer out, GError **error)
{
  return fwrite (bytes, 1, count, out) == count;
}

static void
write_ours (gpointer data)
{
  const Work *work = data;
  g_autoptr (GsExportSource) source = gs_export_source_new_for_grid (&work->grid, NULL);

  gs_export_write (&(GsExport){ source, GS_FORMAT_CSV }, sink_to_stdio, work->out, NULL);
  fflush (work->out);
}

/* The bare formula for pointy hexes' vertices, so that the baseline pays for nothing but printf. */
static void
write_with_fprintf (gpointer data)
{
  const Work *work = data;
  const double side = work->grid.size;
  const double h = gs_point_grid_get_size (&work->grid, GS_SIZE_ACROSS_FLATS) / 2;

  fputs ("column,row,x,y\n", work->out);
  for (int j = 0; j < work->grid.rows; j++)
    for (int i = 0; i < work->grid.columns; i++)
      fprintf (work->out, "%d,%d,%.6f,%.6f\n", i, j, h * i, side / 2 * (3 * j - (i + j) % 2));
  fflush (work->out);
}

static char *
capture (GsBenchFunc write, Work work)
{
  char *text = NULL;
  size_t size = 0;

  work.out = open_memstream (&text, &size);
  write (&work);
  fclose (work.out);
  return text;
}

int
main (void)
{
  Work work = { .out = fopen ("/dev/null", "w") };

  gs_point_grid_init (&work.grid);
  work.grid.shape = GS_SHAPE_HEX_POINTY;
  work.grid.columns = work.grid.rows = 1000;

  g_autofree char *our_text = capture (write_ours, work);
  g_autofree char *their_text = capture (write_with_fprintf, work);

  if (strcmp (our_text, their_text) != 0)
    g_error ("The export and fprintf wrote different bytes");

  const double ours = gs_bench_time (NULL, write_ours, &work, RUNS);
  const double baseline = gs_bench_time (NULL, write_with_fprintf, &work, RUNS);

  gs_bench_report_faster ("1,000,000 points as CSV, beside fprintf", ours, baseline, 5, 10);
  return fclose (work.out);
}
