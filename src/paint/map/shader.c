#include "paint/map/shader.h"

#include "paint/map/relief.h"
#include "paint/map/territory.h"

#include <string.h>

#define N_KEPT_ROWS 4
#define MAX_TINTS 12 /* no more can be told apart, so with more bands several share a tint */
#define TINT_OVER_PICTURE 0.55
#define VEIL_OVER_PICTURE 0.7

struct _GsShader
{
  const GsPass *pass;
  GsSampler *sampler;
  int count;
  GsShadedRow rows[N_KEPT_ROWS];

  GsPixel *terrains; /* by id, with the ground at 0 too */
  guint8 *hatches;   /* likewise */
  GsPixel *features; /* by id */
  GsPixel *levels;   /* by their values; NULL for none */
  GsPixel *owners;   /* of a territory, likewise */

  GsBand tinted[MAX_TINTS]; /* the last band with each tint */
  GsPixel grounds[MAX_TINTS];
  guint n_tints;

  guint16 *values;
  guint16 *rings;
  guint16 *reach_above; /* what the last row held, for finding outlines far out */
  guint16 *area_above;
  guint16 *owners_above;
};

static GsColour
get_terrain_colour (const GsPass *pass, guint16 id)
{
  const GsTerrain *terrain = gs_palette_get (pass->map->terrains, id);
  GsColour colour = gs_pass_get_terrain_colour (pass, id);

  /* Stripes too fine to draw leave their average. */
  if (terrain->blocks_movement && pass->viewport.scale < GS_LEAST_HATCHED_SCALE)
    colour = gs_colour_over (gs_colour_with_alpha (pass->theme->ink, 0.22), colour);
  if (pass->is_over_picture)
    colour.alpha = id == pass->map->ground ? 0 : TINT_OVER_PICTURE;
  return colour;
}

static void
prepare_palettes (GsShader *self)
{
  const GsMap *map = self->pass->map;
  const GsTheme *theme = self->pass->theme;
  const guint16 n_terrains = gs_palette_count (map->terrains);
  const guint16 n_features = gs_palette_count (map->features);

  self->terrains = g_new0 (GsPixel, n_terrains + 1);
  self->hatches = g_new0 (guint8, n_terrains + 1);
  for (guint16 i = 0; i <= n_terrains; i++)
    {
      const guint16 id = i != 0 ? i : map->ground;
      const GsTerrain *terrain = gs_palette_get (map->terrains, id);
      const GsColour colour = get_terrain_colour (self->pass, id);

      self->terrains[i] = gs_colour_to_pixel (colour);
      if (terrain->blocks_movement)
        self->hatches[i] = (guint8) (1 << gs_hatch_choose_for_blocked (theme, terrain, colour));
    }

  self->features = g_new0 (GsPixel, n_features + 1);
  for (guint16 id = 1; id <= n_features; id++)
    self->features[id] = gs_colour_to_pixel (gs_colour_with_alpha (
        gs_theme_adapt_feature (theme, gs_palette_get (map->features, id)->colour), 0.7));
}

/* The tint is deepest in the nearest band, and gone beyond the last. */
static void
prepare_grounds (GsShader *self)
{
  const GArray *bands = self->pass->map->bands;
  const GsTheme *theme = self->pass->theme;
  /* Amber over dark grey is mud, so there the nearer bands are only lighter. */
  const GsColour full = theme->is_dark ? gs_colour_with_alpha (theme->ink, 0.06)
                                       : gs_colour_with_alpha (theme->band, 0.11);

  self->n_tints = MIN (bands->len, MAX_TINTS);
  for (guint i = 0; i < self->n_tints; i++)
    {
      const double nearness = 1 - (double) i / self->n_tints;
      const GsColour tint =
          gs_colour_with_alpha (full, full.alpha * nearness * (0.2 + 0.8 * nearness));

      self->tinted[i] = g_array_index (bands, GsBand, (i + 1) * bands->len / self->n_tints - 1);
      self->grounds[i] = gs_pixel_over (gs_colour_to_pixel (tint), self->terrains[0]);
    }
}

GsShader *
gs_shader_new (const GsPass *pass, GsSampler *sampler)
{
  GsShader *self = g_new0 (GsShader, 1);
  const int count = gs_sampler_count (sampler);

  self->pass = pass;
  self->sampler = sampler;
  self->count = count;
  for (int i = 0; i < N_KEPT_ROWS; i++)
    self->rows[i] = (GsShadedRow){
      .row = G_MININT64,
      .pixels = g_new (GsPixel, count),
      .hatches = pass->viewport.scale >= GS_LEAST_HATCHED_SCALE ? g_new (guint8, count) : NULL,
    };
  self->values = g_new0 (guint16, count);
  self->rings = g_new0 (guint16, count);
  self->reach_above = g_new0 (guint16, count);
  self->area_above = g_new0 (guint16, count);
  self->levels = gs_relief_list_tints (pass);
  self->owners_above = g_new0 (guint16, count);
  if (pass->scene->territory != NULL)
    self->owners = gs_territory_list_tints (pass->scene->territory, pass->map, pass->theme);
  prepare_palettes (self);
  prepare_grounds (self);
  return self;
}

void
gs_shader_free (GsShader *self)
{
  for (int i = 0; i < N_KEPT_ROWS; i++)
    {
      g_free (self->rows[i].pixels);
      g_free (self->rows[i].hatches);
    }
  gs_sampler_free (self->sampler);
  g_free (self->terrains);
  g_free (self->hatches);
  g_free (self->features);
  g_free (self->levels);
  g_free (self->values);
  g_free (self->rings);
  g_free (self->reach_above);
  g_free (self->area_above);
  g_free (self->owners);
  g_free (self->owners_above);
  g_free (self);
}

static void
shade_terrain (GsShader *self, GsShadedRow *out)
{
  const guint16 *ids = self->values;
  const GsPixel *terrains = self->terrains;
  GsPixel *pixels = out->pixels;
  const int count = self->count;

  gs_sampler_read_layer (self->sampler, self->pass->map->cells, out->row, self->values);
  for (int i = 0; i < count; i++)
    pixels[i] = terrains[ids[i]];
  for (int i = 0; out->hatches != NULL && i < count; i++)
    out->hatches[i] = self->hatches[ids[i]];
}

/* Only the ground is tinted, so that a painted terrain always has the colour of its swatch. */
static void
shade_bands (GsShader *self, GsShadedRow *out)
{
  const GsCell start = gs_pass_get_start (self->pass);
  const GsRings rings = gs_rings_new (self->pass->map, start, self->tinted, self->n_tints);
  const GsPixel ground = self->terrains[0];
  const int count = self->count;

  gs_sampler_read_rings (self->sampler, &rings, out->row, self->rings);
  for (int i = 0; i < count; i++)
    if (self->rings[i] < rings.n_bands && out->pixels[i] == ground)
      out->pixels[i] = self->grounds[self->rings[i]];
}

static void
shade_levels (GsShader *self, GsShadedRow *out)
{
  gs_sampler_read_layer (self->sampler, self->pass->map->levels, out->row, self->values);
  for (int i = 0; i < self->count; i++)
    out->pixels[i] = gs_pixel_over (self->levels[self->values[i]], out->pixels[i]);
}

/* Far out, an edge feature colours the cell that it is stored with. */
static void
shade_edges (GsShader *self, GsShadedRow *out)
{
  for (int side = 0; side < self->pass->tiling->n_sides; side++)
    {
      if (gs_layer_count (self->pass->map->edges[side]) == 0)
        continue;
      gs_sampler_read_layer (self->sampler, self->pass->map->edges[side], out->row, self->values);
      for (int i = 0; i < self->count; i++)
        if (self->values[i] != 0)
          out->pixels[i] = gs_pixel_over (self->features[self->values[i]], out->pixels[i]);
    }
}

static void
tint_where_set (const GsShader *self, GsShadedRow *out, GsColour colour)
{
  const GsPixel tint = gs_colour_to_pixel (colour);

  for (int i = 0; i < self->count; i++)
    if (self->values[i] != 0)
      out->pixels[i] = gs_pixel_over (tint, out->pixels[i]);
}

/* Far out, an outline is the samples that differ from the one before them or above them. */
static void
mark_changes (const GsShader *self, GsShadedRow *out, guint16 *above, GsColour colour)
{
  const GsPixel line = gs_colour_to_pixel (gs_colour_with_alpha (colour, 0.65));
  const guint16 *values = self->values;

  if (!self->pass->is_far)
    return;
  for (int i = 1; i < self->count; i++)
    if (values[i] != values[i - 1] || values[i] != above[i])
      out->pixels[i] = gs_pixel_over (line, out->pixels[i]);
  memcpy (above, values, self->count * sizeof *above);
}

void
gs_reach_values_to_turns (guint16 *values, gsize count)
{
  for (gsize i = 0; i < count; i++)
    if (values[i] > 1)
      values[i]--;
}

static void
shade_reach (GsShader *self, GsShadedRow *out)
{
  const GsColour colour = self->pass->theme->reach;
  const GsPixel solid = gs_colour_to_pixel (colour);

  gs_sampler_read_layer (self->sampler, gs_reach_get_cells (self->pass->scene->reach), out->row,
                         self->values);
  gs_reach_values_to_turns (self->values, self->count);
  for (int i = 0; i < self->count; i++)
    {
      if (self->values[i] == 0)
        continue;
      out->pixels[i] =
          gs_pixel_over (gs_pixel_scale (solid, 5 + 28 / self->values[i]), out->pixels[i]);
    }
  mark_changes (self, out, self->reach_above, colour);
}

/* The tints add up, so that a slower pace shows deeper inside a quicker one. */
static void
shade_other_paces (GsShader *self, GsShadedRow *out)
{
  const GsScene *scene = self->pass->scene;

  for (guint i = 0; i < scene->n_paces; i++)
    if (scene->paces[i].reach != scene->reach)
      {
        gs_sampler_read_layer (self->sampler, gs_reach_get_cells (scene->paces[i].reach), out->row,
                               self->values);
        tint_where_set (
            self, out,
            gs_colour_with_alpha (self->pass->theme->reach, 0.16 / MAX (scene->n_paces, 2)));
      }
}

static void
shade_area (GsShader *self, GsShadedRow *out)
{
  const GsColour colour = self->pass->theme->area;

  gs_sampler_read_layer (self->sampler, self->pass->scene->area, out->row, self->values);
  tint_where_set (self, out, gs_colour_with_alpha (colour, 0.18));
  for (int i = 0; out->hatches != NULL && i < self->count; i++)
    if (self->values[i] != 0)
      out->hatches[i] |= 1 << GS_HATCH_AREA;
  mark_changes (self, out, self->area_above, colour);
}

static void
shade_territory (GsShader *self, GsShadedRow *out)
{
  gs_sampler_read_layer (self->sampler, self->pass->scene->territory->owners, out->row,
                         self->values);
  for (int i = 0; i < self->count; i++)
    out->pixels[i] = gs_pixel_over (self->owners[self->values[i]], out->pixels[i]);
  mark_changes (self, out, self->owners_above, self->pass->theme->ink);
}

static void
shade_off_map (GsShader *self, GsShadedRow *out)
{
  const GsMap *map = self->pass->map;
  const GsPixel veil = gs_colour_to_pixel (gs_colour_with_alpha (
      self->pass->theme->off_map, self->pass->is_over_picture ? VEIL_OVER_PICTURE : 1));
  const int count = self->count;

  gs_sampler_read_off_map (self->sampler, map, out->row, self->values);
  for (int i = 0; i < count; i++)
    if (self->values[i] != 0)
      out->pixels[i] = veil;
  for (int i = 0; out->hatches != NULL && i < count; i++)
    if (self->values[i] != 0)
      out->hatches[i] = 0;
}

const GsShadedRow *
gs_shader_get_row (GsShader *self, gint64 row)
{
  const GsPass *pass = self->pass;
  GsShadedRow *out = &self->rows[row & (N_KEPT_ROWS - 1)];

  if (out->row == row)
    return out;

  out->row = row;
  shade_terrain (self, out);
  /* The tint of bands would pass for height. */
  if (self->levels != NULL)
    shade_levels (self, out);
  else if (pass->scene->show_bands && !pass->is_over_picture)
    shade_bands (self, out);
  if (pass->is_far)
    shade_edges (self, out);
  if (pass->scene->hidden != NULL)
    {
      gs_sampler_read_layer (self->sampler, pass->scene->hidden, row, self->values);
      tint_where_set (self, out, pass->theme->shadow);
    }
  if (self->owners != NULL)
    shade_territory (self, out);
  if (pass->scene->reach != NULL)
    shade_reach (self, out);
  shade_other_paces (self, out);
  if (pass->scene->area != NULL)
    shade_area (self, out);
  if (pass->shows_border)
    shade_off_map (self, out);
  return out;
}
