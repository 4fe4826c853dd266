#include "config.h"

#include "ui/print/print-form.h"

#include "core/base/unit.h"
#include "core/points/pattern-figures.h"
#include "paint/paper/render.h"
#include "ui/print/print-inputs.h"

#define LARGEST_TEMPLATE_MM 2500

/* What would tell of something hidden. */
typedef enum
{
  TELLING_START = 1 << 0,
  TELLING_OTHERS = 1 << 1,    /* a waypoint or the target */
  TELLING_TERRITORY = 1 << 2, /* it is between such stops, or has lost a rival */
} Telling;

struct _GsPrintForm
{
  GtkBox parent_instance;

  GsForm *inputs;
  GsAnswer *answer;   /* NULL on the Coordinates page, */
  GsPattern *pattern; /* which has this, or else the reason why not */
  GError *pattern_error;
  GsBox view;
  GsPlaceTable *table; /* or NULL */
  GsFigure figure;
  gboolean shows_bands;
  Telling telling;
  GsScenario *blank;
};

G_DEFINE_FINAL_TYPE (GsPrintForm, gs_print_form, GTK_TYPE_BOX)

static void
request_blank (GsPrintForm *self, const GsPrintInputs *inputs, GsSubjectRequest *request)
{
  const GsPrintNumbering numbering = inputs->numbering;
  GsMap *map = self->blank->map;

  map->grid = inputs->grid == GS_PAPER_RECTANGLES ? GS_GRID_SQUARE : (GsGrid) inputs->grid;
  map->labels = numbering == GS_NUMBERING_LETTERS ? GS_LABELS_LETTERS : GS_LABELS_XXYY;
  if (numbering == GS_NUMBERING_XXYY || numbering == GS_NUMBERING_LETTERS)
    map->notation = GS_NOTATION_LABEL;
  else
    map->notation = numbering == GS_NUMBERING_AXIAL ? GS_NOTATION_AXIAL : GS_NOTATION_OFFSET;
  /* Labels count from 1, and on most printed maps it is the second column that is low. */
  map->stagger = map->notation == GS_NOTATION_LABEL ? GS_STAGGER_EVEN : GS_STAGGER_ODD;
  *request = (GsSubjectRequest){
    .scenario = self->blank,
    .block = GS_BOX_EMPTY,
    .shown = numbering != GS_NUMBERING_NONE ? GS_SHOW_LABELS : 0,
    .is_blank = TRUE,
  };
}

static GsHidden
get_hidden (const GsPrintInputs *inputs)
{
  return (inputs->secrets ? 0 : GS_HIDE_SECRETS)
         | (inputs->options.hides_names ? GS_HIDE_NAMES : 0);
}

static void
request_map (GsPrintForm *self, const GsPrintInputs *inputs, GsSubjectRequest *request)
{
  const gboolean shown[] = {
    inputs->labels,    inputs->legend, inputs->markers,
    inputs->route,     inputs->bands,  inputs->reach,
    inputs->sight,     inputs->rim,    inputs->paces && inputs->reach,
    inputs->territory,
  }; /* as in GsShown */

  *request = (GsSubjectRequest){
    .scenario = self->answer->scenario,
    .area = inputs->area ? &self->answer->question.area : NULL,
    .block = inputs->content == GS_CONTENT_VIEW ? self->view : GS_BOX_EMPTY,
    .turns = inputs->options.turns,
    .hidden = get_hidden (inputs),
    .table = inputs->table ? self->table : NULL,
    .figure = self->figure,
  };
  for (gsize bit = 0; bit < G_N_ELEMENTS (shown); bit++)
    request->shown |= shown[bit] ? 1U << bit : 0;
}

const char *
gs_print_form_read (GsPrintForm *self, GsPrintChoices *choices)
{
  g_return_val_if_fail (GS_IS_PRINT_FORM (self) && choices != NULL, NULL);

  const GsPrintInputs *inputs = gs_form_get (self->inputs);

  choices->options = inputs->options;
  choices->output = inputs->output;
  if (inputs->content == GS_CONTENT_PATTERN)
    choices->request = (GsSubjectRequest){ .scenario = self->blank, .pattern = self->pattern };
  else
    (inputs->content == GS_CONTENT_BLANK ? request_blank : request_map) (self, inputs,
                                                                         &choices->request);
  if (inputs->content == GS_CONTENT_PATTERN && self->pattern == NULL)
    return self->pattern_error->message;
  return gs_form_model_get_problem (GS_FORM_MODEL (self->inputs), NULL);
}

void
gs_print_form_set_output (GsPrintForm *self, GsOutput output)
{
  const GsPrintInputs *inputs = gs_form_get (self->inputs);

  if (output != inputs->output)
    gs_form_set_text (self->inputs, "format", gs_output_choices[output].word);
}

void
gs_print_form_remember (GsPrintForm *self)
{
  gs_print_inputs_remember (self->inputs);
}

static void
show (GsPrintForm *self, const char *key, gboolean is_shown)
{
  gs_form_set_text (self->inputs, key, is_shown ? "true" : "false");
}

static gboolean
is_territory_telling (const GsScenario *scenario, GsHidden hidden, gboolean has_telling_stops)
{
  g_autoptr (GsScenario) handout = gs_scenario_copy (scenario);

  gs_map_hide (handout->map, hidden);

  const GsRivals ticked = gs_rivals_list_ticked (handout);
  g_autoptr (GArray) rivals = gs_rivals_find (&ticked, handout, NULL);

  return rivals == NULL
         || (has_telling_stops && ticked.count == 0 && !g_array_index (rivals, GsRival, 0).is_team);
}

static Telling
find_telling (GsPrintForm *self)
{
  const GsScenario *scenario = self->answer->scenario;
  const GsHidden hidden = get_hidden (gs_form_get (self->inputs));
  Telling telling = 0;

  for (guint i = 0; i < scenario->stops->len; i++)
    if (gs_map_hides_place (scenario->map, hidden, g_array_index (scenario->stops, GsCell, i)))
      telling |= i == 0 ? TELLING_START : TELLING_OTHERS;
  if (self->answer->territory != NULL && is_territory_telling (scenario, hidden, telling != 0))
    telling |= TELLING_TERRITORY;
  return telling;
}

/* The stops that the area takes its place or its direction from. */
static Telling
find_stops_of_area (const GsArea *area)
{
  if (gs_area_is_aimed (area) && !area->own.has_aim)
    return TELLING_START | TELLING_OTHERS;
  if (area->place == GS_AREA_ON_TARGET)
    return TELLING_OTHERS;
  return area->place == GS_AREA_ON_CELL && area->own.has_cell ? 0 : TELLING_START;
}

/* A marker goes where its piece does, so it would tell where that is hidden. Of what is on screen,
 * all that is drawn from such a marker is switched off. */
static void
follow_overlays (GsPrintForm *self)
{
  const GsAnswer *answer = self->answer;
  const gboolean shows_start = !(self->telling & TELLING_START);
  const gboolean shows_stops = !(self->telling & (TELLING_START | TELLING_OTHERS));

  show (self, "markers", shows_stops);
  show (self, "route", shows_stops && answer->route != NULL);
  show (self, "sight", shows_stops && answer->sight != NULL);
  show (self, "territory", !(self->telling & TELLING_TERRITORY) && answer->territory != NULL);
  show (self, "bands", shows_start && self->shows_bands);
  show (self, "reach", shows_start && answer->reach != NULL);
  show (self, "area", !(self->telling & find_stops_of_area (&answer->question.area)));
}

static void
on_inputs_changed (GsPrintForm *self)
{
  const Telling telling = find_telling (self);

  if (telling == self->telling)
    return;
  self->telling = telling;
  follow_overlays (self);
}

/* Starts from what is on screen. */
static void
follow_screen (GsPrintForm *self, const GsPageContents *contents)
{
  const GsAnswer *answer = contents->answer;
  const GsMap *map = answer->scenario->map;
  g_autofree char *turns = g_strdup_printf ("%" G_GINT64_FORMAT, answer->question.turns);

  self->answer = gs_answer_ref (contents->answer);
  self->table = contents->table != NULL ? gs_place_table_ref (contents->table) : NULL;
  self->figure = contents->figure;
  self->view = gs_box_grow (gs_viewport_cover (contents->viewport, gs_map_get_tiling (map)), -1);
  if (gs_map_is_bounded (map))
    self->view = gs_box_intersect (self->view, map->bounds);

  /* Without paint, a map's extent says little about what is wanted. */
  if (!gs_map_is_bounded (map) && !gs_map_has_artwork (map))
    gs_form_set_text (self->inputs, "content", "view");
  gs_form_set_text (self->inputs, "grid", gs_paper_grid_choices[map->grid].word);
  show (self, "paces", answer->pace_reaches != NULL);
  if (answer->reach != NULL)
    gs_form_set_text (self->inputs, "turns", turns);

  self->shows_bands = contents->shows_bands;
  self->telling = find_telling (self);
  follow_overlays (self);
  g_signal_connect_object (self->inputs, "notify::owner", G_CALLBACK (on_inputs_changed), self,
                           G_CONNECT_SWAPPED);
}

/* A part is wanted at its true size, but the plan of a field is not. */
static void
follow_pattern (GsPrintForm *self, const GsPointGrid *grid)
{
  GsAmount largest = GS_WHOLE (LARGEST_TEMPLATE_MM);

  self->pattern = gs_pattern_new (grid, NULL, &self->pattern_error);
  if (self->pattern == NULL)
    return;

  const GsPoint size = gs_pattern_measure (self->pattern).size;

  gs_unit_convert (largest, "mm", grid->unit, &largest);
  show (self, "fit-pattern", fmax (size.x, size.y) > gs_amount_to_double (largest));
}

GsPrintForm *
gs_print_form_new (const GsPageContents *contents, gboolean is_for_printer)
{
  g_return_val_if_fail (contents != NULL, NULL);

  const GsAnswer *answer = contents->answer;
  GsPrintForm *self = g_object_new (GS_TYPE_PRINT_FORM, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 12, NULL);

  self->inputs = gs_print_inputs_new (answer, contents->table != NULL, is_for_printer);
  if (answer != NULL)
    follow_screen (self, contents);
  else
    follow_pattern (self, contents->grid);
  gs_print_inputs_add_rows (self->inputs, GTK_BOX (self));
  return self;
}

GsForm *
gs_print_form_get_inputs (GsPrintForm *self)
{
  g_return_val_if_fail (GS_IS_PRINT_FORM (self), NULL);

  return self->inputs;
}

static void
gs_print_form_finalize (GObject *object)
{
  GsPrintForm *self = GS_PRINT_FORM (object);

  g_clear_pointer (&self->answer, gs_answer_unref);
  g_clear_pointer (&self->pattern, gs_pattern_unref);
  g_clear_error (&self->pattern_error);
  g_clear_pointer (&self->table, gs_place_table_unref);
  gs_scenario_free (self->blank);
  g_object_unref (self->inputs);
  G_OBJECT_CLASS (gs_print_form_parent_class)->finalize (object);
}

static void
gs_print_form_class_init (GsPrintFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_print_form_finalize;
}

static void
gs_print_form_init (GsPrintForm *self)
{
  self->blank = gs_scenario_new ();
}
