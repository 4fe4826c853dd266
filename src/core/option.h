/* The one description of each setting, shared by the sidebar, the command line, files and presets.
 *
 * Every value is read and written as text that does not depend on the locale. The defaults are
 * those of gs_map_new(). Set in the order of the list, saved values give the same map again.
 */
#pragma once

#include "core/map.h"

typedef struct
{
  const char *word;  /* in files and on the command line */
  const char *title; /* untranslated */
} GsChoice;

typedef struct _GsOption GsOption;

struct _GsOption
{
  const char *key;
  const char *title;       /* untranslated, like the next two */
  const char *summary;     /* a line for --help */
  const char *placeholder; /* stands for the value in --help; NULL for choices and flags */
  const GsChoice *choices; /* in the order of the enum, ended by a NULL word; or NULL */
  gboolean is_flag;        /* "true" or "false" */

  /*< private >*/
  gsize offset;
  gboolean (*parse) (const GsOption *self, GsMap *map, const char *text, GError **error);
  char *(*format) (const GsOption *self, const GsMap *map);
};

/* Ended by a NULL key. */
const GsOption *gs_option_list (void);

/* NULL for an unknown key. */
const GsOption *gs_option_find (const char *key);

/* The position of @word, or -1 with an error that lists the choices. */
int gs_choice_parse (const GsChoice *choices, const char *word, GError **error);

/* On failure the map is unchanged. The error gives the cause; the caller names the field. */
gboolean gs_map_set_option (GsMap *self, const char *key, const char *text, GError **error);
char *gs_map_get_option (const GsMap *self, const char *key);

/* Makes @terrain the ground. A ground that was only made to carry a typed cost goes. */
void gs_map_set_ground (GsMap *self, guint16 terrain);
