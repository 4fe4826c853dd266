#include "paint/paper/subject.h"

#include "core/answer/move.h"
#include "core/map/map-compare.h"
#include "core/map/pieces.h"
#include "paint/map/key.h"
#include "paint/map/overlays.h"

static void
clear (gpointer data)
{
  GsSubject *self = data;

  g_clear_pointer (&self->pattern, gs_pattern_unref);
  g_clear_pointer (&self->table, gs_place_table_unref);
  g_array_unref (self->legend);
  gs_wording_clear (&self->words[FALSE]);
  gs_wording_clear (&self->words[TRUE]);
  gs_answer_unref (self->answer);
  gs_answer_unref (self->move);
  gs_map_free (self->block);
  g_clear_pointer (&self->pyramid, gs_pyramid_release);
}

GsSubject *
gs_subject_ref (GsSubject *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
gs_subject_unref (GsSubject *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/* Between the markers of two pieces, cover is told even where its lines are not drawn; but a
 * picture of an area is not about that. */
static gboolean
tells_cover (GsShown shown, const GsScenario *scenario)
{
  const GsMap *map = scenario->map;

  return shown & GS_SHOW_MARKERS && !(shown & GS_SHOW (GS_OVERLAY_AREA)) && gs_map_gives_cover (map)
         && gs_map_find_piece (map, gs_stops_get_start (scenario->stops)) != NULL
         && gs_map_find_piece (map, gs_stops_get_target (scenario->stops)) != NULL;
}

/* A hidden piece or door changes the figures between the places that stay, too, so only a table of
 * the handout itself can be @known. Another keeps the window's order. Short of two places there is
 * none. */
static GsQuestion
ask_for (const GsSubjectRequest *request, const GsScenario *handout, const GsPlaceTable *known)
{
  GsShown shown = request->shown;
  g_autoptr (GArray) places =
      shown & GS_SHOW_TABLE && known == NULL ? gs_scenario_list_table_places (handout) : NULL;

  if (shown & GS_SHOW_PACES)
    shown |= GS_SHOW (GS_OVERLAY_REACH);
  if (shown & GS_SHOW (GS_OVERLAY_SIGHT) || tells_cover (shown, handout))
    shown |= GS_SHOW_LINE;
  if (places == NULL || places->len < 2)
    shown &= ~GS_SHOW_TABLE;
  return (GsQuestion){ shown, request->block, .groups_teams = request->table != NULL };
}

/* Markers that are not drawn do not widen an endless map: they may stand on something hidden. */
static GsBox
find_block (const GsSubjectRequest *request, const GsAnswer *answer)
{
  if (!gs_box_is_empty (request->block))
    return request->block;

  const gboolean is_bare =
      !gs_map_has_artwork (request->scenario->map) && !(request->hidden & GS_HIDE_NAMES);

  if (is_bare
      || request->shown
             & (GS_SHOW_MARKERS | GS_SHOW (GS_OVERLAY_SIGHT) | GS_SHOW (GS_OVERLAY_BANDS)))
    return gs_answer_get_extent (answer);

  const GsBox artwork = gs_map_get_extent (answer->scenario->map);
  const GsCell inside = gs_box_is_empty (artwork) ? (GsCell){ 0, 0 } : artwork.first;
  g_autoptr (GArray) stops = gs_stops_new (inside, inside);
  GsScenario scenario = *answer->scenario;
  GsAnswer without_stops = *answer;

  scenario.stops = stops;
  without_stops.scenario = &scenario;
  return gs_answer_get_extent (&without_stops);
}

static GArray *
list_legend (const GsScene *scene, GsMover mover)
{
  if (!(scene->shown & GS_SHOW_LEGEND))
    return g_array_new (FALSE, FALSE, sizeof (GsKeyEntry));

  GArray *entries = gs_key_list (scene->map, &mover);

  gs_overlays_add_to_key (scene, entries);
  return entries;
}

/* The answer whose route is drawn. A piece that is hidden has made no move. */
static GsAnswer *
answer_move (const GsSubjectRequest *request, GsAnswer *answer, GCancellable *cancellable)
{
  if (request->move == NULL || !(request->shown & GS_SHOW_ROUTE))
    return gs_answer_ref (answer);

  g_autoptr (GsScenario) handout = gs_scenario_copy (request->move);

  gs_map_hide (handout->map, request->hidden);
  if (!gs_place_is (gs_scenario_find_start_piece (handout),
                    gs_scenario_find_start_piece (request->move)))
    return gs_answer_ref (answer);

  g_autoptr (GsScenario) prepared = gs_move_prepare (handout);

  return gs_answer_new (prepared, &(GsQuestion){ GS_SHOW_ROUTE, GS_BOX_EMPTY }, NULL, cancellable);
}

static void
show_move (GsSubject *self, const GsSubjectRequest *request)
{
  self->scene.route = self->move->scene.route;
  self->scene.ghost = gs_scenario_find_start_piece (self->move->scenario);
  if (gs_box_is_empty (request->block))
    self->block->bounds = gs_box_union (self->block->bounds, gs_answer_get_extent (self->move));
}

GsSubject *
gs_subject_new (const GsSubjectRequest *request, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (request != NULL && request->scenario != NULL, NULL);

  GBytes *picture = request->scenario->map->picture.file;
  g_autoptr (GsPyramid) pyramid =
      picture != NULL ? gs_pyramid_obtain (picture, cancellable, error) : NULL;
  g_autoptr (GsScenario) handout = gs_scenario_copy (request->scenario);

  if (picture != NULL && pyramid == NULL)
    return NULL;
  gs_map_hide (handout->map, request->hidden);
  handout->overlays.reach_turns = request->turns;

  GsPlaceTable *table = request->shown & GS_SHOW_TABLE && request->table != NULL
                                && gs_map_equal (handout->map, request->scenario->map)
                            ? request->table
                            : NULL;
  const GsQuestion question = ask_for (request, handout, table);
  g_autoptr (GsAnswer) answer = gs_answer_new (handout, &question, NULL, cancellable);

  if (!gs_answer_check (answer, error))
    return NULL;

  g_autoptr (GsAnswer) move = answer_move (request, answer, cancellable);

  if (!gs_answer_check (move, error))
    return NULL;
  if (table == NULL)
    table = answer->table;

  GsSubject *self = g_atomic_rc_box_new0 (GsSubject);

  self->answer = gs_answer_ref (answer);
  self->move = gs_answer_ref (move);
  self->pyramid = g_steal_pointer (&pyramid);
  self->block = gs_map_copy (answer->scenario->map);
  self->block->bounds = find_block (request, answer);
  self->scene = answer->scene;
  self->scene.map = self->block;
  if (move != answer)
    show_move (self, request);
  if (!(request->shown & GS_SHOW (GS_OVERLAY_SIGHT)))
    {
      self->scene.sight = NULL;
      self->scene.cover = NULL;
    }
  self->is_blank = request->is_blank;
  self->pattern = request->pattern != NULL ? gs_pattern_ref (request->pattern) : NULL;
  self->table = table != NULL ? gs_place_table_ref (table) : NULL;
  self->legend = list_legend (&self->scene, gs_answer_get_mover (answer));
  for (int is_for_file = FALSE; is_for_file <= TRUE; is_for_file++)
    self->words[is_for_file] = gs_wording_make (answer, move, is_for_file);
  return self;
}

GsBox
gs_subject_choose_block (const GsScenario *scenario, gboolean is_blank, gint64 columns, gint64 rows)
{
  const GsMap *map = scenario->map;
  const GsNumbering numbering = gs_map_get_numbering (map);
  const gint64 from = numbering.notation == GS_NOTATION_LABEL;
  GsCell first =
      gs_numbering_flip (&numbering, (GsCell){ from, map->rows_up ? from + rows - 1 : from });

  if (gs_map_is_bounded (map) || (!is_blank && gs_map_has_artwork (map)))
    first = gs_scenario_get_extent (scenario).first;

  const GsBox block = { first, { first.column + columns - 1, first.row + rows - 1 } };

  return is_blank ? block : gs_map_clip (map, block);
}
