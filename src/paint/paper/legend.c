#include "config.h"

#include "paint/paper/legend.h"

#include "core/amount-text.h"
#include "core/words.h"
#include "paint/map/pixel.h"
#include "paint/painter.h"

#include <glib/gi18n.h>

#define SWATCH_SIZE 17
#define TEXT_SIZE 11.5
#define GAP 7

typedef struct
{
  const GsTerrain *terrain;
  gboolean is_edge;
  gboolean is_ground;
} Entry;

static GArray *
list_entries (const GsMap *map)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    if (gs_map_uses_terrain (map, id))
      g_array_append_vals (
          entries, &(Entry){ gs_palette_get (map->terrains, id), FALSE, id == map->ground }, 1);
  for (guint16 id = 1; id <= gs_palette_count (map->features); id++)
    if (gs_map_count_edges (map, id) > 0)
      g_array_append_vals (entries, &(Entry){ gs_palette_get (map->features, id), TRUE }, 1);
  return entries;
}

int
gs_legend_count (const GsSubject *subject)
{
  const GsMap *map = subject->scene.map;
  g_autoptr (GArray) entries = list_entries (map);
  const gboolean is_plain =
      entries->len == 1 && gs_layer_count (map->cells) == 0
      && gs_amount_equal (gs_palette_get (map->terrains, map->ground)->cost, GS_WHOLE (1));

  return subject->shows_legend && !is_plain ? (int) entries->len : 0;
}

static int
count_columns (double width)
{
  return (int) CLAMP (width / GS_LEGEND_COLUMN_WIDTH, 1, GS_MAX_TERRAINS);
}

double
gs_legend_measure (int count, double width)
{
  const int columns = count_columns (width);
  const int rows = (count + columns - 1) / columns;

  return rows * GS_LEGEND_ROW_HEIGHT;
}

int
gs_legend_count_fitting (GsPoint size)
{
  return count_columns (size.x) * (int) MAX (size.y / GS_LEGEND_ROW_HEIGHT, 0);
}

static char *
spell_amount (GsAmount amount, gboolean is_for_file)
{
  return is_for_file ? gs_amount_to_text (amount) : gs_amount_to_display (amount);
}

static char *
describe_effect (Entry entry, gboolean is_for_file)
{
  const GsTerrain *terrain = entry.terrain;
  g_autofree char *cost = spell_amount (terrain->cost, is_for_file);
  const char *sign = entry.is_edge ? "+" : "×";
  const char *no_sight = gs_text_translate (N_ ("no sight"), is_for_file);

  if (terrain->blocks_movement)
    return g_strdup (gs_text_translate (
        terrain->blocks_sight ? N_ ("no entry, no sight") : N_ ("no entry"), is_for_file));
  if (terrain->blocks_sight)
    return g_strdup_printf ("%s %s, %s", sign, cost, no_sight);
  return g_strdup_printf ("%s %s", sign, cost);
}

static void
draw_entry (cairo_t *cr, PangoLayout *layout, Entry entry, gboolean is_for_file)
{
  const GsTheme *theme = gs_theme_get_for_print ();
  const double room = GS_LEGEND_COLUMN_WIDTH - SWATCH_SIZE - 3 * GAP;
  const char *name = is_for_file ? entry.terrain->name : gs_name_to_display (entry.terrain->name);
  g_autofree char *effect = describe_effect (entry, is_for_file);
  const double effect_width =
      MIN (gs_text_set (layout, effect, TEXT_SIZE - 1, PANGO_WEIGHT_NORMAL).x, room * 0.6);
  GsTerrain swatch = *entry.terrain;
  GsPoint pen = { SWATCH_SIZE + GAP, SWATCH_SIZE / 2.0 };

  if (entry.is_ground)
    swatch.colour = gs_colour_to_pixel (gs_theme_get_ground_colour (theme, &swatch)) & 0xffffff;
  gs_paint_swatch (cr, &swatch, entry.is_edge, theme, SWATCH_SIZE);
  gs_text_set (layout, name, TEXT_SIZE, PANGO_WEIGHT_NORMAL);

  const double name_width = gs_text_limit (layout, room - effect_width).x;

  gs_text_show (cr, layout, pen, 0, theme->ink);
  pen.x += name_width + GAP;
  gs_text_set (layout, effect, TEXT_SIZE - 1, PANGO_WEIGHT_NORMAL);
  gs_text_limit (layout, room - name_width + 1);
  gs_text_show (cr, layout, pen, 0, theme->dim_ink);
}

void
gs_legend_draw (cairo_t *cr, const GsSubject *subject, int first, int count, double width,
                gboolean is_for_file)
{
  g_autoptr (GArray) entries = list_entries (subject->scene.map);
  g_autoptr (PangoLayout) layout = gs_text_new_layout (is_for_file);
  const int columns = count_columns (width);

  for (int i = 0; i < count && first + i < (int) entries->len; i++)
    {
      const int row = i / columns;

      cairo_save (cr);
      cairo_translate (cr, i % columns * GS_LEGEND_COLUMN_WIDTH, row * GS_LEGEND_ROW_HEIGHT);
      draw_entry (cr, layout, g_array_index (entries, Entry, first + i), is_for_file);
      cairo_restore (cr);
    }
}

char *
gs_legend_describe_scale (const GsSubject *subject, gboolean is_for_file)
{
  const GsMap *map = subject->scene.map;
  g_autofree char *size = spell_amount (map->cell_size, is_for_file);

  if (subject->is_blank)
    return NULL;
  /* Translators: a number and a unit, as in "1 cell = 5 ft". */
  return g_strdup_printf (gs_text_translate (N_ ("1 cell = %s %s"), is_for_file), size, map->unit);
}
