/* 1,000,000 points as CSV, beside fprintf of the same bytes. Both write to /dev/null. */
#include "bench.h"
#include "core/points/point-input.h"
#include "io/export/export.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define RUNS 7
#define CIRCLE_DIAMETER 18191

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

/* The same for centres in a circle, each of which is tested and turned. */
static void
write_circle_with_fprintf (gpointer data)
{
  const Work *work = data;
  const double side = work->grid.size, radius = work->grid.extent.x / 2;
  const double flats = gs_point_grid_get_size (&work->grid, GS_SIZE_ACROSS_FLATS);
  const double cosine = cos (work->grid.angle * G_PI / 180),
               sine = sin (work->grid.angle * G_PI / 180);
  const int columns = (int) (radius / flats + 0.5), rows = (int) (radius / side / 1.5);

  fputs ("column,row,x,y\n", work->out);
  for (int j = -rows; j <= rows; j++)
    for (int i = -columns; i <= columns; i++)
      {
        const double x = (2 * i + (j & 1)) / 2.0 * flats, y = 3 * j / 2.0 * side;

        if (x * x + y * y <= radius * radius)
          fprintf (work->out, "%d,%d,%.6f,%.6f\n", i + columns, j + rows, x * cosine - y * sine,
                   x * sine + y * cosine);
      }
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

static void
compare (const char *title, GsBenchFunc write_plainly, Work *work, double goal)
{
  g_autofree char *our_text = capture (write_ours, *work);
  g_autofree char *their_text = capture (write_plainly, *work);

  if (strcmp (our_text, their_text) != 0)
    g_error ("The export and fprintf wrote different bytes");

  const double ours = gs_bench_time (NULL, write_ours, work, RUNS);
  const double baseline = gs_bench_time (NULL, write_plainly, work, RUNS);

  gs_bench_report_faster (title, ours, baseline, 5, goal);
}

int
main (void)
{
  Work work = { .out = fopen ("/dev/null", "w") };

  gs_point_grid_init (&work.grid);
  work.grid.columns = work.grid.rows = 1000;
  compare ("1,000,000 points as CSV, beside fprintf", write_with_fprintf, &work, 10);

  gs_settings_set (gs_point_settings, &work.grid, "shape", "circle", NULL);
  work.grid.list = GS_LIST_CENTRES;
  work.grid.extent = (GsPoint){ CIRCLE_DIAMETER, CIRCLE_DIAMETER };
  work.grid.angle = 17;
  compare ("1,000,000 points in a turned circle as CSV, beside fprintf", write_circle_with_fprintf,
           &work, 5);
  return fclose (work.out);
}
