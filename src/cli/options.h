/* The command-line options of one table of settings, and the values that were given for them. */
#pragma once

#include "cli/command.h"
#include "core/base/setting.h"

typedef struct _GsOptions GsOptions;

/* An option that is not named or described as its setting is. A setting may have several. */
typedef struct
{
  const char *key;
  const char *name;
  const char *summary; /* untranslated; NULL for the setting's */
} GsOptionName;

typedef struct
{
  const char *prefix;        /* before every key that @names lacks; or NULL */
  const GsOptionName *names; /* ended by a NULL key; or NULL */
  gboolean shows_defaults;
} GsOptionStyle;

/* Adds them to @line, which keeps them. A switch also gets a hidden
 * --no-NAME. @style may be NULL. */
GsOptions *gs_options_new (GsCommandLine *line, const GsSetting *table, const GsOptionStyle *style);

/* What was given for --@name, or NULL. A switch gives "true" or "false". */
const char *gs_options_get (const GsOptions *self, const char *name);
gboolean gs_options_has (const GsOptions *self, const char *name);
gboolean gs_options_has_any (const GsOptions *self);

/* As if @text, which is borrowed, had been given for an option that takes a value; for NULL, as if
 * nothing had. */
void gs_options_replace (GsOptions *self, const char *name, const char *text);

/* Sets what was given, in the order of the table. The error names the option. */
gboolean gs_options_apply (const GsOptions *self, gpointer owner, GError **error);
gboolean gs_options_apply_one (const GsOptions *self, const char *name, gpointer owner,
                               GError **error);
