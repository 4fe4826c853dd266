/* What the rows of a form show and change: one struct, which settings describe.
 *
 * Results follow every keystroke, but each keystroke applies to the state from before its edit
 * began. So the 1 of 16 leaves no trace, and a refused 20000 does not leave 2000 behind.
 *
 * Properties, both read-only: "owner", the struct, which is notified whenever a value in it
 * changes; and "problem", notified whenever any input's problem comes, changes or goes.
 */
#pragma once

#include "core/base/setting.h"

#include <glib-object.h>

#define GS_TYPE_FORM_MODEL (gs_form_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (GsFormModel, gs_form_model, GS, FORM_MODEL, GObject)

/* A state is all that an edit can change: the owner, and whatever a subclass keeps beside it.
 * By default the state is the owner, and its texts are those of gs_setting_get() and _set(). */
struct _GsFormModelClass
{
  GObjectClass parent_class;

  gconstpointer (*get_owner) (GsFormModel *self);
  char *(*get_text) (GsFormModel *self, const GsSetting *setting);

  gconstpointer (*get_state) (GsFormModel *self);
  GBoxedCopyFunc copy_state;
  GDestroyNotify free_state;

  /* May leave @state in any condition when it fails. */
  gboolean (*set_text) (gpointer state, const GsSetting *setting, const char *text, GError **error);

  /* Takes up a copy of @state. @input is NULL unless the change is a keystroke. */
  void (*commit) (GsFormModel *self, gconstpointer state, const char *input);

  /* Optional: what taking up @state would destroy, in words, or NULL. */
  char *(*describe_loss) (GsFormModel *self, gconstpointer state);

  /* Optional: the keyboard has come to another input. */
  void (*part_edits) (GsFormModel *self);
};

/* Good until the next change. */
gconstpointer gs_form_model_get_owner (GsFormModel *self);

/* The value as its row shows it. */
char *gs_form_model_get_text (GsFormModel *self, const GsSetting *setting);

/* A finished value, such as a choice. @loss, if given, is set to what that destroyed, or NULL. */
gboolean gs_form_model_set (GsFormModel *self, const GsSetting *setting, const char *text,
                            char **loss, GError **error);

/* One keystroke in the input called @input. Text that is refused undoes the whole edit. */
gboolean gs_form_model_type (GsFormModel *self, const char *input, const GsSetting *setting,
                             const char *text, GError **error);

/* For an input that no setting describes, these two go round all that a keystroke commits. The
 * first gives the state from before the edit, and the second takes it back. */
gpointer gs_form_model_begin_key (GsFormModel *self, const char *input);
void gs_form_model_end_key (GsFormModel *self, const char *input, gpointer before);

/* What has been typed is finished. Any other change finishes it too. */
void gs_form_model_finish_edit (GsFormModel *self);

/* The same when the keyboard moves, which also keeps the next edit apart in an undo history. */
void gs_form_model_part_edits (GsFormModel *self);

/* @message names the row and the cause. NULL says that the input is mended. */
void gs_form_model_set_problem (GsFormModel *self, const char *input, const char *message);

/* The message of @input, or with NULL the oldest of all; NULL where there is none. */
const char *gs_form_model_get_problem (GsFormModel *self, const char *input);

/* The rows go back to showing their values. */
void gs_form_model_clear_problems (GsFormModel *self);

/* For subclasses, after each change to the state. */
void gs_form_model_notify_owner (GsFormModel *self);
