#include "config.h"

#include "io/export/map-source.h"

#include "core/answer/halt-text.h"
#include "core/answer/working-text.h"
#include "core/base/unit.h"
#include "core/map/handout.h"
#include "core/map/option.h"
#include "core/points/edge-paths.h"

#include <glib/gi18n.h>

const GsChoice gs_part_choices[] = {
  { "view", N_ ("In View") },      { "map", N_ ("Whole Map") }, { "route", N_ ("Route") },
  { "bands", N_ ("Range Bands") }, GS_OVERLAY_CHOICES,          { NULL },
};

gboolean
gs_scene_has_part (const GsScene *scene, int part)
{
  g_return_val_if_fail (scene != NULL, FALSE);

  const int overlay = part - GS_PART_FIRST_OVERLAY;

  if (overlay == GS_OVERLAY_ROUTE)
    return scene->route != NULL && scene->route->cells != NULL;
  return overlay < 0 || (gs_overlay_table[overlay].is_exported && scene->cells[overlay] != NULL);
}

static gboolean
is_in_view (const GsTiling *tiling, GsBox strip, GsPoint view_min, GsPoint view_max)
{
  GsPoint min, max;

  gs_tiling_measure_box (tiling, strip, &min, &max);
  return max.x > view_min.x && min.x < view_max.x && max.y > view_min.y && min.y < view_max.y;
}

GsBox
gs_map_find_view (const GsMap *map, GsPoint min, GsPoint max)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  GsBox box = gs_tiling_cover (tiling, min, max);

  while (!gs_box_is_empty (box))
    {
      const GsCell top_right = { box.last.column, box.first.row };
      const GsCell bottom_left = { box.first.column, box.last.row };

      if (!is_in_view (tiling, (GsBox){ box.first, top_right }, min, max))
        box.first.row++;
      else if (!is_in_view (tiling, (GsBox){ bottom_left, box.last }, min, max))
        box.last.row--;
      else if (!is_in_view (tiling, (GsBox){ box.first, bottom_left }, min, max))
        box.first.column++;
      else if (!is_in_view (tiling, (GsBox){ top_right, box.last }, min, max))
        box.last.column--;
      else
        break;
    }
  return gs_map_clip (map, box);
}

typedef struct
{
  GsExportSource source;
  GsAnswer *answer;
  const GsRoute *route; /* if that is the part; its cells are then listed in its order */
  GsLayer *route_cells;
  const GsReach *reach;  /* likewise */
  GsAmount cell_size;    /* in the unit of the export */
  guint piece_fields;    /* a bit for each line of gs_place_fields that has a column */
  GArray *bands;         /* of the start */
  gboolean has_halts;    /* of the route: a turn that was cut short */
  gboolean passes_under; /* a deck */
  gboolean has_covered_places;
  gboolean has_secrets;
} MapSource;

/* One pass over the cells. */
typedef struct
{
  const MapSource *self;
  GsRecordFunc func;
  gpointer user_data;
  GsRecord record;
  guint turn;       /* the position in the route's itinerary */
  GPtrArray *texts; /* those that were made for the record */
  GString *covered; /* likewise: the places under the top name */
} Pass;

/* With NULL the field is empty. */
static void
add_text (GsRecord *record, const char *name, const char *text)
{
  gs_record_add (record, name, text != NULL ? GS_FIELD_TEXT : GS_FIELD_EMPTY)->text = text;
}

static void
add_notations (GsRecord *record, GsNumbering numbering, GsCell cell)
{
  static const char *const names[][3] = {
    [GS_NOTATION_AXIAL] = { "q", "r" },
    [GS_NOTATION_CUBE] = { "cube_x", "cube_y", "cube_z" },
    [GS_NOTATION_OFFSET] = { "column", "row" },
    [GS_NOTATION_DOUBLED] = { "doubled_column", "doubled_row" },
  };

  for (numbering.notation = 0; numbering.notation < G_N_ELEMENTS (names); numbering.notation++)
    if (gs_notation_applies (numbering.notation, numbering.tiling))
      {
        gint64 numbers[3];
        const int count = gs_cell_to_numbers (&numbering, cell, numbers);

        for (int i = 0; i < count; i++)
          gs_record_add (record, names[numbering.notation][i], GS_FIELD_WHOLE)->whole = numbers[i];
      }
}

static void
add_facts (GsRecord *record, const MapSource *self, GsCell cell, const GsPlace *place)
{
  const GsScenario *scenario = self->answer->scenario;
  const GsMap *map = scenario->map;
  const GsAmount distance = gs_map_distance (map, gs_stops_get_start (scenario->stops), cell);
  const GsTerrain *terrain = gs_map_get_terrain (map, cell);

  gs_record_add (record, "distance", GS_FIELD_AMOUNT)->amount = distance;
  gs_record_add (record, "map_distance", GS_FIELD_AMOUNT)->amount =
      gs_amount_multiply (distance, self->cell_size);
  add_text (record, "band", gs_bands_get_name (self->bands, gs_bands_find (self->bands, distance)));
  add_text (record, "terrain", terrain->name);
  gs_record_add (record, "cost", terrain->blocks_movement ? GS_FIELD_EMPTY : GS_FIELD_AMOUNT)
      ->amount = terrain->cost;
  add_text (record, "name", place != NULL ? place->name : NULL);
  record->title = terrain->name;
}

/* Like its name, they are given in the piece's own cell. @place may be NULL. */
static void
add_piece (GsRecord *record, const GsPlace *place, guint fields, GPtrArray *texts)
{
  for (const GsSetting *setting = gs_place_fields; setting->key != NULL; setting++)
    if (setting->applies != NULL && (fields & 1U << (setting - gs_place_fields)) != 0)
      {
        GsRecordField *field = gs_record_add (record, setting->key, GS_FIELD_EMPTY);

        if (place == NULL || !setting->applies (place))
          continue;
        g_ptr_array_add (texts, gs_setting_get (setting, place));
        field->text = texts->pdata[texts->len - 1];
        field->kind = *field->text != '\0' ? GS_FIELD_TEXT : GS_FIELD_EMPTY;
        if (setting->kind == GS_SETTING_COUNT)
          *field = (GsRecordField){ setting->key, GS_FIELD_WHOLE,
                                    .whole = GS_SETTING_FIELD (int, setting, place) };
      }
}

/* The columns that only some maps have. A cell's first record also tells of the mere places under
 * @own, which may be NULL. */
static void
add_stack (Pass *pass, const GsPlaces *places, const GsPlace *own)
{
  GString *covered = g_string_truncate (pass->covered, 0);
  const gboolean is_top = own != NULL && !pass->record.is_repeat;
  const GsPlace *place = NULL;
  gboolean is_secret = own != NULL && own->is_secret;

  for (guint depth = 1; is_top && (place = gs_places_lookup_at (places, own->cell, depth)) != NULL;
       depth++)
    if (!gs_place_is_piece (place))
      {
        is_secret |= place->is_secret;
        g_string_append_printf (covered, "%s%s", covered->len > 0 ? "; " : "", place->name);
      }
  if (pass->self->has_covered_places)
    add_text (&pass->record, "stands_on", covered->len > 0 ? covered->str : NULL);
  if (pass->self->has_secrets)
    add_text (&pass->record, "secret", is_secret ? "true" : NULL);
}

/* How the cell at @step of @route is entered. The piece in a cell has the column "facing". */
static void
add_stride (GsRecord *record, const MapSource *self, gint64 step)
{
  const GsRoute *route = self->route;
  const GsStride stride = step > 0 ? g_array_index (route->strides, GsStride, step - 1)
                                   : (GsStride){ .facing = route->first_facing };

  if (route->first_facing != GS_FACING_ANY)
    {
      add_text (record, "route_facing", gs_facing_choices[stride.facing].word);
      gs_record_add (record, "sides_turned", GS_FIELD_WHOLE)->whole = stride.sides_turned;
      add_text (record, "backward", stride.is_backward ? "true" : NULL);
    }
  if (self->passes_under)
    add_text (record, "under", stride.is_under ? "true" : NULL);
}

static void
add_step (Pass *pass)
{
  const GArray *itinerary = pass->self->route->itinerary;
  const gint64 step = pass->record.position;

  while (pass->turn + 1 < itinerary->len
         && g_array_index (itinerary, GsTurn, pass->turn).last_step < step)
    pass->turn++;

  const GsTurn *turn = step > 0 ? &g_array_index (itinerary, GsTurn, pass->turn) : &(GsTurn){ 0 };

  gs_record_add (&pass->record, "step", GS_FIELD_WHOLE)->whole = step;
  gs_record_add (&pass->record, "turns", GS_FIELD_AMOUNT)->amount = GS_WHOLE (turn->number);
  add_stride (&pass->record, pass->self, step);
  if (pass->self->has_halts)
    add_text (&pass->record, "stopped_by",
              turn->last_step == step
                  ? gs_halt_get_name (turn->halt, pass->self->answer->scenario->map)
                  : NULL);
}

static void
add_reach (GsRecord *record, const GsReach *reach, GsCell cell)
{
  GsRecordField *cost = gs_record_add (record, "total_cost", GS_FIELD_AMOUNT);
  GsRecordField *turns = gs_record_add (record, "turns", GS_FIELD_WHOLE);

  gs_reach_lookup (reach, cell, &cost->amount, &turns->whole);
}

/* Hands on the record of @cell with @place, which may be NULL. */
static gboolean
visit_place (Pass *pass, GsCell cell, const GsPlace *place)
{
  const MapSource *self = pass->self;
  const GsTiling *tiling = self->source.cells.tiling;
  const GsMap *map = self->answer->scenario->map;
  GsNumbering numbering = gs_map_get_numbering (map);
  GsRecord *record = &pass->record;

  numbering.notation = GS_NOTATION_LABEL;

  g_autofree char *label = gs_cell_to_text (&numbering, cell);

  g_ptr_array_set_size (pass->texts, 0);
  record->n_fields = 0;
  add_notations (record, numbering, cell);
  gs_record_add (record, "label", GS_FIELD_LABEL)->text = label;
  record->n_leading = record->n_fields;
  add_facts (record, self, cell, place);
  if (self->route != NULL)
    add_step (pass);
  if (self->reach != NULL)
    add_reach (record, self->reach, cell);
  if (gs_layer_count (map->levels) > 0)
    gs_record_add (record, "level", GS_FIELD_WHOLE)->whole = gs_map_get_level (map, cell);
  if (gs_places_count_pieces (map->places) > 0)
    add_piece (record, place, self->piece_fields, pass->texts);
  add_stack (pass, map->places, place);

  if (self->source.list == GS_LIST_OUTLINES)
    record->n_points = gs_frame_place_outline (&self->source.frame, tiling, cell, record->points);
  else
    record->points[0] = gs_frame_place (&self->source.frame, tiling->centre (tiling, cell));
  return pass->func (record, pass->user_data);
}

/* A record has the columns of one piece, so the cell is repeated for each further one. */
static gboolean
visit_cell (GsCell cell, gpointer user_data)
{
  Pass *pass = user_data;
  const GsPlaces *places = pass->self->answer->scenario->map->places;
  const GsPlace *place = gs_places_lookup (places, cell);
  guint depth = 0;

  do
    {
      pass->record.is_repeat = depth > 0;
      if (!visit_place (pass, cell, place))
        return FALSE;
      place = place != NULL ? gs_places_lookup_at (places, cell, ++depth) : NULL;
    }
  while (place != NULL && gs_place_is_piece (place));
  pass->record.position++;
  return TRUE;
}

static gboolean
visit_corners (GsCell cell, gpointer user_data)
{
  Pass *pass = user_data;
  const GsExportSource *source = &pass->self->source;
  const GsTiling *tiling = source->cells.tiling;

  for (int corner = 0; corner < tiling->n_sides; corner++)
    if (gs_cell_set_owns_corner (&source->cells, cell, corner))
      {
        pass->record.points[0] =
            gs_frame_place (&source->frame, tiling->corner (tiling, cell, corner));
        if (!pass->func (&pass->record, pass->user_data))
          return FALSE;
      }
  pass->record.position++;
  return TRUE;
}

static void
map_foreach (const GsExportSource *source, GsRecordFunc func, gpointer user_data)
{
  const MapSource *self = (const MapSource *) source;
  const GsRoute *route = self->route;
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) covered = g_string_new (NULL);
  Pass pass = { self, func, user_data, { .n_points = 1 }, 0, texts, covered };

  if (source->list == GS_LIST_VERTICES)
    gs_cell_set_foreach (&source->cells, GS_ORDER_READING, visit_corners, &pass);
  else if (route == NULL)
    gs_cell_set_foreach (&source->cells, GS_ORDER_READING, visit_cell, &pass);
  else
    for (guint i = 0; i < route->cells->len; i++)
      if (!visit_cell (g_array_index (route->cells, GsCell, i), &pass))
        break;
}

static void
map_free (GsExportSource *source)
{
  MapSource *self = (MapSource *) source;

  gs_answer_unref (self->answer);
  g_array_unref (self->bands);
  g_clear_pointer (&self->route_cells, gs_layer_free);
  g_free (self);
}

/* Finds what the names on @map call for: further columns, and a byte-order mark. */
static void
survey_names (MapSource *self, const GsMap *map)
{
  static const char *const always[] = { "team", "size", "altitude", "pace", NULL };
  g_autoptr (GArray) places = gs_places_list (map->places);
  gboolean is_ascii = TRUE;

  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    is_ascii &= g_str_is_ascii (gs_palette_get (map->terrains, id)->name);
  for (guint i = 0; i < map->bands->len; i++)
    is_ascii &= g_str_is_ascii (g_array_index (map->bands, GsBand, i).name);
  for (guint i = 0; i < places->len; i++)
    {
      const GsPlace *place = &g_array_index (places, GsPlace, i);

      self->has_covered_places |=
          !gs_place_is_piece (place) && gs_places_find_depth (map->places, place) > 0;
      is_ascii &= g_str_is_ascii (place->name);
      for (const GsSetting *setting = gs_place_fields; setting->key != NULL; setting++)
        {
          g_autofree char *text = gs_setting_get (setting, place);

          is_ascii &= g_str_is_ascii (text);
          if (g_strv_contains (always, setting->key)
              || (place->team != NULL && !g_str_equal (text, setting->fallback)))
            self->piece_fields |= 1U << (setting - gs_place_fields);
        }
    }
  self->source.has_non_ascii_text = !is_ascii;
}

/* Finds the further columns that @route calls for. */
static void
survey_route (MapSource *self, const GsRoute *route, const GsMap *map)
{
  for (guint i = 0; i < route->strides->len; i++)
    self->passes_under |= g_array_index (route->strides, GsStride, i).is_under;
  for (guint i = 0; i < route->itinerary->len; i++)
    {
      const char *cause = gs_halt_get_name (g_array_index (route->itinerary, GsTurn, i).halt, map);

      self->has_halts |= cause != NULL;
      self->source.has_non_ascii_text |= cause != NULL && !g_str_is_ascii (cause);
    }
}

static GsWide
count_points (GsListKind list, const GsTiling *tiling, GsWide n_cells)
{
  if (list == GS_LIST_VERTICES)
    return n_cells * (tiling->n_sides - 2) / 2;
  return list == GS_LIST_OUTLINES ? n_cells * tiling->n_sides : n_cells;
}

static GsLayer *
gather_cells (const GArray *cells)
{
  GsLayer *layer = gs_layer_new ();

  for (guint i = 0; i < cells->len; i++)
    gs_layer_set (layer, g_array_index (cells, GsCell, i), 1);
  return layer;
}

static GsCellSet
find_cells (const GsScene *scene, const GsMapRequest *request, const GsLayer *route_cells)
{
  const GsTiling *tiling = gs_map_get_tiling (scene->map);

  if (request->part == GS_PART_VIEW)
    return (GsCellSet){ tiling, request->view };
  if (request->part == GS_PART_MAP)
    return (GsCellSet){ tiling, gs_scenario_get_extent (scene->scenario) };

  const GsLayer *members =
      route_cells != NULL ? route_cells : scene->cells[request->part - GS_PART_FIRST_OVERLAY];

  return (GsCellSet){ tiling, gs_layer_get_extent (members), members };
}

GsExportSource *
gs_export_source_new_for_map (GsAnswer *answer, const GsMapRequest *request, GError **error)
{
  const GsScene *scene = &answer->scene;
  const GsMap *map = scene->map;
  const GsRoute *route = request->part == GS_PART_OF (GS_OVERLAY_ROUTE) ? scene->route : NULL;
  g_autoptr (GsLayer) route_cells = route != NULL ? gather_cells (route->cells) : NULL;
  const GsCellSet cells = find_cells (scene, request, route_cells);
  const gint64 n_cells = route != NULL ? route->cells->len : gs_cell_set_count (&cells);
  const GsWide n_points = count_points (request->list, cells.tiling, n_cells);
  GsAmount cell_size;

  if (n_cells == 0)
    {
      gs_fail (error, GS_ERROR_VALUE, _ ("There are no cells to export"));
      return NULL;
    }
  if (!gs_point_count_check (n_points, error))
    return NULL;
  if (!gs_unit_convert (map->cell_size, map->unit, request->unit, &cell_size))
    g_return_val_if_reached (NULL);

  MapSource *self = g_new0 (MapSource, 1);
  const double size = gs_amount_to_double (cell_size);
  const GsPoint step = cells.tiling->lattice_unit;

  self->answer = gs_answer_ref (answer);
  self->route = route;
  self->route_cells = g_steal_pointer (&route_cells);
  self->reach = request->part == GS_PART_OF (GS_OVERLAY_REACH) ? scene->reach : NULL;
  self->cell_size = cell_size;
  self->bands = gs_map_dup_bands (map, gs_stops_get_start (scene->scenario->stops));
  self->has_secrets = gs_map_has_secrets (map);
  self->source = (GsExportSource){
    .grid = gs_settings_find (gs_scenario_settings, "grid")->choices[map->grid].word,
    .unit = g_intern_string (request->unit),
    .list = request->list,
    .y_axis = request->y_axis,
    .decimals = request->decimals,
    .cells = cells,
    .frame = { .steps = { 1, 1 },
               .length = { step.x * size, step.y * (request->y_axis == GS_Y_UP ? -size : size) } },
    .cell_size = size,
    .n_positions = n_cells,
    .n_points = (gint64) n_points,
    .foreach = map_foreach,
    .free = map_free,
  };
  survey_names (self, map);
  if (route != NULL)
    survey_route (self, route, map);
  gs_frame_measure_box (&self->source.frame, cells.tiling, cells.box, &self->source.min,
                        &self->source.max);
  return &self->source;
}
