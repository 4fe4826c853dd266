#include "config.h"

#include "ui/coordinates/pattern-model.h"

#include "core/points/point-input.h"
#include "ui/export/export-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define INPUT "pattern" /* all its rows, as the document knows them */

/* The last text of one row. */
typedef struct
{
  GsSetting setting;
  char text[];
} Typed;

typedef struct
{
  GsPointGrid pattern; /* first, so that the state is the owner too */
  GHashTable *typed;   /* Typed by key; the model's own */
} State;

struct _GsPatternModel
{
  GsFormModel parent_instance;

  GsDocument *document;
  State state;
};

G_DEFINE_FINAL_TYPE (GsPatternModel, gs_pattern_model, GS_TYPE_FORM_MODEL)

static gconstpointer
get_state (GsFormModel *model)
{
  return &GS_PATTERN_MODEL (model)->state;
}

static gpointer
copy_state (gpointer state)
{
  return g_memdup2 (state, sizeof (State));
}

/* Another unit renames plain numbers, but a row that says "1 in" stays an inch. */
static void
read_texts_again (State *state, const GsPointGrid *before)
{
  GHashTableIter iter;
  gpointer value = NULL;

  g_hash_table_iter_init (&iter, state->typed);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    {
      const Typed *typed = value;
      GsPointGrid retyped = *before;

      if (gs_setting_set (&typed->setting, &retyped, typed->text, NULL)
          && gs_point_grid_equal (&retyped, before))
        gs_setting_set (&typed->setting, &state->pattern, typed->text, NULL);
    }
}

static gboolean
set_text (gpointer data, const GsSetting *setting, const char *text, GError **error)
{
  State *state = data;
  const GsPointGrid before = state->pattern;

  if (!gs_setting_set (setting, &state->pattern, text, error))
    return FALSE;
  if (setting->kind == GS_SETTING_UNIT)
    read_texts_again (state, &before);
  else if (setting->kind == GS_SETTING_TEXT)
    {
      const gsize size = strlen (text) + 1;
      Typed *typed = g_malloc (sizeof *typed + size);

      typed->setting = *setting;
      memcpy (typed->text, text, size);
      g_hash_table_insert (state->typed, (gpointer) setting->key, typed);
    }
  gs_point_grid_recount (&state->pattern, before.list);
  return TRUE;
}

static void
commit (GsFormModel *model, gconstpointer data, const char *input)
{
  GsDocument *document = GS_PATTERN_MODEL (model)->document;
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_scenario (document));
  const State *state = data;

  scenario->pattern = state->pattern;
  gs_document_commit (document, scenario, input);
}

static char *
summarise (const GsPointGrid *grid)
{
  g_autoptr (GsPattern) pattern = gs_pattern_new (grid, NULL, NULL);

  return pattern != NULL ? gs_pattern_to_display (pattern) : NULL;
}

/* What changed beside the row that was set. */
static char *
describe_loss (GsFormModel *model, gconstpointer data)
{
  const GsPointGrid *before = get_state (model);
  const GsPointGrid *after = data;

  if (before->shape != after->shape && before->fill != after->fill)
    return g_strdup (_ ("Only hexes fill a hexagon, so it is now a circle"));
  if (before->columns == after->columns && before->rows == after->rows)
    return NULL;

  g_autofree char *was = summarise (before);
  g_autofree char *is = summarise (after);

  /* Translators: "Now 25 outlines · 95.26 × 80 mm, from 72 vertices · 95.26 × 80 mm". */
  return was != NULL && is != NULL ? g_strdup_printf (_ ("Now %s, from %s"), is, was) : NULL;
}

static void
part_edits (GsFormModel *model)
{
  gs_document_end_gesture (GS_PATTERN_MODEL (model)->document);
}

void
gs_pattern_model_replace (GsPatternModel *self, const GsPointGrid *pattern)
{
  g_return_if_fail (GS_IS_PATTERN_MODEL (self) && pattern != NULL);

  commit (GS_FORM_MODEL (self), &(State){ *pattern }, NULL);
  gs_form_model_clear_problems (GS_FORM_MODEL (self));
}

static void
follow_document (GsPatternModel *self)
{
  const GsPointGrid *pattern = &gs_document_get_scenario (self->document)->pattern;

  gs_form_model_finish_edit (GS_FORM_MODEL (self));
  if (gs_point_grid_equal (pattern, &self->state.pattern))
    return;
  self->state.pattern = *pattern;
  gs_form_model_notify_owner (GS_FORM_MODEL (self));
}

/* Refused text holds up saving, and is mended by undo and by loading. */
static void
pass_problem_on (GsPatternModel *self)
{
  gs_form_model_set_problem (GS_FORM_MODEL (self->document), INPUT,
                             gs_form_model_get_problem (GS_FORM_MODEL (self), NULL));
}

static void
follow_problem (GsPatternModel *self)
{
  if (gs_document_get_problem (self->document, INPUT) == NULL)
    gs_form_model_clear_problems (GS_FORM_MODEL (self));
}

GsFormModel *
gs_pattern_model_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GsPatternModel *self = g_object_new (GS_TYPE_PATTERN_MODEL, NULL);

  self->document = g_object_ref (document);
  self->state.pattern = gs_document_get_scenario (document)->pattern;
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::problem", G_CALLBACK (follow_problem), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::problem", G_CALLBACK (pass_problem_on), NULL);
  return GS_FORM_MODEL (self);
}

static void
gs_pattern_model_finalize (GObject *object)
{
  GsPatternModel *self = GS_PATTERN_MODEL (object);

  g_object_unref (self->document);
  g_hash_table_unref (self->state.typed);
  G_OBJECT_CLASS (gs_pattern_model_parent_class)->finalize (object);
}

static void
gs_pattern_model_class_init (GsPatternModelClass *klass)
{
  GsFormModelClass *model_class = GS_FORM_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_pattern_model_finalize;
  model_class->get_state = get_state;
  model_class->copy_state = copy_state;
  model_class->free_state = g_free;
  model_class->set_text = set_text;
  model_class->commit = commit;
  model_class->describe_loss = describe_loss;
  model_class->part_edits = part_edits;
}

static void
gs_pattern_model_init (GsPatternModel *self)
{
  self->state.typed = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
}
