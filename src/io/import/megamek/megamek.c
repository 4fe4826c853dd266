#include "config.h"

#include "io/import/megamek/megamek.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/words.h"
#include "io/base/lines.h"
#include "io/base/text-decode.h"
#include "io/import/megamek/hex.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_REMEMBERED 100000 /* lists of entries; most boards have a few dozen */

static const GsTerrain clear = { NC_ ("name", "Clear"), 0xf4f6ec, { 1, 1 } };
static const GsTerrain road = { NC_ ("name", "Road"), 0x8f8577, { 1, 1 }, .is_way = TRUE };
static const GsTerrain bridge = { NC_ ("name", "Bridge"), 0x865e3c, { 1, 1 }, .is_way = TRUE };

typedef struct
{
  GsDraft *draft;
  GHashTable *known; /* entries -> GsMegamekHex */
  GArray *hexes;     /* GsMegamekHex, in file order */
  gint64 n_hexes;
  gboolean roads_join_pavement;
  gboolean has_ended;
} Board;

/* Cuts the next word or quoted string off @cursor. NULL at the end of the line or at a comment. */
static char *
take_field (char **cursor)
{
  char *start = *cursor + strspn (*cursor, " \t");

  if (*start == '\0' || *start == '#')
    return NULL;

  const gboolean is_quoted = *start == '"';
  char *end = start + is_quoted + strcspn (start + is_quoted, is_quoted ? "\"" : " \t#");

  *cursor = end + (*end != '\0' && *end != '#');
  *end = '\0';
  return start + is_quoted;
}

static gboolean
take_number (char **cursor, gint64 *number)
{
  const char *field = take_field (cursor);
  char *end = NULL;

  if (field == NULL)
    return FALSE;
  *number = g_ascii_strtoll (field, &end, 10);
  return end != field && *end == '\0';
}

static gboolean
is_keyword (const char *field, const char *keyword)
{
  return field != NULL && g_ascii_strcasecmp (field, keyword) == 0;
}

gboolean
gs_megamek_recognise (const char *text)
{
  g_auto (GsLines) lines = gs_lines_start (text);

  while (gs_lines_next (&lines))
    {
      const gboolean has_string = strchr (lines.line->str, '"') != NULL;
      char *cursor = lines.line->str;
      const char *keyword = take_field (&cursor);
      gint64 number;

      if ((is_keyword (keyword, "size") || (is_keyword (keyword, "hex") && has_string))
          && take_number (&cursor, &number) && take_number (&cursor, &number))
        return TRUE;
    }
  return FALSE;
}

static gboolean
read_size (Board *board, char *cursor, GError **error)
{
  GsMap *map = board->draft->map;
  GsCell last;

  if (gs_map_is_bounded (map))
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The board gives its size twice"));
  if (!take_number (&cursor, &last.column) || !take_number (&cursor, &last.row) || last.column < 1
      || last.row < 1)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("“size” needs the number of columns and of rows"));

  last = (GsCell){ MIN (last.column, GS_MAX_CELLS + 1), MIN (last.row, GS_MAX_CELLS + 1) };
  return gs_map_set_bounds (map, (GsBox){ { 1, 1 }, last }, error);
}

static const GsMegamekHex *
find_hex (Board *board, const char *entries, GError **error)
{
  GsMegamekHex *known = g_hash_table_lookup (board->known, entries);
  GsMegamekHex hex;

  if (known == NULL && gs_megamek_read_hex (board->draft, entries, &hex, error))
    {
      if (g_hash_table_size (board->known) == MAX_REMEMBERED)
        g_hash_table_remove_all (board->known);
      known = g_memdup2 (&hex, sizeof hex);
      g_hash_table_insert (board->known, g_strdup (entries), known);
    }
  return known;
}

/* The label is passed over, as MegaMek does: past 99 it cannot be split, and some are wrong. */
static gboolean
read_hex (Board *board, char *cursor, GError **error)
{
  GsMap *map = board->draft->map;
  const gint64 columns = gs_box_columns (map->bounds);
  const gint64 position = board->n_hexes++;
  gint64 elevation;

  if (columns == 0)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("A hex comes before the size of the board"));
  if (take_field (&cursor) == NULL || !take_number (&cursor, &elevation))
    return gs_fail (error, GS_ERROR_FORMAT, _ ("A hex needs a label and a level"));
  if (elevation < -GS_MAX_LEVEL || elevation > GS_MAX_LEVEL)
    return gs_fail (error, GS_ERROR_LIMIT, _ ("A level must be from -1,000 to 1,000"));
  if (position >= gs_box_count (map->bounds))
    return TRUE;

  const char *entries = take_field (&cursor);
  const GsMegamekHex *hex = find_hex (board, entries != NULL ? entries : "", error);
  const GsCell cell = { position % columns + 1, position / columns + 1 };

  if (hex == NULL)
    return FALSE;
  g_array_append_vals (board->hexes, hex, 1);
  if (elevation != 0)
    gs_map_set_level (map, cell, (int) elevation);
  if (hex->terrain != 0)
    gs_layer_set (map->cells, cell, hex->terrain);
  return TRUE;
}

static GsMegamekHex
get_hex (const Board *board, GsCell cell)
{
  const GsBox bounds = board->draft->map->bounds;
  const gint64 position = (cell.row - 1) * gs_box_columns (bounds) + cell.column - 1;

  return gs_box_contains (bounds, cell) && position < board->hexes->len
             ? g_array_index (board->hexes, GsMegamekHex, position)
             : (GsMegamekHex){ 0 };
}

static gboolean
has_exit (guint8 exits, int side, gboolean is_like_neighbour)
{
  /* The tiling counts sides from the south-east, and MegaMek from the north. */
  return exits & GS_EXITS_AUTOMATIC ? is_like_neighbour : (exits >> (side + 2) % 6) & 1;
}

/* What leads out of @from across @side, or NULL. */
static const GsTerrain *
find_way_out (const Board *board, GsMegamekHex from, GsMegamekHex to, int side)
{
  if (has_exit (from.bridge, side, to.bridge != 0 || to.road != 0 || to.is_paved))
    return &bridge;
  return has_exit (from.road, side, to.road != 0 || (to.is_paved && board->roads_join_pavement))
             ? &road
             : NULL;
}

static const GsTerrain *
get_terrain (const Board *board, GsMegamekHex hex)
{
  return hex.terrain != 0 ? gs_palette_get (board->draft->map->terrains, hex.terrain) : &clear;
}

static gboolean
is_hard_going (const Board *board, GsMegamekHex hex)
{
  return get_terrain (board, hex)->cost.numerator > 1;
}

/* Both ends must lead there, or be paved. Pavement alone is a road only where it saves a point. */
static const GsTerrain *
find_way (const Board *board, GsMegamekHex here, GsMegamekHex there, int side)
{
  const GsTerrain *out = find_way_out (board, here, there, side);
  const GsTerrain *back = find_way_out (board, there, here, (side + 3) % 6);

  if (here.is_closed || there.is_closed || (out == NULL && !here.is_paved)
      || (back == NULL && !there.is_paved))
    return NULL;
  if (out == &bridge || back == &bridge)
    return &bridge;
  return out != NULL || back != NULL || is_hard_going (board, here) || is_hard_going (board, there)
             ? &road
             : NULL;
}

/* A deck is left only along a way. So where a bridge ends on dry land without a road, it gets one
 * that saves nothing of that land's cost. */
static gboolean
lay_bridge_end (Board *board, GsCell cell, int side, GsMegamekHex there, GError **error)
{
  const GsTerrain *land = get_terrain (board, there);
  g_autofree char *name = g_strconcat (bridge.name, GS_NAME_JOINER, land->name, NULL);
  const GsTerrain end = { name, bridge.colour, land->cost, .is_way = TRUE };

  return there.bridge != 0 || land->blocks_movement || land->depth > 0
         || gs_draft_set_edge (board->draft, cell, side,
                               is_hard_going (board, there) ? &end : &bridge, error);
}

static gboolean
lay_way (Board *board, GsCell cell, GsMegamekHex here, int side, GError **error)
{
  const GsMap *map = board->draft->map;
  const GsCell next = gs_take_step (gs_map_get_tiling (map), cell, side);
  const GsMegamekHex there = get_hex (board, next);
  const GsTerrain *way = find_way (board, here, there, side);

  if (way != NULL)
    return gs_draft_set_edge (board->draft, cell, side, way, error);
  return !has_exit (here.bridge, side, FALSE) || !gs_map_contains (map, next)
         || lay_bridge_end (board, cell, side, there, error);
}

static gboolean
lay_ways (Board *board, GError **error)
{
  const GsBox bounds = board->draft->map->bounds;
  GsCell cell = bounds.first;

  for (guint position = 0; position < board->hexes->len; position++)
    {
      const GsMegamekHex here = g_array_index (board->hexes, GsMegamekHex, position);
      /* Three sides of each hex make up all edges, but a bridge may also end on bare land. */
      const int n_sides = here.bridge != 0 ? 6 : here.road != 0 || here.is_paved ? 3 : 0;

      for (int side = 0; side < n_sides; side++)
        if (!lay_way (board, cell, here, side, error))
          return FALSE;
      if (++cell.column > bounds.last.column)
        cell = (GsCell){ bounds.first.column, cell.row + 1 };
    }
  return TRUE;
}

static gboolean
read_line (Board *board, char *cursor, GError **error)
{
  const char *keyword = take_field (&cursor);

  if (is_keyword (keyword, "hex"))
    return read_hex (board, cursor, error);
  if (is_keyword (keyword, "size"))
    return read_size (board, cursor, error);
  if (is_keyword (keyword, "option") && is_keyword (take_field (&cursor), "exit_roads_to_pavement"))
    board->roads_join_pavement = !is_keyword (take_field (&cursor), "false");
  board->has_ended = is_keyword (keyword, "end");
  return TRUE;
}

static gboolean
check_count (const Board *board, GError **error)
{
  const gint64 n_cells = gs_box_count (board->draft->map->bounds);
  g_autofree char *found = gs_count_to_display (board->n_hexes);
  g_autofree char *declared = gs_count_to_display (n_cells);

  if (n_cells == 0)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The board does not give its size"));
  if (board->n_hexes < n_cells && !board->has_ended)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The file is cut short, after hex %s of %s"), found,
                    declared);
  if (board->n_hexes != n_cells)
    gs_opened_map_warn (board->draft->opened,
                        _ ("The number of hexes listed is %s, but the size of the board calls for "
                           "%s. They are placed in file order, so some may have slid."),
                        found, declared);
  return TRUE;
}

GsOpenedMap *
gs_megamek_read (const char *text, const GsMapSource *source, GError **error)
{
  g_autoptr (GsDraft) draft = gs_draft_new (source->base, GS_MAP_FORMAT_MEGAMEK);
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GArray) hexes = g_array_new (FALSE, FALSE, sizeof (GsMegamekHex));
  g_auto (GsLines) lines = gs_lines_start (text);
  Board board = { draft, known, hexes, .roads_join_pavement = TRUE };
  gboolean is_sound = TRUE;

  gs_draft_use_printed_layout (draft);
  draft->map->cell_size = GS_WHOLE (30);
  draft->map->level_size = GS_WHOLE (6);
  g_free (draft->map->unit);
  draft->map->unit = g_strdup ("m");
  draft->map->ground = gs_draft_ensure_terrain (draft, &clear, NULL);

  while (is_sound && !board.has_ended && gs_lines_next (&lines))
    {
      if (g_cancellable_set_error_if_cancelled (source->cancellable, error))
        return NULL;
      is_sound = read_line (&board, lines.line->str, error);
    }
  if (!is_sound || !check_count (&board, error))
    {
      gs_blame_line (error, MAX (lines.number, 1));
      return NULL;
    }

  return lay_ways (&board, error) ? gs_draft_finish (draft, NULL, error) : NULL;
}
