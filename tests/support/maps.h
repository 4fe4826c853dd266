/* Maps for tests: described in a line, or made at random. */
#pragma once

#include "core/map/scenario.h"

/* Ids in the standard palettes. */
enum
{
  ROAD = 1,
  CLEAR,
  LIGHT_ROUGH,
  DIFFICULT,
  SEVERE,
  NEAR_IMPASSABLE,
  BLOCKED,
};

enum
{
  WALL = 1,
  WINDOW,
  RIVER,
};

#define CELL(column, row) ((GsCell){ (column), (row) })

#define assert_amount(amount, numerator, denominator)                                              \
  g_assert_true (gs_amount_equal ((amount), gs_amount_new ((numerator), (denominator))))

#define assert_cell(cell, expected) g_assert_true (gs_cell_equal ((cell), (expected)))

#define assert_text(expression, expected)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *text_ = (expression);                                                         \
    g_assert_cmpstr (text_, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

/* From options such as "grid=square movement=4". */
GsScenario *scenario_new (const char *options);
GsMap *map_new (const char *options);
void scenario_set (GsScenario *scenario, const char *options);
/* From its text, which must be right for @map. */
GsCell cell_of (const GsMap *map, const char *text);

void scenario_set_stops (GsScenario *scenario, GsCell start, GsCell target);
void map_fill (GsMap *map, GsBox box, guint16 terrain);

/* An endless, unpainted map of any grid, under any rules. Half are of squares. */
GsScenario *scenario_new_random (GRand *rand);

/* Scatters terrain and edge features of all kinds over @box, at a random density. */
void map_paint_random (GsMap *map, GRand *rand, GsBox box);

GsBox random_box (GRand *rand, int longest_side);
GsCell random_cell (GRand *rand, GsBox box);
GsCell random_cell_within (GRand *rand, int reach);

/* The cells of a box, numbered in reading order. */
GsCell box_get_cell (GsBox box, gint64 index);
gint64 box_get_index (GsBox box, GsCell cell);

/* How many random cases to try: @quick, or far more with `-m thorough`. */
guint32 count_cases (guint32 quick);

/* Runs @test once on each tiling, with the options that make it. */
void add_on_every_grid (const char *path, GTestDataFunc test);

/* Whether height counts, and the ground of @cell is above the line between two @ends. Each lies in
 * one of @cells, at eye height above one of @altitudes. */
gboolean ground_is_above_line (const GsMap *map, GsCell cell, const GsCell cells[2],
                               const GsPoint ends[2], const int altitudes[2]);
