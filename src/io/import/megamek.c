#include "config.h"

#include "io/import/megamek.h"

#include "core/amount-text.h"
#include "core/error.h"
#include "io/import/draft.h"
#include "io/import/lines.h"
#include "io/store/text-decode.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const char *word;
  int least_level;
  GsTerrain terrain;
} Kind;

/* A hex is the first of these that it has, at what it costs a walking 'Mech on level ground. */
static const Kind kinds[] = {
  { "impassable", 0, { NC_ ("name", "Impassable"), 0xb4b2ae, { 1, 1 }, TRUE } },
  { "building", 4, { NC_ ("name", "Hardened building"), 0x8a8090, { 5, 1 }, FALSE, TRUE } },
  { "building", 3, { NC_ ("name", "Heavy building"), 0x9f95a5, { 4, 1 }, FALSE, TRUE } },
  { "building", 2, { NC_ ("name", "Medium building"), 0xb4abb9, { 3, 1 }, FALSE, TRUE } },
  { "building", 0, { NC_ ("name", "Light building"), 0xcac2ce, { 2, 1 }, FALSE, TRUE } },
  { "bridge", 0, { NC_ ("name", "Bridge"), 0xd4b483, { 1, 1 } } },
  { "road", 0, { NC_ ("name", "Road"), 0xe8d2a2, { 1, 1 } } },
  { "ice", 0, { NC_ ("name", "Ice"), 0xdcedf5, { 2, 1 } } },
  { "black_ice", 0, { NC_ ("name", "Black ice"), 0xbcc9d1, { 2, 1 } } },
  { "water", 2, { NC_ ("name", "Water, depth 2 or more"), 0x7fb0dc, { 4, 1 } } },
  { "water", 1, { NC_ ("name", "Water, depth 1"), 0xa9cdea, { 2, 1 } } },
  { "water", 0, { NC_ ("name", "Water, depth 0"), 0xcfe4f3, { 1, 1 } } },
  { "magma", 2, { NC_ ("name", "Liquid magma"), 0xe58f65, { 2, 1 } } },
  { "magma", 0, { NC_ ("name", "Magma crust"), 0xc9948a, { 1, 1 } } },
  { "jungle", 3, { NC_ ("name", "Ultra-heavy jungle"), 0x3f8f66, { 5, 1 } } },
  { "jungle", 2, { NC_ ("name", "Heavy jungle"), 0x58a478, { 4, 1 } } },
  { "jungle", 0, { NC_ ("name", "Light jungle"), 0x79bb91, { 3, 1 } } },
  { "woods", 3, { NC_ ("name", "Ultra-heavy woods"), 0x6ca557, { 4, 1 } } },
  { "woods", 2, { NC_ ("name", "Heavy woods"), 0x8fc079, { 3, 1 } } },
  { "woods", 0, { NC_ ("name", "Light woods"), 0xb9daa4, { 2, 1 } } },
  { "rubble", 6, { NC_ ("name", "Ultra rubble"), 0xa89c92, { 3, 1 } } },
  { "rubble", 0, { NC_ ("name", "Rubble"), 0xc6bcb3, { 2, 1 } } },
  { "rough", 2, { NC_ ("name", "Ultra rough"), 0xbba977, { 3, 1 } } },
  { "rough", 0, { NC_ ("name", "Rough"), 0xd3c59a, { 2, 1 } } },
  { "swamp", 0, { NC_ ("name", "Swamp"), 0xa3bda8, { 2, 1 } } },
  { "mud", 0, { NC_ ("name", "Mud"), 0xbfa58a, { 2, 1 } } },
  { "heavy_industrial", 0, { NC_ ("name", "Heavy industry"), 0xadb3ba, { 2, 1 } } },
  { "geyser", 2, { NC_ ("name", "Erupting geyser"), 0xb5dcdc, { 2, 1 } } },
  { "snow", 2, { NC_ ("name", "Deep snow"), 0xe1e8f2, { 2, 1 } } },
  { "snow", 0, { NC_ ("name", "Thin snow"), 0xf0f4fa, { 1, 1 } } },
  { "pavement", 0, { NC_ ("name", "Pavement"), 0xd9d9d9, { 1, 1 } } },
  { "sand", 0, { NC_ ("name", "Sand"), 0xf0e3b6, { 1, 1 } } },
};

/* Rapids cost extra on top of the water: by level, and then in the order of the depths above. */
static const GsTerrain rapids[2][3] = {
  { { NC_ ("name", "Rapids, depth 2 or more"), 0x6fb4c9, { 5, 1 } },
    { NC_ ("name", "Rapids, depth 1"), 0x97cfdd, { 3, 1 } },
    { NC_ ("name", "Rapids, depth 0"), 0xc0e5ec, { 2, 1 } } },
  { { NC_ ("name", "Torrent, depth 2 or more"), 0x7595d6, { 6, 1 } },
    { NC_ ("name", "Torrent, depth 1"), 0x9db6e6, { 4, 1 } },
    { NC_ ("name", "Torrent, depth 0"), 0xc5d4f1, { 3, 1 } } },
};

static const GsTerrain clear = { NC_ ("name", "Clear"), 0xf4f6ec, { 1, 1 } };

typedef struct
{
  GsDraft *draft;
  GHashTable *ids; /* a GsTerrain of the tables above -> its id */
  gint64 n_hexes;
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

/* The level of the last entry for @word in a list such as "woods:2;road:1:9", or -1. */
static gint64
find_level (const char *entries, const char *word)
{
  gint64 level = -1;

  for (const char *entry = entries; *entry != '\0'; entry += strcspn (entry, ";"))
    {
      entry += strspn (entry, "; ");
      if (*entry == *word && g_str_has_prefix (entry, word))
        {
          const char *after = entry + strlen (word);

          if (*after == ':')
            level = g_ascii_strtoll (after + 1, NULL, 10);
          else if (*after == ';' || *after == '\0')
            level = 1;
        }
    }
  return level;
}

static const GsTerrain *
reduce_entries (const char *entries)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds) && *entries != '\0'; i++)
    if (find_level (entries, kinds[i].word) >= kinds[i].least_level)
      {
        const gint64 speed =
            g_str_equal (kinds[i].word, "water") ? find_level (entries, "rapids") : 0;

        return speed > 0 ? &rapids[speed > 1][2 - kinds[i].least_level] : &kinds[i].terrain;
      }
  return &clear;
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

  const char *entries = take_field (&cursor);
  const GsTerrain *terrain = entries != NULL ? reduce_entries (entries) : &clear;

  if (terrain == &clear || position >= gs_box_count (map->bounds))
    return TRUE;

  guint16 id = (guint16) GPOINTER_TO_UINT (g_hash_table_lookup (board->ids, terrain));

  if (id == 0)
    {
      id = gs_draft_ensure_terrain (board->draft, terrain, NULL);
      g_hash_table_insert (board->ids, (gpointer) terrain, GUINT_TO_POINTER (id));
    }
  gs_layer_set (map->cells, (GsCell){ position % columns + 1, position / columns + 1 }, id);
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
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  g_auto (GsLines) lines = gs_lines_start (text);
  Board board = { draft, ids };
  gboolean is_sound = TRUE;

  gs_draft_use_printed_layout (draft);
  draft->map->cell_size = GS_WHOLE (30);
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

  gs_opened_map_warn (draft->opened,
                      _ ("Elevation and facing are not counted. Each hex has only its main "
                         "terrain, at what it costs a walking ’Mech."));
  return gs_draft_finish (draft, NULL, error);
}
