#include "config.h"

#include "io/import/text-mapper/text-mapper.h"

#include "core/base/error.h"
#include "io/base/draft.h"
#include "io/base/lines.h"
#include "io/base/text-decode.h"
#include "io/import/text-mapper/paths.h"
#include "io/import/text-mapper/types.h"
#include "io/import/traveller/sector.h"
#include "io/import/traveller/space.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_TYPES 100000 /* that are remembered; most never become a terrain */

typedef struct
{
  GsTerrain terrain;
  GsRank rank;
  guint16 id; /* 0 until a cell has it */
} Type;

typedef struct
{
  GsDraft *draft;
  GHashTable *types; /* word -> Type */
  GsRank ranks[GS_MAX_TERRAINS + 1];
  char *include; /* the first */
  gint64 level;  /* the one that is read: the nearest to the ground floor */
  gboolean has_cells;
  gboolean has_other_levels;
  gboolean is_star_map;
  gboolean has_fittings;
  gboolean has_options;
  gboolean is_dungeon;
  GsMapperPaths paths;
  gboolean marks_gas_giants; /* so a world without the mark has none */
  GsLostWorlds lost;
  gsize line; /* the number of the one being read */
} Reader;

static void
reader_clear (Reader *reader)
{
  g_hash_table_unref (reader->types);
  g_free (reader->include);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

typedef gboolean (*LineFunc) (Reader *reader, GsMapperLine *line, GError **error);

static const GsTerrain blank = { NC_ ("name", "Empty"), 0xf4f6ec, { 1, 1 } };
static const GsTerrain rock = { NC_ ("name", "Solid rock"), 0xb4b2ae, { 1, 1 }, TRUE, TRUE };
static const GsTerrain outside = { NC_ ("name", "Off the map"), 0xdeddda, { 1, 1 }, TRUE };

/* A row of numbers can begin like a cell line, and so can a title with a year in it, or a
 * hex key in prose: "0101 - A mill". */
static gboolean
is_convincing (GsMapperLine *line)
{
  if (line->kind == GS_MAPPER_LINE_CELL)
    {
      g_free (gs_mapper_line_take_label (line));
      return !g_ascii_isdigit (*line->words) && *line->words != '-'
             && strpbrk (line->words, ",;") == NULL;
    }
  return line->kind == GS_MAPPER_LINE_WORLD || line->kind == GS_MAPPER_LINE_PATH
         || line->kind == GS_MAPPER_LINE_COLOUR || line->kind == GS_MAPPER_LINE_INCLUDE;
}

gboolean
gs_text_mapper_recognise (const char *text)
{
  g_auto (GsLines) lines = gs_lines_start (text);
  gssize balance = 0;

  while (gs_lines_next (&lines))
    {
      const gboolean has_separator = strpbrk (lines.line->str, ",;\t") != NULL;
      GsMapperLine line = gs_mapper_line_read (lines.line->str);

      if (is_convincing (&line))
        balance++;
      else if (line.kind == GS_MAPPER_LINE_OTHER || line.kind == GS_MAPPER_LINE_CELL)
        balance -= has_separator;
    }
  return balance > 0;
}

gboolean
gs_text_mapper_has_own_lines (const char *text)
{
  g_return_val_if_fail (text != NULL, FALSE);

  g_auto (GsLines) lines = gs_lines_start (text);

  while (gs_lines_next (&lines))
    {
      const gboolean is_world = gs_sector_has_worlds (lines.line->str);
      GsMapperLine line = gs_mapper_line_read (lines.line->str);

      if (!is_world && is_convincing (&line)
          && (line.kind != GS_MAPPER_LINE_CELL || g_ascii_islower (*line.words)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
tells_of_stars (const GsMapperLine *line)
{
  if (line->kind == GS_MAPPER_LINE_INCLUDE)
    return strstr (line->words, "traveller") != NULL;
  return line->kind == GS_MAPPER_LINE_WORLD
         || (line->kind == GS_MAPPER_LINE_CELL && strstr (line->words, "starport-") != NULL);
}

const char *
gs_text_mapper_suggest_preset (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_auto (GsLines) lines = gs_lines_start (text);

  while (gs_lines_next (&lines))
    {
      const GsMapperLine line = gs_mapper_line_read (lines.line->str);

      if (tells_of_stars (&line))
        return "traveller";
      if (line.kind == GS_MAPPER_LINE_INCLUDE && strstr (line.words, "gridmapper.txt") != NULL)
        return "dnd5e";
    }
  return "hexcrawl";
}

static Type *
find_type (Reader *reader, const char *word, GError **error)
{
  g_autofree char *name = gs_shorten_text (word);
  Type *type = g_hash_table_lookup (reader->types, name);

  if (type != NULL)
    return type;
  if (g_hash_table_size (reader->types) == MAX_TYPES)
    {
      gs_fail (error, GS_ERROR_LIMIT, _ ("A map can have at most 4,096 terrains"));
      return NULL;
    }

  type = g_new0 (Type, 1);
  type->terrain = (GsTerrain){ name, G_MAXUINT32, GS_WHOLE (1) };
  type->rank = gs_mapper_guess_type (&type->terrain, reader->draft->base->map->terrains);
  g_hash_table_insert (reader->types, g_steal_pointer (&name), type);
  return type;
}

static void
note_cell (Reader *reader, const GsMapperLine *line)
{
  reader->has_other_levels |= reader->has_cells && line->level != reader->level;
  if (!reader->has_cells || ABS (line->level) < ABS (reader->level))
    reader->level = line->level;
  reader->has_cells = TRUE;
}

static void
note_include (Reader *reader, const char *name)
{
  if (reader->include == NULL)
    reader->include = gs_shorten_text (name);
  reader->is_dungeon |= g_str_has_suffix (name, "gridmapper.txt");
  if (reader->is_dungeon || g_str_has_suffix (name, "square.txt"))
    reader->draft->map->grid = GS_GRID_SQUARE;
}

static void
note_option (Reader *reader, const char *option)
{
  if (g_str_equal (option, "horizontal"))
    reader->draft->map->grid = GS_GRID_HEX_POINTY;
  else if (g_str_equal (option, "swap-even-odd"))
    reader->draft->map->stagger = GS_STAGGER_ODD;
  else
    return;
  reader->has_options = TRUE;
}

/* What follows @prefix in a type such as starport-C, or NUL. */
static char
find_code (const char *const *types, const char *prefix)
{
  for (; *types != NULL; types++)
    if (g_str_has_prefix (*types, prefix) && strlen (*types) == strlen (prefix) + 1)
      return g_ascii_toupper ((*types)[strlen (prefix)]);
  return '\0';
}

static GsFuelSources
find_fuel (const Reader *reader, const GsMapperLine *line)
{
  const char unmarked = reader->marks_gas_giants ? '0' : '?';

  if (line->kind == GS_MAPPER_LINE_WORLD)
    return gs_fuel_sources_read (line->profile, unmarked);

  g_autofree char *before_label = g_strndup (line->words, strcspn (line->words, "\"#"));
  g_auto (GStrv) words = g_strsplit_set (before_label, " \t", -1);
  const char *const *types = (const char *const *) words;

  return (GsFuelSources){ find_code (types, "starport-"), find_code (types, "atmosphere-"),
                          find_code (types, "hydrosphere-"),
                          g_strv_contains (types, "gas") ? 'G' : unmarked };
}

/* The first pass, since what bears on every cell may come after the cells. */
static gboolean
note_line (Reader *reader, GsMapperLine *line, GError **error)
{
  reader->is_star_map |= tells_of_stars (line);
  if (line->kind == GS_MAPPER_LINE_WORLD
      || (line->kind == GS_MAPPER_LINE_CELL && strstr (line->words, "gas") != NULL))
    reader->marks_gas_giants |= find_fuel (reader, line).gas_giants == 'G';
  if (line->kind == GS_MAPPER_LINE_CELL || line->kind == GS_MAPPER_LINE_WORLD)
    note_cell (reader, line);
  else if (line->kind == GS_MAPPER_LINE_INCLUDE)
    note_include (reader, g_strstrip (line->words));
  else if (line->kind == GS_MAPPER_LINE_OPTION)
    note_option (reader, g_strstrip (line->words));
  else if (line->kind == GS_MAPPER_LINE_OTHER)
    gs_lost_worlds_note (&reader->lost, line->words, reader->line);
  else if (line->kind == GS_MAPPER_LINE_COLOUR)
    {
      Type *type = find_type (reader, line->words, error);

      if (type == NULL)
        return FALSE;
      type->terrain.colour = line->colour;
    }
  return TRUE;
}

static gboolean
paint_cell (Reader *reader, GsCell cell, Type *type, GError **error)
{
  GsMap *map = reader->draft->map;
  const guint16 before = gs_layer_get (map->cells, cell);

  if (before != 0 && !gs_rank_replaces (type->rank, reader->ranks[before]))
    return TRUE;
  if (type->id == 0)
    {
      if (type->terrain.colour == G_MAXUINT32)
        type->terrain.colour = gs_palette_suggest_colour (map->terrains);
      type->id = gs_draft_ensure_terrain (reader->draft, &type->terrain, error);
      reader->ranks[type->id] = type->rank;
    }
  gs_layer_set (map->cells, cell, type->id);
  return type->id != 0;
}

/* Without a label, it is called "Large town 0312". */
static void
name_settlement (GsMap *map, GsCell cell, const Type *type)
{
  g_autofree char *label = gs_map_cell_to_text (map, cell);
  g_autofree char *words = g_strdelimit (g_strdup (type->terrain.name), "-", ' ');
  g_autofree char *name = g_strconcat (words, " ", label, NULL);

  *name = g_ascii_toupper (*name);
  if (gs_places_get (map->places, cell) == NULL)
    gs_places_set (map->places, cell, name);
}

/* Text Mapper's own library has "red", and others have "zone-red" or "red-zone". */
static gboolean
has_zone (const char *words, const char *colour)
{
  g_auto (GStrv) types = g_strsplit_set (words, " \t", -1);

  for (char **type = types; *type != NULL && **type != '#'; type++)
    if (g_str_equal (*type, colour)
        || (strstr (*type, "zone") != NULL && strstr (*type, colour) != NULL))
      return TRUE;
  return FALSE;
}

/* The types of a star map are symbols around a world, and say nothing about the going. */
static GsSpace
find_space (const GsMapperLine *line, gboolean has_label)
{
  if (line->kind == GS_MAPPER_LINE_WORLD)
    return gs_space_from_zone (line->zone);
  if (has_zone (line->words, "red"))
    return GS_SPACE_RED_ZONE;
  if (has_zone (line->words, "amber"))
    return GS_SPACE_AMBER_ZONE;
  if (*line->words == '\0' ? !has_label : g_str_equal (line->words, "empty"))
    return GS_SPACE_EMPTY;
  return GS_SPACE_WORLD;
}

static gboolean
paint_types (Reader *reader, GsCell cell, char *words, GError **error)
{
  Type untyped = { blank, GS_RANK_NONE };
  Type *best = &untyped;
  char *rest = NULL;

  /* The format has no comments here, but the words of one are types that draw nothing. */
  words[strcspn (words, "#")] = '\0';
  for (const char *word = strtok_r (words, " \t", &rest); word != NULL;
       word = strtok_r (NULL, " \t", &rest))
    {
      Type *type = find_type (reader, word, error);
      gboolean is_edge = FALSE;

      if (type == NULL
          || (reader->draft->map->grid == GS_GRID_SQUARE
              && !gs_mapper_lay_fitting (reader->draft, cell, word, &is_edge, error)))
        return FALSE;
      reader->has_fittings |=
          !is_edge && (type->rank == GS_RANK_FITTING || type->rank == GS_RANK_SIDE);
      if (type->rank == GS_RANK_SETTLEMENT)
        name_settlement (reader->draft->map, cell, type);
      if (gs_rank_replaces (type->rank, best->rank))
        best = type;
    }
  return paint_cell (reader, cell, best, error);
}

static gboolean
paint_line (Reader *reader, GsMapperLine *line, GError **error)
{
  GsMap *map = reader->draft->map;

  if ((line->kind != GS_MAPPER_LINE_CELL && line->kind != GS_MAPPER_LINE_WORLD)
      || line->level != reader->level)
    return TRUE;
  if (!gs_box_contains (map->bounds, line->cell)
      && !gs_map_set_bounds (map, gs_box_include (map->bounds, line->cell), error))
    return FALSE;

  g_autofree char *label =
      line->kind == GS_MAPPER_LINE_CELL ? gs_mapper_line_take_label (line) : g_strdup (line->words);
  g_autofree char *name = label != NULL ? gs_shorten_text (label) : NULL;

  if (name != NULL && !gs_is_placeholder_name (name, line->cell))
    gs_places_set (map->places, line->cell, name);
  if (!reader->is_star_map)
    return paint_types (reader, line->cell, line->words, error);

  const GsSpace space = find_space (line, label != NULL);
  const GsFuelSources fuel = find_fuel (reader, line);
  Type type = { *gs_space_get_terrain (space, &fuel, reader->draft->base->map),
                GS_RANK_NONE + space };

  return paint_cell (reader, line->cell, &type, error);
}

static gboolean
lay_path (Reader *reader, GsMapperLine *line, GError **error)
{
  return line->kind != GS_MAPPER_LINE_PATH || gs_mapper_paths_add (&reader->paths, line, error);
}

static gboolean
visit_lines (Reader *reader, const char *text, LineFunc func, GCancellable *cancellable,
             GError **error)
{
  g_auto (GsLines) lines = gs_lines_start (text);

  while (gs_lines_next (&lines))
    {
      GsMapperLine line = gs_mapper_line_read (lines.line->str);

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      reader->line = lines.number;
      if (!func (reader, &line, error))
        return gs_blame_line (error, lines.number);
    }
  return TRUE;
}

static gboolean
check_has_cells (const Reader *reader, GError **error)
{
  if (reader->has_cells)
    return TRUE;
  if (reader->include == NULL)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The map lists no cells"));
  return gs_fail (error, GS_ERROR_FORMAT,
                  _ ("The map lists no cells of its own, and “include %s” is never followed"),
                  reader->include);
}

static void
tell_what_is_left_out (const Reader *reader)
{
  GsOpenedMap *opened = reader->draft->opened;

  if (!reader->is_star_map)
    gs_opened_map_warn (opened,
                        _ ("Text Mapper has no costs, so they are guessed from the names."));
  gs_lost_worlds_report (&reader->lost, opened);
  if (reader->paths.n_left_out > 0)
    gs_opened_map_warn (opened,
                        ngettext ("%u path that is no road, trail or river is left out.",
                                  "%u paths that are no roads, trails or rivers are left out.",
                                  reader->paths.n_left_out),
                        reader->paths.n_left_out);
  if (reader->paths.n_off_map > 0)
    gs_opened_map_warn (opened,
                        ngettext ("%u path lies off the map, and is left out.",
                                  "%u paths lie off the map, and are left out.",
                                  reader->paths.n_off_map),
                        reader->paths.n_off_map);
  if (reader->has_fittings)
    gs_opened_map_warn (opened,
                        reader->draft->map->grid == GS_GRID_SQUARE
                            ? _ ("Slanting and curved walls, and whatever else takes part of a "
                                 "square, are left out.")
                            : _ ("Walls, doors and cliffs along the sides of cells are left out."));
  if (reader->has_other_levels)
    gs_opened_map_warn (opened, _ ("The map has several levels, and only level %d is read."),
                        (int) CLAMP (reader->level, G_MININT, G_MAXINT));
  if (reader->include != NULL)
    gs_opened_map_warn (opened, _ ("“include %s” is not followed."), reader->include);
  if (reader->has_options)
    gs_opened_map_warn (opened, _ ("The file has options that turn or shift the hexes. Check the "
                                   "stagger against the original."));
}

/* Only listed cells exist. */
static const GsTerrain *
choose_ground (const Reader *reader)
{
  const GsMap *map = reader->draft->map;

  if (gs_layer_count (map->cells) == gs_box_count (map->bounds))
    return &blank;
  return reader->is_dungeon ? &rock : &outside;
}

GsOpenedMap *
gs_text_mapper_read (const char *text, const GsMapSource *source, GError **error)
{
  g_autoptr (GsDraft) draft = gs_draft_new (source->base, GS_MAP_FORMAT_TEXT_MAPPER);
  g_auto (Reader) reader = { draft,
                             g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };

  gs_draft_use_printed_layout (draft);
  draft->opened->layout_is_guessed = TRUE;
  if (!visit_lines (&reader, text, note_line, source->cancellable, error)
      || !check_has_cells (&reader, error))
    return NULL;

  /* Paths take other steps on another grid. */
  if (source->keeps_grid)
    draft->map->grid = source->base->map->grid;
  reader.paths = (GsMapperPaths){ draft, reader.level };
  if (!visit_lines (&reader, text, paint_line, source->cancellable, error)
      || !visit_lines (&reader, text, lay_path, source->cancellable, error))
    return NULL;

  tell_what_is_left_out (&reader);
  return reader.is_star_map ? gs_space_finish (draft, error)
                            : gs_draft_finish (draft, choose_ground (&reader), error);
}
