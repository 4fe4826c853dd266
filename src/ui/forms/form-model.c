#include "ui/forms/form-model.h"

typedef struct
{
  char *input;     /* that is being typed in, */
  gpointer before; /* and the state from before that began */

  /* The inputs that have a problem, the oldest first, and the message of each. */
  GPtrArray *bad_inputs;
  GPtrArray *messages;
} GsFormModelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GsFormModel, gs_form_model, G_TYPE_OBJECT)

enum
{
  PROP_OWNER = 1,
  PROP_PROBLEM,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

gconstpointer
gs_form_model_get_owner (GsFormModel *self)
{
  g_return_val_if_fail (GS_IS_FORM_MODEL (self), NULL);

  return GS_FORM_MODEL_GET_CLASS (self)->get_owner (self);
}

char *
gs_form_model_get_text (GsFormModel *self, const GsSetting *setting)
{
  g_return_val_if_fail (GS_IS_FORM_MODEL (self) && setting != NULL, NULL);

  return GS_FORM_MODEL_GET_CLASS (self)->get_text (self, setting);
}

gboolean
gs_form_model_set (GsFormModel *self, const GsSetting *setting, const char *text, char **loss,
                   GError **error)
{
  g_return_val_if_fail (GS_IS_FORM_MODEL (self) && setting != NULL, FALSE);

  const GsFormModelClass *klass = GS_FORM_MODEL_GET_CLASS (self);
  gpointer state = klass->copy_state ((gpointer) klass->get_state (self));
  const gboolean is_taken = klass->set_text (state, setting, text, error);

  if (loss != NULL)
    *loss = is_taken && klass->describe_loss != NULL ? klass->describe_loss (self, state) : NULL;
  if (is_taken)
    klass->commit (self, state, NULL);
  klass->free_state (state);
  return is_taken;
}

gboolean
gs_form_model_type (GsFormModel *self, const char *input, const GsSetting *setting,
                    const char *text, GError **error)
{
  g_return_val_if_fail (GS_IS_FORM_MODEL (self) && setting != NULL && text != NULL, FALSE);

  const GsFormModelClass *klass = GS_FORM_MODEL_GET_CLASS (self);
  gpointer before = gs_form_model_begin_key (self, input);
  gpointer state = klass->copy_state (before);
  const gboolean is_taken = klass->set_text (state, setting, text, error);

  klass->commit (self, is_taken ? state : before, input);
  klass->free_state (state);
  gs_form_model_end_key (self, input, before);
  return is_taken;
}

gpointer
gs_form_model_begin_key (GsFormModel *self, const char *input)
{
  g_return_val_if_fail (GS_IS_FORM_MODEL (self) && input != NULL, NULL);

  const GsFormModelClass *klass = GS_FORM_MODEL_GET_CLASS (self);
  GsFormModelPrivate *priv = gs_form_model_get_instance_private (self);
  gpointer before = g_strcmp0 (priv->input, input) == 0
                        ? g_steal_pointer (&priv->before)
                        : klass->copy_state ((gpointer) klass->get_state (self));

  gs_form_model_finish_edit (self);
  return before;
}

void
gs_form_model_end_key (GsFormModel *self, const char *input, gpointer before)
{
  g_return_if_fail (GS_IS_FORM_MODEL (self) && input != NULL && before != NULL);

  GsFormModelPrivate *priv = gs_form_model_get_instance_private (self);

  gs_form_model_finish_edit (self);
  priv->input = g_strdup (input);
  priv->before = before;
}

void
gs_form_model_finish_edit (GsFormModel *self)
{
  g_return_if_fail (GS_IS_FORM_MODEL (self));

  GsFormModelPrivate *priv = gs_form_model_get_instance_private (self);

  g_clear_pointer (&priv->input, g_free);
  g_clear_pointer (&priv->before, GS_FORM_MODEL_GET_CLASS (self)->free_state);
}

void
gs_form_model_part_edits (GsFormModel *self)
{
  g_return_if_fail (GS_IS_FORM_MODEL (self));

  gs_form_model_finish_edit (self);
  if (GS_FORM_MODEL_GET_CLASS (self)->part_edits != NULL)
    GS_FORM_MODEL_GET_CLASS (self)->part_edits (self);
}

void
gs_form_model_notify_owner (GsFormModel *self)
{
  g_return_if_fail (GS_IS_FORM_MODEL (self));

  gs_form_model_finish_edit (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OWNER]);
}

void
gs_form_model_set_problem (GsFormModel *self, const char *input, const char *message)
{
  g_return_if_fail (GS_IS_FORM_MODEL (self) && input != NULL);

  GsFormModelPrivate *priv = gs_form_model_get_instance_private (self);
  guint position = priv->messages->len;

  if (g_strcmp0 (gs_form_model_get_problem (self, input), message) == 0)
    return;
  if (g_ptr_array_find_with_equal_func (priv->bad_inputs, input, g_str_equal, &position))
    {
      g_ptr_array_remove_index (priv->bad_inputs, position);
      g_ptr_array_remove_index (priv->messages, position);
    }
  if (message != NULL)
    {
      g_ptr_array_insert (priv->bad_inputs, (int) position, g_strdup (input));
      g_ptr_array_insert (priv->messages, (int) position, g_strdup (message));
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
}

const char *
gs_form_model_get_problem (GsFormModel *self, const char *input)
{
  g_return_val_if_fail (GS_IS_FORM_MODEL (self), NULL);

  const GsFormModelPrivate *priv = gs_form_model_get_instance_private (self);
  guint position = 0;

  if (input != NULL
      && !g_ptr_array_find_with_equal_func (priv->bad_inputs, input, g_str_equal, &position))
    return NULL;
  return position < priv->messages->len ? priv->messages->pdata[position] : NULL;
}

void
gs_form_model_clear_problems (GsFormModel *self)
{
  g_return_if_fail (GS_IS_FORM_MODEL (self));

  GsFormModelPrivate *priv = gs_form_model_get_instance_private (self);

  if (priv->messages->len == 0)
    return;
  g_ptr_array_set_size (priv->bad_inputs, 0);
  g_ptr_array_set_size (priv->messages, 0);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
}

static void
gs_form_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  GsFormModel *self = GS_FORM_MODEL (object);

  if (id == PROP_OWNER)
    g_value_set_pointer (value, (gpointer) gs_form_model_get_owner (self));
  else
    g_value_set_string (value, gs_form_model_get_problem (self, NULL));
}

static void
gs_form_model_finalize (GObject *object)
{
  GsFormModel *self = GS_FORM_MODEL (object);
  GsFormModelPrivate *priv = gs_form_model_get_instance_private (self);

  gs_form_model_finish_edit (self);
  g_ptr_array_unref (priv->bad_inputs);
  g_ptr_array_unref (priv->messages);
  G_OBJECT_CLASS (gs_form_model_parent_class)->finalize (object);
}

static gconstpointer
get_state_as_owner (GsFormModel *self)
{
  return GS_FORM_MODEL_GET_CLASS (self)->get_state (self);
}

static char *
get_owner_text (GsFormModel *self, const GsSetting *setting)
{
  return gs_setting_get (setting, gs_form_model_get_owner (self));
}

static gboolean
set_owner_text (gpointer state, const GsSetting *setting, const char *text, GError **error)
{
  return gs_setting_set (setting, state, text, error);
}

static void
gs_form_model_class_init (GsFormModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = gs_form_model_get_property;
  object_class->finalize = gs_form_model_finalize;
  klass->get_owner = get_state_as_owner;
  klass->get_text = get_owner_text;
  klass->set_text = set_owner_text;
  properties[PROP_OWNER] = g_param_spec_pointer ("owner", NULL, NULL, flags);
  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
gs_form_model_init (GsFormModel *self)
{
  GsFormModelPrivate *priv = gs_form_model_get_instance_private (self);

  priv->bad_inputs = g_ptr_array_new_with_free_func (g_free);
  priv->messages = g_ptr_array_new_with_free_func (g_free);
}
