/* The one row builder: a row from a GsSetting, tied both ways to a model for as long as it lives.
 *
 * Each function copies its setting, so a caller may change a copy of a table's line to suit a form.
 */
#pragma once

#include "ui/forms/form-model.h"

#include <adwaita.h>

/* A switch, a drop-down or a GsTextRow, whichever suits. It shows while the setting applies.
 * Refused text marks its row and is a problem of the model, until it is mended or the row is
 * hidden. A refused choice is taken back, with a toast. */
GtkWidget *gs_setting_row_new (GsFormModel *model, const GsSetting *setting);

/* Puts the setting's help, or else its summary, under the title of such a row. Returns @row. */
GtkWidget *gs_setting_row_explain (GtkWidget *row);

/* Has a text @row show what was made of its text once that is typed: "30" becomes "30 ft". */
GtkWidget *gs_setting_row_respell (GtkWidget *row);

/* Adds a word and a title for each choice, and returns the position of the one in force. */
typedef guint (*GsListChoices) (gconstpointer owner, GStrvBuilder *words, GStrvBuilder *titles);

/* A row that offers what @list gives, or with NULL the setting's own choices. It shows while the
 * setting applies. */
GtkWidget *gs_setting_chooser_new (GsFormModel *model, const GsSetting *setting,
                                   GsListChoices list);

/* Ties an AdwComboRow or a GtkDropDown to such a setting. Returns @chooser. */
GtkWidget *gs_bind_chooser (GtkWidget *chooser, GsFormModel *model, const GsSetting *setting,
                            GsListChoices list);

/* Sets a choice that was made in @widget. A toast tells of a refusal, or offers to undo a loss. */
void gs_submit_choice (GtkWidget *widget, GsFormModel *model, const GsSetting *setting,
                       const char *word);

typedef gboolean (*GsOwnerTest) (gconstpointer owner);

/* Shows @widget only while @test holds, if there is one. Returns @widget. */
GtkWidget *gs_bind_visible (GtkWidget *widget, GsFormModel *model, GsOwnerTest test);

typedef char *(*GsDescribeOwner) (gconstpointer owner);

/* Keeps the subtitle of @row at what @describe gives. Returns @row. */
GtkWidget *gs_bind_subtitle (GtkWidget *row, GsFormModel *model, GsDescribeOwner describe);
