#include "config.h"

#include "ui/print/print-form.h"

#include "core/base/unit.h"
#include "core/points/pattern-figures.h"
#include "paint/paper/render.h"
#include "ui/print/print-inputs.h"

#define LARGEST_TEMPLATE_MM 2500

struct _GsPrintForm
{
  GtkBox parent_instance;

  GsForm *inputs;
  GsAnswer *answer;   /* NULL on the Coordinates page, */
  GsPattern *pattern; /* which has this, or else the reason why not */
  GError *pattern_error;
  GsBox view;
  GsPlaceTable *table; /* or NULL */
  GsShown betrayers;   /* of what is on screen, those that would point at something hidden */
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

static void
request_map (GsPrintForm *self, const GsPrintInputs *inputs, GsSubjectRequest *request)
{
  *request = (GsSubjectRequest){
    .scenario = self->answer->scenario,
    .block = inputs->content == GS_CONTENT_VIEW ? self->view : GS_BOX_EMPTY,
    .shown = inputs->options.shown,
    .turns = inputs->options.turns,
    .hidden = gs_paper_options_get_hidden (&inputs->options),
    .table = self->table,
  };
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

static GsShown
find_betrayers (GsPrintForm *self)
{
  const GsPrintInputs *inputs = gs_form_get (self->inputs);

  return gs_scenario_find_betrayers (self->answer->scenario, self->answer->scene.shown,
                                     gs_paper_options_get_hidden (&inputs->options));
}

/* Switches on the markers and overlays that are on screen, but for those that betray. */
static void
follow_overlays (GsPrintForm *self)
{
  const GsShown shown = self->answer->scene.shown & ~self->betrayers;

  show (self, "markers", (shown & GS_SHOW_MARKERS) != 0);
  for (GsOverlay overlay = 0; overlay < GS_N_OVERLAYS; overlay++)
    show (self, gs_shown_choices[overlay].word, (shown & GS_SHOW (overlay)) != 0);
}

static void
on_inputs_changed (GsPrintForm *self)
{
  const GsShown betrayers = find_betrayers (self);

  if (betrayers == self->betrayers)
    return;
  self->betrayers = betrayers;
  follow_overlays (self);
}

/* Starts from what is on screen. */
static void
follow_screen (GsPrintForm *self, const GsPageContents *contents)
{
  const GsAnswer *answer = contents->answer;
  const GsMap *map = answer->scenario->map;
  g_autofree char *turns =
      g_strdup_printf ("%" G_GINT64_FORMAT, answer->scenario->overlays.reach_turns);

  self->answer = gs_answer_ref (contents->answer);
  self->table = contents->table != NULL ? gs_place_table_ref (contents->table) : NULL;
  self->view = gs_box_grow (gs_viewport_cover (contents->viewport, gs_map_get_tiling (map)), -1);
  if (gs_map_is_bounded (map))
    self->view = gs_box_intersect (self->view, map->bounds);

  /* Without paint, a map's extent says little about what is wanted. */
  if (!gs_map_is_bounded (map) && !gs_map_has_artwork (map))
    gs_form_set_text (self->inputs, "content", "view");
  gs_form_set_text (self->inputs, "grid", gs_paper_grid_choices[map->grid].word);
  show (self, "paces", answer->scene.paces != NULL);
  if (answer->scene.reach != NULL)
    gs_form_set_text (self->inputs, "turns", turns);

  self->betrayers = find_betrayers (self);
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
