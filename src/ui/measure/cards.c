#include "config.h"

#include "ui/measure/cards.h"

#include "core/answer/card.h"
#include "core/answer/caught-text.h"
#include "core/base/words.h"
#include "core/map/option.h"
#include "ui/measure/narrator.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/speech.h"
#include "ui/widgets/split-view.h"

#include <glib/gi18n.h>

#define MAX_NAMES 12

struct _GsMeasureCards
{
  GsAnswers *answers;
  GsCardRow *row;
  GsCard *results[GS_N_RESULTS];
  GsCard *area; /* these two are NULL until the Area tool is first taken up */
  GsCard *pieces;

  GString *words; /* all that the area's two say */
  char *spoken;
  guint timer;
};

static void
show_sidebar (GtkWidget *card)
{
  g_object_set (gtk_widget_get_ancestor (card, GS_TYPE_SPLIT_VIEW), "show-sidebar", TRUE, NULL);
}

static GsCard *
add_area_card (GsCardRow *row, const char *title)
{
  GsCard *card = gs_card_row_add (row, title);

  g_signal_connect (card, "activate", G_CALLBACK (show_sidebar), NULL);
  return g_object_ref (card);
}

GsMeasureCards *
gs_measure_cards_new (GsCardRow *row, GsAnswers *answers)
{
  g_return_val_if_fail (GS_IS_CARD_ROW (row) && GS_IS_ANSWERS (answers), NULL);

  GsMeasureCards *self = g_new0 (GsMeasureCards, 1);

  self->answers = answers;
  self->row = row;
  for (GsResult result = 0; result < GS_N_RESULTS; result++)
    self->results[result] = gs_card_row_add (row, gs_result_get_title (result));
  gtk_widget_set_hexpand (GTK_WIDGET (self->results[GS_RESULT_MOVEMENT]), TRUE);
  self->words = g_string_new (NULL);
  return self;
}

void
gs_measure_cards_free (GsMeasureCards *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->area);
  g_clear_object (&self->pieces);
  g_string_free (self->words, TRUE);
  g_free (self->spoken);
  g_free (self);
}

GsCard *
gs_measure_cards_get (GsMeasureCards *self, GsResult result)
{
  g_return_val_if_fail (self != NULL && result < GS_N_RESULTS, NULL);

  return self->results[result];
}

static void
show_result (GsMeasureCards *self, GsResult result)
{
  const GsAnswer *answer = gs_answers_get_answer_for (self->answers, result);
  g_auto (GsResultText) text =
      gs_result_describe (result, gs_answers_get_scenario_for (self->answers, result), answer);
  g_autofree char *caveats = gs_result_describe_caveats (result, answer);

  gs_card_set_caveat (self->results[result], caveats);
  if (gs_document_get_problem (gs_answers_get_document (self->answers), NULL) != NULL)
    gs_card_show_nothing (self->results[result]);
  else
    gs_card_show (self->results[result], text.value, text.working, text.remark);
}

static void
show_results (GsMeasureCards *self, gboolean are_shown)
{
  const GsScenario *scenario = gs_document_get_scenario (gs_answers_get_document (self->answers));
  guint n_cards = 0;

  for (GsResult result = 0; result < GS_N_RESULTS; result++)
    {
      const gboolean applies = gs_result_applies (result, scenario);

      gtk_widget_set_visible (GTK_WIDGET (self->results[result]), are_shown && applies);
      if (are_shown && applies)
        show_result (self, result);
      n_cards +=
          result == GS_RESULT_SIGHT ? (scenario->map->hidden_cards & 1 << result) == 0 : applies;
    }

  /* The Sight card comes with the first wall that is drawn. */
  gs_card_row_keep_room (self->row, n_cards);
}

/* @working and @warning may be NULL. */
static void
show_card (GsMeasureCards *self, GsCard *card, const char *headline, const char *working,
           const char *warning)
{
  const char *const parts[] = { headline, working, warning };

  gs_set_style (GTK_WIDGET (card), "warns", warning != NULL);
  gs_card_set_caveat (card, warning != NULL ? warning : "");
  gs_card_show (card, headline, working != NULL ? working : "", "");
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (self->words, "%s. ", parts[i]);
}

/* "47 squares at 12,4" */
static char *
describe_cells (const GsScene *scene)
{
  const GsAreaPlacement *own = &scene->area_shape->own;
  const GsAreaPose *pose = scene->area_pose;
  const GsCell aim = own->has_aim ? own->aim : gs_stops_get_target (scene->scenario->stops);
  g_autofree char *cell = gs_map_cell_to_display (scene->map, pose->is_aimed ? aim : pose->cell);
  g_autofree char *count =
      gs_cells_to_display (gs_map_get_tiling (scene->map),
                           GS_WHOLE (gs_layer_count (scene->cells[GS_OVERLAY_AREA])), NULL);

  /* Translators: a number of cells, and the coordinates of one. */
  return g_strdup_printf (pose->is_aimed ? _ ("%s, aimed at %s") : _ ("%s, placed at %s"), count,
                          cell);
}

static void
show_found (GsMeasureCards *self, const GsScene *scene, const char *name)
{
  g_auto (GsCaughtText) text = gs_caught_describe (scene, MAX_NAMES);
  g_autoptr (GArray) caught = gs_area_list_pieces (scene->map, scene->area_shape, scene->area_pose,
                                                   scene->cells[GS_OVERLAY_AREA], GS_AREA_CAUGHT);
  g_autofree char *cells = describe_cells (scene);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u piece", "%u pieces", caught->len), caught->len);

  show_card (self, self->area, name, cells, text.unseen);
  if (text.caught != NULL)
    show_card (self, self->pieces, count, text.caught, text.allies);
}

static void
speak (gpointer data)
{
  GsMeasureCards *self = data;

  self->timer = 0;
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->area))
      || g_strcmp0 (self->spoken, self->words->str) == 0)
    return;
  g_free (self->spoken);
  self->spoken = g_strdup (self->words->str);
  gs_announce (GTK_WIDGET (self->area), self->spoken);
}

static void
show_area (GsMeasureCards *self, gboolean are_shown)
{
  const GsScene scene = gs_answers_get_scene (self->answers);
  const gboolean is_pending = gs_answers_is_overlay_pending (self->answers);

  gtk_widget_set_visible (GTK_WIDGET (self->area), are_shown);
  gtk_widget_set_visible (GTK_WIDGET (self->pieces),
                          are_shown && gs_places_count_pieces (scene.map->places) > 0);
  g_clear_handle_id (&self->timer, g_source_remove);
  if (!are_shown)
    return;

  g_autofree char *name = gs_area_to_display (scene.scenario);

  g_string_truncate (self->words, 0);
  gs_card_show_nothing (self->pieces);
  if (scene.cells[GS_OVERLAY_AREA] != NULL)
    show_found (self, &scene, name);
  else if (gs_area_is_lifted (&scene.scenario->overlays.area))
    show_card (self, self->area, name, _ ("Not placed"), NULL);
  else
    show_card (self, self->area, name, is_pending ? "…" : NULL,
               gs_answers_get_overlay_problem (self->answers));
  if (!is_pending)
    self->timer = g_timeout_add_once (GS_NARRATOR_SETTLE_MS, speak, self);
}

void
gs_measure_cards_refresh (GsMeasureCards *self, gboolean is_for_area)
{
  g_return_if_fail (self != NULL);

  show_results (self, !is_for_area);
  if (is_for_area && self->area == NULL)
    {
      self->area = add_area_card (self->row, _ ("Area of Effect"));
      self->pieces = add_area_card (self->row, _ ("Pieces Inside"));
    }
  if (self->area != NULL)
    show_area (self, is_for_area);
}
