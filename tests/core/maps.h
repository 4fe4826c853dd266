/* Maps for tests, described in a line. */
#pragma once

#include "core/option.h"

static inline void
set_options (GsMap *map, const char *options)
{
  g_auto (GStrv) pairs = g_strsplit (options, " ", -1);

  for (char **pair = pairs; *pair != NULL; pair++)
    {
      g_auto (GStrv) parts = g_strsplit (*pair, "=", 2);
      g_autoptr (GError) error = NULL;

      gs_map_set_option (map, parts[0], parts[1], &error);
      g_assert_no_error (error);
    }
}

/* @options is like "grid=square size=2m". */
static inline GsMap *
map_with (const char *options)
{
  GsMap *map = gs_map_new ();

  set_options (map, options);
  return map;
}

static inline GsCell
cell_of (const GsMap *map, const char *text)
{
  g_autoptr (GError) error = NULL;
  GsCell cell = { 0 };

  gs_map_parse_cell (map, text, &cell, &error);
  g_assert_no_error (error);
  return cell;
}

static inline GsCell
random_cell (GRand *random, int reach)
{
  const int column = g_rand_int_range (random, -reach, reach + 1);

  return (GsCell){ column, g_rand_int_range (random, -reach, reach + 1) };
}

/* Runs @test once on each tiling, with the options that make it. */
static inline void
add_on_every_grid (const char *path, GTestDataFunc test)
{
  static const char *const grids[] = { "grid=hex-pointy", "grid=hex-pointy stagger=even",
                                       "grid=hex-flat",   "grid=hex-flat stagger=even",
                                       "grid=square",     "grid=triangle" };

  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_autofree char *name = g_strdelimit (g_strconcat (path, "/", grids[i], NULL), " ", '+');

      g_test_add_data_func (name, grids[i], test);
    }
}

#define assert_text(expression, expected)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *text_ = (expression);                                                         \
    g_assert_cmpstr (text_, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

#define assert_cell(a, b) g_assert_cmpint (gs_cell_compare ((a), (b)), ==, 0)
