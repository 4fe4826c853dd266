#include "config.h"

#include "paint/map/key.h"

#include "core/base/words.h"
#include "core/map/terrain-settings.h"
#include "paint/map/layers.h"
#include "paint/map/teams.h"

#include <glib/gi18n.h>

#define SWATCH_SCALE 24 /* a swatch of any size has the stripes of such a cell */

static GsKeyEntry
make_entry (const GsTerrain *terrain, const GsTerrain *paced, const GsPace *pace, gboolean is_edge)
{
  GsKeyEntry entry = { *terrain, is_edge, .paced = *paced };

  entry.paced.name = NULL;
  if (paced->blocks_movement != terrain->blocks_movement || paced->is_way != terrain->is_way
      || !gs_amount_equal (paced->cost, terrain->cost))
    entry.pace = pace->name;
  return entry;
}

GArray *
gs_key_list (const GsMap *map, const GsMover *mover)
{
  g_return_val_if_fail (map != NULL && mover != NULL, NULL);

  const GsPace *pace = gs_mover_get_pace (mover);
  g_autoptr (GsMap) paced = gs_mover_derive_map (mover, map);
  const GsTerrain *ground = gs_palette_get (map->terrains, map->ground);
  g_autoptr (GArray) teams = gs_teams_list (map);
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (GsKeyEntry));

  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    {
      GsKeyEntry entry = make_entry (gs_palette_get (map->terrains, id),
                                     gs_palette_get (paced->terrains, id), pace, FALSE);

      if (id == map->ground)
        entry.terrain.colour =
            gs_colour_to_pixel (gs_theme_get_ground_colour (gs_theme_get_for_print (), ground))
            & 0xffffff;
      if (gs_map_uses_terrain (map, id))
        g_array_append_val (entries, entry);
    }
  for (guint16 id = 1; id <= gs_palette_count (map->features); id++)
    if (gs_map_count_edges (map, id) > 0)
      {
        const GsKeyEntry entry = make_entry (gs_palette_get (map->features, id),
                                             gs_palette_get (paced->features, id), pace, TRUE);

        g_array_append_val (entries, entry);
      }

  if (entries->len == 1 && gs_layer_count (map->cells) == 0
      && gs_amount_equal (ground->cost, GS_WHOLE (1)))
    g_array_set_size (entries, 0);

  for (guint i = 0; i < teams->len; i++)
    {
      const GsTeam *team = &g_array_index (teams, GsTeam, i);
      const GsColour colour = gs_team_get_colour (team->style, gs_theme_get_for_print ());
      const GsKeyEntry entry = { { team->name, gs_colour_to_pixel (colour) & 0xffffff,
                                   GS_WHOLE (1) },
                                 .is_team = TRUE,
                                 .style = team->style };

      g_array_append_val (entries, entry);
    }
  return entries;
}

static char *
describe_cost_and_sight (const GsKeyEntry *entry, gboolean is_for_file)
{
  const GsTerrain *terrain = &entry->paced;
  g_autofree char *cost = gs_text_spell_amount (terrain->cost, is_for_file);
  const char *sign = entry->is_edge && !terrain->is_way ? "+" : "×";
  const char *no_sight = gs_text_translate (N_ ("no sight"), is_for_file);

  if (entry->terrain.is_way && !terrain->is_way)
    /* Translators: of a road or other way, at a pace that cannot follow it. */
    return g_strdup (gs_text_translate (N_ ("no help"), is_for_file));
  if (terrain->blocks_movement)
    return g_strdup (gs_text_translate (
        terrain->blocks_sight ? N_ ("no entry, no sight") : N_ ("no entry"), is_for_file));
  if (terrain->blocks_sight)
    return g_strdup_printf ("%s %s, %s", sign, cost, no_sight);
  if (terrain->obscures > 0)
    /* Translators: a cost, and the points that a terrain adds toward the limit on sight: "× 2,
     * obscures 1". */
    return g_strdup_printf (gs_text_translate (N_ ("× %s, obscures %d"), is_for_file), cost,
                            terrain->obscures);
  return g_strdup_printf ("%s %s", sign, cost);
}

char *
gs_key_describe_effect (const GsKeyEntry *entry, gboolean is_for_file)
{
  g_return_val_if_fail (entry != NULL, NULL);

  if (entry->is_team || entry->is_zone)
    return g_strdup ("");

  g_autofree char *effect = describe_cost_and_sight (entry, is_for_file);
  const char *cover = gs_terrain_describe_cover (&entry->terrain);
  GString *text = g_string_new (effect);

  if (entry->pace != NULL)
    g_string_append_printf (text, " (%s)",
                            is_for_file ? entry->pace : gs_name_to_display (entry->pace));
  if (entry->paced.ends_move && !entry->paced.blocks_movement)
    g_string_append_printf (text, ", %s", gs_text_translate (N_ ("ends the move"), is_for_file));
  if (cover != NULL)
    g_string_append_printf (text, ", %s", gs_text_translate (cover, is_for_file));
  return g_string_free (text, FALSE);
}

static void
paint_square (cairo_t *cr, const GsKeyEntry *key, const GsTheme *theme, double size)
{
  const GsTerrain *entry = &key->terrain;
  const gboolean is_edge = key->is_edge;
  const GsColour colour = is_edge ? theme->paper : gs_theme_get_terrain_colour (theme, entry);
  const GsPoint middle = { size / 2, size / 2 };
  const GsPass pass = { .cr = cr,
                        .theme = theme,
                        .viewport.scale = SWATCH_SCALE,
                        .part.max = { size, size },
                        .is_vector = TRUE };

  gs_trace_rounded_box (cr, (GsPatch){ middle, { middle.x - 0.5, middle.y - 0.5 } }, size / 5);
  gs_fill_preserve (cr, colour);
  gs_stroke_preserve (cr, gs_colour_with_alpha (theme->ink, theme->is_high_contrast ? 1 : 0.3), 1);
  cairo_clip (cr);
  if (key->is_zone)
    gs_draw_zone_sample (&pass, size);
  else if (is_edge)
    gs_draw_feature_sample (&pass, entry, size);
  else
    gs_draw_mark_sample (&pass, entry, middle, size);
  if (!is_edge && entry->blocks_movement)
    gs_hatch_draw (gs_hatch_choose_for_blocked (theme, entry, colour), &pass);
}

void
gs_paint_swatch (cairo_t *cr, const GsKeyEntry *entry, const GsTheme *theme, double size)
{
  g_return_if_fail (cr != NULL && entry != NULL && theme != NULL && size > 0);

  gs_begin_drawing (cr);
  if (entry->is_team)
    {
      gs_team_trace_shape (cr, entry->style, (GsPoint){ size / 2, size / 2 }, size * 0.4);
      gs_fill (cr, gs_team_get_colour (entry->style, theme));
    }
  else
    paint_square (cr, entry, theme, size);
  cairo_restore (cr);
}
