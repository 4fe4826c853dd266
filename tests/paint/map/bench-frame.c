/* Offscreen frames of 1920 x 1080, in which every hex has a random terrain. */
#include "bench.h"
#include "maps.h"
#include "shot.h"

#include "paint/map/pass.h"

#include <math.h>

typedef struct
{
  GsMap *map;
  Shot shot;
  GsPainter *painter;
  cairo_t *cr;
} Frame;

/* A whole frame as the window draws it, with range bands, markers and any coordinates that fit. */
static void
draw_ours (gpointer data)
{
  Frame *frame = data;

  gs_viewport_pan (&frame->shot.viewport, 0.37, 0.21);
  gs_painter_draw (frame->painter, frame->cr, &frame->shot.scene, &frame->shot.viewport,
                   frame->shot.theme);
}

static void
draw_each_cell (gpointer data)
{
  const Frame *frame = data;
  const GsTheme *theme = frame->shot.theme;
  const GsPass pass =
      gs_pass_for_shapes (frame->cr, gs_map_get_tiling (frame->map), &frame->shot.viewport, theme);
  const GsBox box = pass.box;

  for (gint64 row = box.first.row; row <= box.last.row; row++)
    for (GsCell cell = { box.first.column, row }; cell.column <= box.last.column; cell.column++)
      {
        gs_pass_trace_cell (&pass, cell, 1);
        gs_fill_preserve (frame->cr,
                          gs_colour_from_rgb (gs_map_get_terrain (frame->map, cell)->colour));
        gs_stroke (frame->cr, theme->grid, 1);
      }
}

static double
time_frame (Frame *frame, double n_cells, GsBenchFunc draw, guint runs)
{
  const GsPoint pitch = gs_map_get_tiling (frame->map)->pitch;

  frame->shot.viewport.scale = sqrt (1920 * 1080 / (n_cells * pitch.x * pitch.y));
  return gs_bench_time (NULL, draw, frame, runs);
}

/* Lines cost more than fills, so this is the slowest kind of frame. */
static void
build_maze (GsMap *map, GsBox box)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (gint64 i = 0; i < gs_box_count (box); i++)
    gs_map_set_edge (map, box_get_cell (box, i), g_rand_int_range (rand, 0, 3), WALL);
}

static void
raise_hills (GsMap *map, GsBox box)
{
  for (gint64 i = 0; i < gs_box_count (box); i++)
    {
      const GsCell cell = box_get_cell (box, i);

      gs_map_set_level (
          map, cell, (int) (2 + 3 * sin ((double) cell.column / 5) * cos ((double) cell.row / 4)));
    }
}

int
main (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsMap *map = scenario->map;
  g_autoptr (GsPainter) painter = gs_painter_new ();
  g_autoptr (Image) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1920, 1080);
  Frame frame = { map, shot_new (scenario, (GsCell){ 0, 0 }, 1), painter, cairo_create (image) };

  map_scatter (map, (GsBox){ { -700, -500 }, { 700, 500 } }, 1);
  frame.shot.viewport.width = 1920;
  frame.shot.viewport.height = 1080;
  frame.shot.scene = (GsScene){ map, scenario,
                                .shown = GS_SHOW_RIM | GS_SHOW_LABELS | GS_SHOW_MARKERS
                                         | GS_SHOW (GS_OVERLAY_BANDS) };

  gs_bench_report_faster ("frame of 50,000 cells, beside cairo fill and stroke",
                          time_frame (&frame, 50000, draw_ours, 31),
                          time_frame (&frame, 50000, draw_each_cell, 5), 20, 50);
  gs_bench_report_within ("frame of 1,000,000 cells, beside one of 500", "ms",
                          time_frame (&frame, 1000000, draw_ours, 31),
                          time_frame (&frame, 500, draw_ours, 31), 5, 1);

  const double without_walls = time_frame (&frame, 50000, draw_ours, 31);

  build_maze (map, (GsBox){ { -200, -150 }, { 200, 150 } });
  gs_bench_report_within ("frame of 50,000 cells with a wall each, beside one without", "ms",
                          time_frame (&frame, 50000, draw_ours, 31), without_walls, 2, 1.2);
  gs_bench_report_limit ("frame of 5,000 cells with a wall each, at 60 Hz", "ms",
                         time_frame (&frame, 5000, draw_ours, 31), GS_BENCH_FRAME_MS);

  gs_map_remove_feature (map, WALL);
  raise_hills (map, (GsBox){ { -60, -40 }, { 60, 40 } });
  gs_bench_report_limit ("frame of 5,000 cells with levels, at 60 Hz", "ms",
                         time_frame (&frame, 5000, draw_ours, 31), GS_BENCH_FRAME_MS);
  cairo_destroy (frame.cr);
  return 0;
}
