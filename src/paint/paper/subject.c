#include "paint/paper/subject.h"

#include "core/answer/overlay-table.h"
#include "core/map/map-compare.h"
#include "paint/picture/pyramid.h"

typedef struct
{
  GsSubject subject;
  GsAnswer *answer;
  GsMap *block;       /* the answer's map, cut to what is drawn */
  GsPyramid *pyramid; /* of its picture, which the painter then finds decoded; or NULL */
} Owner;

static void
clear_owner (gpointer data)
{
  Owner *self = data;

  gs_answer_unref (self->answer);
  gs_map_free (self->block);
  g_clear_pointer (&self->pyramid, gs_pyramid_release);
  g_clear_pointer (&self->subject.pattern, gs_pattern_unref);
  g_clear_pointer (&self->subject.table, gs_place_table_unref);
}

GsSubject *
gs_subject_ref (GsSubject *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
gs_subject_unref (GsSubject *self)
{
  g_atomic_rc_box_release_full (self, clear_owner);
}

static GsQuestion
ask_for (const GsSubjectRequest *request, const GsScenario *handout)
{
  const GsShown shown = request->shown;

  return (GsQuestion){
    .asked = (shown & GS_SHOW_ROUTE ? GS_ASK_ROUTE : 0) | (shown & GS_SHOW_REACH ? GS_ASK_REACH : 0)
             | (shown & GS_SHOW_PACES ? GS_ASK_REACH | GS_ASK_PACE_REACHES : 0)
             | (shown & GS_SHOW_SIGHT ? GS_ASK_SIGHT | GS_ASK_HIDDEN : 0)
             | (shown & GS_SHOW_TERRITORY ? GS_ASK_TERRITORY : 0)
             | (request->area != NULL ? GS_ASK_AREA : 0),
    .turns = request->turns,
    .area = request->area != NULL ? *request->area : (GsArea){ 0 },
    .block = request->block,
    .rivals = request->rivals.count > 0 ? request->rivals : gs_rivals_list_ticked (handout),
  };
}

/* A hidden piece or door changes the figures between the places that stay, too. Short of two of
 * those there is no table. */
static gboolean
find_table (const GsSubjectRequest *request, const GsScenario *handout, GCancellable *cancellable,
            GsPlaceTable **table, GError **error)
{
  if (request->table == NULL)
    return TRUE;

  g_autoptr (GArray) cells = gs_scenario_list_table_cells (handout);
  const GsMover *mover = request->figure != GS_FIGURE_DISTANCE ? handout->mover : NULL;

  if (gs_map_equal (handout->map, request->scenario->map))
    *table = gs_place_table_ref (request->table);
  else if (cells->len >= 2)
    *table = gs_place_table_new (handout->map, mover, cells, cancellable, NULL, NULL, error);
  else
    return TRUE;
  return *table != NULL;
}

/* Markers that are not drawn do not widen an endless map: they may stand on something hidden. */
static GsBox
find_block (const GsSubjectRequest *request, const GsAnswer *answer)
{
  if (!gs_box_is_empty (request->block))
    return request->block;

  const gboolean is_bare =
      !gs_map_has_artwork (request->scenario->map) && !(request->hidden & GS_HIDE_NAMES);

  if (is_bare || request->shown & (GS_SHOW_MARKERS | GS_SHOW_SIGHT | GS_SHOW_BANDS))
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

GsSubject *
gs_subject_new (const GsSubjectRequest *request, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (request != NULL && request->scenario != NULL, NULL);

  GBytes *picture = request->scenario->map->picture.file;
  g_autoptr (GsPyramid) pyramid =
      picture != NULL ? gs_pyramid_obtain_whole (picture, cancellable, error) : NULL;
  g_autoptr (GsScenario) handout = gs_scenario_copy (request->scenario);

  if (picture != NULL && pyramid == NULL)
    return NULL;
  gs_map_hide (handout->map, request->hidden);

  const GsQuestion question = ask_for (request, handout);
  g_autoptr (GsAnswer) answer = gs_answer_new (handout, &question, NULL, cancellable);
  GsPlaceTable *table = NULL;

  if (!gs_answer_check (answer, error)
      || !find_table (request, handout, cancellable, &table, error))
    return NULL;

  Owner *self = g_atomic_rc_box_new0 (Owner);

  self->answer = gs_answer_ref (answer);
  self->pyramid = g_steal_pointer (&pyramid);
  self->block = gs_map_copy (answer->scenario->map);
  self->block->bounds = find_block (request, answer);
  self->subject = (GsSubject){
    .scene = { .map = self->block,
               .scenario = answer->scenario,
               .show_rim = (request->shown & GS_SHOW_RIM) != 0,
               .show_labels = (request->shown & GS_SHOW_LABELS) != 0,
               .show_markers = (request->shown & GS_SHOW_MARKERS) != 0,
               .show_bands = (request->shown & GS_SHOW_BANDS) != 0 },
    .shows_legend = (request->shown & GS_SHOW_LEGEND) != 0,
    .is_blank = request->is_blank,
    .pattern = request->pattern != NULL ? gs_pattern_ref (request->pattern) : NULL,
    .table = table,
    .figure = request->figure,
  };
  gs_answer_add_to_scene (answer, question.asked, &self->subject.scene);
  return &self->subject;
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

  return gs_map_is_bounded (map) && !is_blank ? gs_box_intersect (block, map->bounds) : block;
}
