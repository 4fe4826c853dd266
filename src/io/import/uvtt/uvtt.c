#include "config.h"

#include "io/import/uvtt/uvtt.h"

#include "core/base/error.h"
#include "core/map/option.h"
#include "io/base/json-load.h"
#include "io/base/json-members.h"
#include "io/base/pixels.h"
#include "io/base/text-decode.h"
#include "io/import/uvtt/snap.h"

#include <glib/gi18n.h>
#include <string.h>

#define TELLING_KEY "\"pixels_per_grid\""
#define FAR_AWAY 1e9
#define MAX_STRETCH 0.02
#define LONGEST_PATH 1024

/* Nothing in a file says window, but Dungeondraft makes its windows this long. */
#define SHORTEST_WINDOW 0.74
#define LONGEST_WINDOW 0.79

/* A door is about a cell long. Dungeon Alchemist has open portals of up to seven. */
#define SHORTEST_DOOR 0.85
#define LONGEST_DOOR 1.5

/* Walls end with the picture, so a way would lead round them through a cell whose centre is off it.
 * A last row or column is kept only if this much of it shows. */
#define LEAST_PART_OF_CELL 0.6

/* Dungeon Alchemist writes each wall as a line of two points, and a map has many. */
#define FEWEST_MAGNIFIED_STROKES 8

#define MAX_MAGNIFICATION 1.08
#define MAGNIFICATION_STEPS 400
#define LINE_TOLERANCE 0.05
#define MAX_STROKES_WEIGHED 20000

typedef struct
{
  const char *text;
  json_t *top;
  GsDraft *draft;
  GsPoint origin;
  GsPoint size;
  double pixels_per_cell;
  GArray *strokes;
  gboolean has_polylines;
} Reader;

gboolean
gs_uvtt_recognise (const char *head, const char *text)
{
  g_return_val_if_fail (head != NULL && text != NULL, FALSE);

  return head[strspn (head, " \t\n")] == '{'
         && (strstr (text, TELLING_KEY) != NULL || strstr (head, "\"line_of_sight\"") != NULL
             || (strstr (head, "\"resolution\"") != NULL && strstr (head, "\"map_size\"") != NULL));
}

/* Names the line of a member of the top object, or of its @entry, counting from 1, unless that is
 * 0. Jansson keeps no lines. */
static gboolean
blame (const Reader *reader, const char *key, gsize entry, GError **error)
{
  g_autofree char *quoted = g_strdup_printf ("\"%s\"", key);
  const char *token = reader->text;
  int depth = 0;

  for (; *token != '\0' && !(depth == 1 && g_str_has_prefix (token, quoted));
       token = gs_json_skip_token (token))
    depth += (*token == '[' || *token == '{') - (*token == ']' || *token == '}');
  for (; *token != '\0' && entry > 0; token = gs_json_skip_token (token))
    {
      depth += (*token == '[' || *token == '{') - (*token == ']' || *token == '}');
      entry -= depth == 2 && (*token == '[' || *token == ',');
    }
  token += strspn (token, " \t\n");
  return gs_blame_line (error, *token != '\0' ? gs_text_find_line (reader->text, token) : 1);
}

static gboolean
read_point (json_t *node, GsPoint *point, GError **error)
{
  const json_t *x = json_object_get (node, "x"), *y = json_object_get (node, "y");

  if (!json_is_number (x) || !json_is_number (y))
    return gs_fail (error, GS_ERROR_FORMAT, _ ("A point needs the numbers “x” and “y”"));
  *point = (GsPoint){ json_number_value (x), json_number_value (y) };
  return (fabs (point->x) <= FAR_AWAY && fabs (point->y) <= FAR_AWAY)
         || gs_fail (error, GS_ERROR_LIMIT,
                     _ ("The map reaches past the limit of 1,000,000,000 steps from the origin"));
}

static gboolean
read_size (Reader *reader, json_t *size, GError **error)
{
  if (!read_point (size, &reader->size, error))
    return FALSE;
  if (reader->size.x < 1 || reader->size.y < 1)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("The width and the height must be 1 or more"));

  const GsCell last = { (gint64) (reader->size.x - LEAST_PART_OF_CELL),
                        (gint64) (reader->size.y - LEAST_PART_OF_CELL) };

  return gs_map_set_bounds (reader->draft->map, (GsBox){ { 0, 0 }, last }, error);
}

static gboolean
read_resolution (Reader *reader, GError **error)
{
  json_t *resolution = json_object_get (reader->top, "resolution");
  json_t *origin = json_object_get (resolution, "map_origin");

  reader->pixels_per_cell = json_number_value (json_object_get (resolution, "pixels_per_grid"));
  if (!gs_member_require (reader->top, "resolution", error))
    return gs_blame_line (error, 1);
  if (!read_size (reader, json_object_get (resolution, "map_size"), error))
    return gs_member_blame (error, "map_size") || blame (reader, "resolution", 0, error);
  if (origin != NULL && !json_is_null (origin) && !read_point (origin, &reader->origin, error))
    return gs_member_blame (error, "map_origin") || blame (reader, "resolution", 0, error);
  return TRUE;
}

/* The outline of an obstacle is closed. */
static gboolean
read_polyline (Reader *reader, json_t *points, GsBarrierKind kind, GError **error)
{
  const gsize count = json_array_size (points);
  GsStroke stroke = { .kind = kind };

  if (!json_is_array (points))
    return gs_fail (error, GS_ERROR_FORMAT, _ ("This must be a list of points"));

  reader->has_polylines |= kind == GS_BARRIER_WALL && count > 2;
  for (gsize i = 0; i < count + (kind == GS_BARRIER_OBSTACLE && count > 2); i++)
    {
      stroke.from = stroke.to;
      if (!read_point (json_array_get (points, i % count), &stroke.to, error))
        return FALSE;
      stroke.to = (GsPoint){ stroke.to.x - reader->origin.x, stroke.to.y - reader->origin.y };
      if (i > 0)
        g_array_append_val (reader->strokes, stroke);
    }
  return TRUE;
}

static GsBarrierKind
classify_portal (double length, gboolean is_closed)
{
  if (is_closed)
    return length >= SHORTEST_WINDOW && length <= LONGEST_WINDOW ? GS_BARRIER_CLOSED_WINDOW
                                                                 : GS_BARRIER_DOOR;
  return length >= SHORTEST_DOOR && length <= LONGEST_DOOR ? GS_BARRIER_OPEN_DOOR
                                                           : GS_BARRIER_WINDOW;
}

static gboolean
read_portal (Reader *reader, json_t *portal, GError **error)
{
  json_t *ends = json_object_get (portal, "bounds");
  gboolean is_closed = TRUE;

  if (json_array_size (ends) != 2)
    return gs_fail (error, GS_ERROR_FORMAT, _ ("A door or a window needs two points as “bounds”"));
  if (!gs_member_get_flag (portal, "closed", &is_closed, error)
      || !read_polyline (reader, ends, GS_BARRIER_DOOR, error))
    return FALSE;

  GsStroke *stroke = &g_array_index (reader->strokes, GsStroke, reader->strokes->len - 1);

  stroke->kind = classify_portal (gs_point_distance (stroke->from, stroke->to), is_closed);
  return TRUE;
}

static gboolean
read_list (Reader *reader, const char *key, GsBarrierKind kind, GError **error)
{
  const json_t *list = json_object_get (reader->top, key);

  if (list != NULL && !json_is_null (list) && !json_is_array (list))
    return gs_fail (error, GS_ERROR_FORMAT, _ ("This must be a list"))
           || gs_member_blame (error, key) || blame (reader, key, 0, error);

  for (gsize i = 0; i < json_array_size (list); i++)
    if (kind == GS_BARRIER_DOOR ? !read_portal (reader, json_array_get (list, i), error)
                                : !read_polyline (reader, json_array_get (list, i), kind, error))
      return gs_member_blame (error, key) || blame (reader, key, i + 1, error);
  return TRUE;
}

/* 1 for a line that @factor brings onto the grid, falling to 0 at the tolerance. */
static double
weigh_line (double from, double to, double centre, double factor)
{
  const double line = centre + ((from + to) / 2 - centre) / factor;

  if (fabs (to - from) > LINE_TOLERANCE)
    return 0;
  return fmax (1 - fabs (line - round (line)) / LINE_TOLERANCE, 0);
}

static double
weigh_factor (const GArray *strokes, GsPoint centre, double factor)
{
  double fitting = 0, whole = 0;

  for (guint i = 0; i < MIN (strokes->len, MAX_STROKES_WEIGHED); i++)
    {
      const GsStroke *stroke = &g_array_index (strokes, GsStroke, i);
      const double length = gs_point_distance (stroke->from, stroke->to);

      whole += length;
      fitting += length
                 * fmax (weigh_line (stroke->from.x, stroke->to.x, centre.x, factor),
                         weigh_line (stroke->from.y, stroke->to.y, centre.y, factor));
    }
  return whole > 0 ? fitting / whole : 0;
}

/* By how much the GsStrokes were magnified about @centre, going by the grid lines; or 1. */
static double
find_magnification (const GArray *strokes, GsPoint centre)
{
  /* Some factor will always fit a few lines by chance. */
  double best = 1, most = fmax (2 * weigh_factor (strokes, centre, 1), 0.25);

  for (int i = 1; i <= MAGNIFICATION_STEPS; i++)
    {
      const double factor = 1 + (MAX_MAGNIFICATION - 1) * i / MAGNIFICATION_STEPS;
      const double weight = weigh_factor (strokes, centre, factor);

      if (weight > most)
        {
          most = weight;
          best = factor;
        }
    }
  return best;
}

/* Dungeon Alchemist's walls are those that its camera sees from above: the tops of them. */
static void
undo_magnification (Reader *reader)
{
  const GsPoint centre = { reader->size.x / 2, reader->size.y / 2 };

  if (reader->has_polylines || reader->strokes->len < FEWEST_MAGNIFIED_STROKES)
    return;

  const double factor = find_magnification (reader->strokes, centre);

  if (factor == 1)
    return;
  for (guint i = 0; i < reader->strokes->len; i++)
    {
      GsStroke *stroke = &g_array_index (reader->strokes, GsStroke, i);

      stroke->from = gs_point_between (centre, stroke->from, 1 / factor);
      stroke->to = gs_point_between (centre, stroke->to, 1 / factor);
    }
  gs_opened_map_warn (reader->draft->opened,
                      _ ("The walls were drawn %.1f%% too large for the grid, and were shrunk."),
                      100 * (factor - 1));
}

static void
lay_picture (const Reader *reader, GsPicture *picture)
{
  GsPoint scale = { reader->size.x / picture->width, reader->size.y / picture->height };

  if (fabs (scale.x / scale.y - 1) > MAX_STRETCH)
    {
      scale.x = scale.y = reader->pixels_per_cell >= 1 && reader->pixels_per_cell <= GS_MAX_PIXELS
                              ? 1 / reader->pixels_per_cell
                              : scale.x;
      gs_opened_map_warn (reader->draft->opened,
                          _ ("The picture is not the shape of the map. Check that it lines up."));
    }
  picture->placement = (GsTransform){ .xx = scale.x, .yy = scale.y, .x0 = -0.5, .y0 = -0.5 };
}

/* The walls are worth having without it. */
static void
read_picture (const Reader *reader, GCancellable *cancellable)
{
  GsOpenedMap *opened = reader->draft->opened;
  const char *text = json_string_value (json_object_get (reader->top, "image"));
  g_autoptr (GError) error = NULL;
  gsize size = 0;

  if (text != NULL && g_str_has_prefix (text, "data:"))
    text += strcspn (text, ",");
  if (text == NULL || *text == '\0' || (strlen (text) < LONGEST_PATH && strchr (text, '.') != NULL))
    {
      gs_opened_map_warn (opened, _ ("The file has no picture in it."));
      return;
    }

  guchar *data = g_base64_decode (text, &size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);

  if (gs_picture_read (bytes, &reader->draft->map->picture, cancellable, &error))
    lay_picture (reader, &reader->draft->map->picture);
  else
    {
      blame (reader, "image", 0, &error);
      /* Translators: the cause follows. */
      gs_opened_map_warn (opened, _ ("The picture is left out. %s"), error->message);
    }
}

GsOpenedMap *
gs_uvtt_read (const char *text, const GsMapSource *source, GError **error)
{
  g_return_val_if_fail (text != NULL && source != NULL, NULL);

  g_autoptr (json_t) top = gs_json_load_text (text, error);

  if (top == NULL || gs_node_get_object (top, error) == NULL)
    return NULL;

  g_autoptr (GsDraft) draft = gs_draft_new (source->base, GS_MAP_FORMAT_UVTT);
  g_autoptr (GArray) strokes = g_array_new (FALSE, FALSE, sizeof (GsStroke));
  Reader reader = { text, top, draft, .strokes = strokes };

  /* The file has no length for a cell, and that of another kind of grid would not suit. */
  if (draft->map->grid != GS_GRID_SQUARE)
    gs_scenario_set_option (draft->scenario, "size", "5 ft", NULL);
  draft->map->grid = GS_GRID_SQUARE;

  if (!gs_draft_keep_terrains (draft, error) || !read_resolution (&reader, error)
      || !read_list (&reader, "line_of_sight", GS_BARRIER_WALL, error)
      || !read_list (&reader, "portals", GS_BARRIER_DOOR, error)
      || !read_list (&reader, "objects_line_of_sight", GS_BARRIER_OBSTACLE, error))
    return NULL;

  undo_magnification (&reader);
  if (!gs_snap_strokes (draft, strokes, source->cancellable, error))
    return NULL;
  read_picture (&reader, source->cancellable);
  if (g_cancellable_set_error_if_cancelled (source->cancellable, error))
    return NULL;
  return gs_draft_finish (draft, NULL, error);
}
