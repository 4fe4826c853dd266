#include "paint/map/shader.h"

#include <string.h>

#define N_KEPT_ROWS 4
#define TINT_OVER_PICTURE 0.55
#define VEIL_OVER_PICTURE 0.7

typedef struct
{
  GsShade shade;
  guint16 *above; /* the values of the last row; NULL unless an outline is marked */
} Coat;

struct _GsShader
{
  const GsPass *pass;
  GsSampler *sampler;
  GPtrArray *memory; /* owns the rows, values and tints */
  GsShadedRow rows[N_KEPT_ROWS];
  guint16 *values;

  GsPixel terrains[GS_MAX_TERRAINS + 1]; /* by id, with the ground at 0 too */
  guint8 hatches[GS_MAX_TERRAINS + 1];   /* likewise */
  GsShade ground;                        /* whose tints are blended with the ground already */
  GArray *coats;
};

static gpointer
keep (GsShader *self, gpointer memory)
{
  g_ptr_array_add (self->memory, memory);
  return memory;
}

static void
prepare_terrain (GsShader *self, guint16 id)
{
  const GsPass *pass = self->pass;
  const GsTerrain *terrain = gs_palette_get (pass->map->terrains, id);
  GsColour colour = gs_pass_get_terrain_colour (pass, id);

  /* Stripes too fine to draw leave their average. */
  if (terrain->blocks_movement && pass->viewport.scale < GS_LEAST_HATCHED_SCALE)
    colour = gs_colour_mix (colour, pass->theme->ink, 0.22);
  else if (terrain->blocks_movement)
    self->hatches[id] = (guint8) (1 << gs_hatch_choose_for_blocked (pass->theme, terrain, colour));
  if (pass->is_over_picture)
    colour.alpha = id == pass->map->ground ? 0 : TINT_OVER_PICTURE;
  self->terrains[id] = gs_colour_to_pixel (colour);
}

GsShader *
gs_shader_new (const GsPass *pass, GsSampler *sampler)
{
  GsShader *self = g_new0 (GsShader, 1);
  const gboolean is_hatched = pass->viewport.scale >= GS_LEAST_HATCHED_SCALE;

  self->pass = pass;
  self->sampler = sampler;
  self->memory = g_ptr_array_new_with_free_func (g_free);
  for (int i = 0; i < N_KEPT_ROWS; i++)
    self->rows[i] =
        (GsShadedRow){ G_MININT64, keep (self, g_new (GsPixel, sampler->count)),
                       is_hatched ? keep (self, g_new (guint8, sampler->count)) : NULL };
  self->values = keep (self, g_new0 (guint16, sampler->count));
  self->coats = g_array_new (FALSE, FALSE, sizeof (Coat));
  for (guint16 id = gs_palette_count (pass->map->terrains); id > 0; id--)
    prepare_terrain (self, id);
  self->terrains[0] = self->terrains[pass->map->ground];
  self->hatches[0] = self->hatches[pass->map->ground];
  return self;
}

void
gs_shader_free (GsShader *self)
{
  g_ptr_array_unref (self->memory);
  g_array_unref (self->coats);
  gs_sampler_free (self->sampler);
  g_free (self);
}

gconstpointer
gs_shader_keep_copy (GsShader *self, gconstpointer data, gsize size)
{
  return keep (self, g_memdup2 (data, size));
}

void
gs_shader_add (GsShader *self, GsShade shade)
{
  Coat coat = { shade };

  coat.shade.tints = gs_shader_keep_copy (self, shade.tints, shade.n_tints * sizeof (GsPixel));
  if (self->pass->is_far && shade.outline.alpha > 0)
    coat.above = keep (self, g_new0 (guint16, self->sampler->count));
  g_array_append_val (self->coats, coat);
}

void
gs_shader_tint (GsShader *self, const GsLayer *layer, GsColour tint)
{
  if (layer != NULL)
    gs_shader_add (self, (GsShade){ gs_sampler_read_layer, layer,
                                    &(GsPixel){ gs_colour_to_pixel (tint) }, 1 });
}

void
gs_shader_tint_ground (GsShader *self, GsShade shade)
{
  GsPixel *blended = keep (self, g_new (GsPixel, shade.n_tints));

  for (guint i = 0; i < shade.n_tints; i++)
    blended[i] = gs_pixel_over (shade.tints[i], self->terrains[0]);
  self->ground = (GsShade){ shade.read, shade.source, blended, shade.n_tints };
}

static void
shade_terrain (GsShader *self, GsShadedRow *out)
{
  const guint16 *ids = self->values;
  const GsPixel *terrains = self->terrains;
  GsPixel *pixels = out->pixels;
  const int count = self->sampler->count;

  gs_sampler_read_layer (self->sampler, self->pass->map->cells, out->row, self->values);
  for (int i = 0; i < count; i++)
    pixels[i] = terrains[ids[i]];
  for (int i = 0; out->hatches != NULL && i < count; i++)
    out->hatches[i] = self->hatches[ids[i]];
}

static void
shade_ground (GsShader *self, GsShadedRow *out)
{
  const GsShade shade = self->ground;
  const GsPixel ground = self->terrains[0];
  const guint16 *values = self->values;
  const int count = self->sampler->count;

  shade.read (self->sampler, shade.source, out->row, self->values);
  for (int i = 0; i < count; i++)
    if (values[i] < shade.n_tints && out->pixels[i] == ground)
      out->pixels[i] = shade.tints[values[i]];
}

/* Far out, an outline is the samples that differ from the one before them or above them. */
static void
mark_changes (const GsShader *self, GsShadedRow *out, guint16 *above, GsColour colour)
{
  const GsPixel line = gs_colour_to_pixel (gs_colour_with_alpha (colour, 0.65));
  const guint16 *values = self->values;
  const int count = self->sampler->count;

  for (int i = 1; i < count; i++)
    if (values[i] != values[i - 1] || values[i] != above[i])
      out->pixels[i] = gs_pixel_over (line, out->pixels[i]);
  memcpy (above, values, count * sizeof *above);
}

static void
lay_coat (GsShader *self, GsShadedRow *out, Coat coat)
{
  const guint16 *values = self->values;
  GsPixel *pixels = out->pixels;
  const int count = self->sampler->count;

  coat.shade.read (self->sampler, coat.shade.source, out->row, self->values);
  for (int i = 0; i < count; i++)
    if (values[i] != 0)
      pixels[i] =
          gs_pixel_over (coat.shade.tints[MIN (values[i], coat.shade.n_tints) - 1], pixels[i]);
  for (int i = 0; coat.shade.hatches != 0 && out->hatches != NULL && i < count; i++)
    if (values[i] != 0)
      out->hatches[i] |= coat.shade.hatches;
  if (coat.above != NULL)
    mark_changes (self, out, coat.above, coat.shade.outline);
}

static void
shade_off_map (GsShader *self, GsShadedRow *out)
{
  const GsMap *map = self->pass->map;
  const GsPixel veil = gs_colour_to_pixel (gs_colour_with_alpha (
      self->pass->theme->off_map, self->pass->is_over_picture ? VEIL_OVER_PICTURE : 1));
  const int count = self->sampler->count;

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
  GsShadedRow *out = &self->rows[row & (N_KEPT_ROWS - 1)];

  if (out->row == row)
    return out;

  out->row = row;
  shade_terrain (self, out);
  if (self->ground.tints != NULL)
    shade_ground (self, out);
  for (guint i = 0; i < self->coats->len; i++)
    lay_coat (self, out, g_array_index (self->coats, Coat, i));
  if (self->pass->shows_border)
    shade_off_map (self, out);
  return out;
}
