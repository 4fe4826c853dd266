#include "config.h"

#include "io/import/text-mapper.h"

#include "core/error.h"
#include "io/import/draft.h"
#include "io/import/guess.h"
#include "io/import/lines.h"
#include "io/import/text-mapper-line.h"
#include "io/store/text-decode.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_TYPES 100000 /* that are remembered; most never become a terrain */

/* Of a cell's types, the one that says most about the going is its terrain. */
typedef enum
{
  RANK_NONE,
  RANK_FITTING, /* door-n */
  RANK_COLOUR,  /* light-green */
  RANK_UNKNOWN, /* castle */
  RANK_GROUND,  /* sand */
  RANK_COSTLY,  /* forest */
} Rank;

typedef struct
{
  GsTerrain terrain;
  Rank rank;
  guint16 id; /* 0 until a cell has it */
} Type;

typedef struct
{
  GsDraft *draft;
  GHashTable *types; /* word -> Type */
  Rank ranks[GS_MAX_TERRAINS + 1];
  GString *label;
  char *include; /* the first */
  gint64 level;  /* the one that is read: the nearest to the ground floor */
  gboolean has_cells;
  gboolean has_other_levels;
  gboolean has_worlds;
  gboolean has_fittings;
  gboolean has_options;
  guint n_paths;
} Reader;

typedef gboolean (*LineFunc) (Reader *reader, GsMapperLine *line, GError **error);

static const GsTerrain blank = { NC_ ("name", "Empty"), 0xf4f6ec, { 1, 1 } };
static const GsTerrain world = { NC_ ("name", "World"), 0xa9cdea, { 1, 1 } };
static const GsTerrain outside = { NC_ ("name", "Off the map"), 0xdeddda, { 1, 1 }, TRUE };

/* A row of numbers can begin like a cell line, and so can a title with a year in it. */
static gboolean
is_convincing (GsMapperLine *line, GString *label)
{
  if (line->kind == GS_MAPPER_LINE_CELL)
    {
      gs_mapper_line_split (line, label);
      g_strstrip (line->words);
      return !g_ascii_isdigit (*line->words) && strpbrk (line->words, ",;") == NULL;
    }
  return line->kind == GS_MAPPER_LINE_WORLD || line->kind == GS_MAPPER_LINE_PATH
         || line->kind == GS_MAPPER_LINE_COLOUR || line->kind == GS_MAPPER_LINE_INCLUDE;
}

gboolean
gs_text_mapper_recognise (const char *text)
{
  g_auto (GsLines) lines = gs_lines_start (text);
  g_autoptr (GString) label = g_string_new (NULL);
  gssize balance = 0;

  while (gs_lines_next (&lines))
    {
      const gboolean has_separator = strpbrk (lines.line->str, ",;\t") != NULL;
      GsMapperLine line = gs_mapper_line_read (lines.line->str);

      if (is_convincing (&line, label))
        balance++;
      else if (line.kind == GS_MAPPER_LINE_OTHER || line.kind == GS_MAPPER_LINE_CELL)
        balance -= has_separator;
    }
  return balance > 0;
}

static gboolean
find_colour (const char *word, guint32 *colour)
{
  static const GsTerrain colours[] = {
    { "white", 0xfafafa },  { "grey", 0xc8c8c8 },   { "gray", 0xc8c8c8 },     { "black", 0x777777 },
    { "green", 0xb5d9a5 },  { "blue", 0xa9c4ea },   { "red", 0xe3a19b },      { "brown", 0xc4a88c },
    { "yellow", 0xeee5a0 }, { "orange", 0xefc392 }, { "poisoned", 0xc3b1d1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (colours); i++)
    if (g_str_equal (word, colours[i].name))
      {
        *colour = colours[i].colour;
        return TRUE;
      }
  return FALSE;
}

static Rank
guess_type (GsTerrain *terrain, const GsPalette *known)
{
  static const char *const sides[] = { "n", "e", "s", "w", "ne", "se", "sw", "nw", NULL };
  const char *dash = strrchr (terrain->name, '-');
  const char *last_word = dash != NULL ? dash + 1 : terrain->name;

  if (dash != NULL && g_strv_contains (sides, last_word))
    return RANK_FITTING;
  if (!gs_terrain_guess (terrain, known))
    return find_colour (last_word, &terrain->colour) ? RANK_COLOUR : RANK_UNKNOWN;
  return !terrain->blocks_movement && gs_amount_equal (terrain->cost, GS_WHOLE (1)) ? RANK_GROUND
                                                                                    : RANK_COSTLY;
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
  type->rank = guess_type (&type->terrain, reader->draft->base->terrains);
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
  reader->has_worlds |= line->kind == GS_MAPPER_LINE_WORLD;
}

static void
note_include (Reader *reader, const char *name)
{
  if (reader->include == NULL)
    reader->include = gs_shorten_text (name);
  if (g_str_has_suffix (name, "gridmapper.txt") || g_str_has_suffix (name, "square.txt"))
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

/* The first pass, since what bears on every cell may come after the cells. */
static gboolean
survey_line (Reader *reader, GsMapperLine *line, GError **error)
{
  if (line->kind == GS_MAPPER_LINE_CELL || line->kind == GS_MAPPER_LINE_WORLD)
    note_cell (reader, line);
  else if (line->kind == GS_MAPPER_LINE_PATH)
    reader->n_paths++;
  else if (line->kind == GS_MAPPER_LINE_INCLUDE)
    note_include (reader, g_strstrip (line->words));
  else if (line->kind == GS_MAPPER_LINE_OPTION)
    note_option (reader, g_strstrip (line->words));
  else if (line->kind == GS_MAPPER_LINE_COLOUR)
    {
      Type *type = find_type (reader, line->words, error);

      if (type == NULL)
        return FALSE;
      type->terrain.colour = line->colour;
    }
  return TRUE;
}

/* What is painted last is on top, so among costly types that one counts; otherwise the first. */
static gboolean
outranks (Rank later, Rank earlier)
{
  return later > earlier || later == RANK_COSTLY;
}

static gboolean
paint_cell (Reader *reader, GsCell cell, Type *type, GError **error)
{
  GsMap *map = reader->draft->map;
  const guint16 before = gs_layer_get (map->cells, cell);

  if (before != 0 && !outranks (type->rank, reader->ranks[before]))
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

static gboolean
paint_types (Reader *reader, GsCell cell, char *words, GError **error)
{
  Type untyped = { blank, RANK_NONE };
  Type *best = &untyped;
  char *rest = NULL;

  /* The format has no comments here, but the words of one are types that draw nothing. */
  words[strcspn (words, "#")] = '\0';
  for (const char *word = strtok_r (words, " \t", &rest); word != NULL;
       word = strtok_r (NULL, " \t", &rest))
    {
      Type *type = find_type (reader, word, error);

      if (type == NULL)
        return FALSE;
      reader->has_fittings |= type->rank == RANK_FITTING;
      if (outranks (type->rank, best->rank))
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

  if (line->kind == GS_MAPPER_LINE_CELL)
    gs_mapper_line_split (line, reader->label);

  g_autofree char *name = line->label != NULL ? gs_shorten_text (line->label) : NULL;

  if (name != NULL && *name != '\0')
    gs_places_set (map->places, line->cell, name);
  if (line->kind == GS_MAPPER_LINE_WORLD)
    return paint_cell (reader, line->cell, &(Type){ world, RANK_GROUND }, error);
  return paint_types (reader, line->cell, line->words, error);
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

  gs_opened_map_warn (opened, _ ("Text Mapper has no costs, so they are guessed from the names."));
  if (reader->n_paths > 0)
    gs_opened_map_warn (opened,
                        ngettext ("%u path, such as a road or a river, is left out.",
                                  "%u paths, such as roads and rivers, are left out.",
                                  reader->n_paths),
                        reader->n_paths);
  if (reader->has_fittings)
    gs_opened_map_warn (opened, _ ("Walls and doors along the sides of cells are left out."));
  if (reader->has_other_levels)
    gs_opened_map_warn (opened, _ ("The map has several levels, and only level %d is read."),
                        (int) CLAMP (reader->level, G_MININT, G_MAXINT));
  if (reader->include != NULL)
    gs_opened_map_warn (opened, _ ("“include %s” is not followed."), reader->include);
  if (reader->has_options)
    gs_opened_map_warn (opened, _ ("The file has options that turn or shift the hexes. Check the "
                                   "stagger against the original."));
}

GsOpenedMap *
gs_text_mapper_read (const char *text, const GsMapSource *source, GError **error)
{
  g_autoptr (GsDraft) draft = gs_draft_new (source->base, GS_MAP_FORMAT_TEXT_MAPPER);
  g_autoptr (GHashTable) types = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GString) label = g_string_new (NULL);
  Reader reader = { .draft = draft, .types = types, .label = label };
  GsOpenedMap *opened = NULL;

  gs_draft_use_printed_layout (draft);
  draft->opened->layout_is_guessed = TRUE;
  if (visit_lines (&reader, text, survey_line, source->cancellable, error)
      && check_has_cells (&reader, error)
      && visit_lines (&reader, text, paint_line, source->cancellable, error))
    {
      /* Only listed cells exist; but between the worlds of a star map there is open space. */
      const gboolean has_holes =
          gs_layer_count (draft->map->cells) < gs_box_count (draft->map->bounds);

      tell_what_is_left_out (&reader);
      opened = gs_draft_finish (draft, has_holes && !reader.has_worlds ? &outside : &blank, error);
    }
  g_free (reader.include);
  return opened;
}
