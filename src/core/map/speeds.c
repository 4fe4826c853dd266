#include "config.h"

#include "core/map/speeds.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/words.h"
#include "core/map/paces.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_BYTES 2000

/* One entry: any pace, a number, any unit, and any remark in brackets. */
static const GRegex *
get_entry_pattern (void)
{
  static GRegex *pattern;

  if (g_once_init_enter (&pattern))
    g_once_init_leave (&pattern, g_regex_new (" *(?|([^-+.\\d ].*?):? +|(.+?): *)??"
                                              "([-+]?(?:\\d+[.,]|\\.)?\\d+(?:(?: +\\d+)?/\\d+)?) *"
                                              "([^\\d,;:(]*?) *(?:\\([^)]*\\))? *(?:[,;] *|$)",
                                              G_REGEX_ANCHORED, 0, NULL));
  return pattern;
}

static void
clear_speed (gpointer data)
{
  const GsSpeed *speed = data;

  g_free (speed->pace);
  g_free (speed->unit);
}

/* Moves @rest past the entry. */
static gboolean
take_entry (GArray *speeds, const char **rest, GError **error)
{
  g_autoptr (GMatchInfo) match = NULL;
  GsSpeed speed = { NULL };
  int end = 0;

  if (!g_regex_match (get_entry_pattern (), *rest, 0, &match))
    return gs_fail (error, GS_ERROR_VALUE, _ ("“%s” is not a speed such as “30 ft, Fly 60 ft”"),
                    *rest);

  g_autofree char *number = g_match_info_fetch (match, 2);

  if (!gs_amount_parse (number, &speed.amount, error))
    return FALSE;
  speed.pace = g_match_info_fetch (match, 1);
  speed.unit = g_match_info_fetch (match, 3);
  g_array_append_val (speeds, speed);
  g_match_info_fetch_pos (match, 0, NULL, &end);
  *rest += end;
  return TRUE;
}

GArray *
gs_speeds_parse (const char *text, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_autoptr (GArray) speeds = g_array_new (FALSE, FALSE, sizeof (GsSpeed));

  g_array_set_clear_func (speeds, clear_speed);
  if (strlen (text) > MAX_BYTES)
    {
      gs_fail (error, GS_ERROR_LIMIT, _ ("The list of speeds is too long"));
      return NULL;
    }
  while (*text != '\0')
    if (!take_entry (speeds, &text, error))
      return NULL;
  return g_steal_pointer (&speeds);
}

void
gs_speeds_append (GString *text, const char *pace, const char *amount)
{
  g_return_if_fail (text != NULL && pace != NULL && amount != NULL);

  /* A colon keeps "Pace 2" apart from its speed. */
  const gboolean is_plain =
      g_unichar_isalpha (g_utf8_get_char (pace)) && !strpbrk (pace, "0123456789");

  if (text->len > 0)
    g_string_append (text, ", ");
  if (*pace != '\0')
    g_string_append_printf (text, is_plain ? "%s " : "%s: ", pace);
  g_string_append (text, amount);
}

char *
gs_speeds_rename (const char *text, const char *from, const char *to)
{
  g_autoptr (GArray) speeds = gs_speeds_parse (text, NULL);
  GString *renamed = g_string_new (NULL);
  guint n_namesakes = 0;

  for (guint i = 0; speeds != NULL && i < speeds->len; i++)
    {
      const GsSpeed *speed = &g_array_index (speeds, GsSpeed, i);
      const char *pace = gs_name_matches (speed->pace, from) ? to : speed->pace;
      g_autofree char *points = gs_amount_to_text (speed->amount);

      if (pace != NULL && (to == NULL || !gs_name_matches (pace, to) || n_namesakes++ == 0))
        gs_speeds_append (renamed, pace, points);
    }
  return g_string_free (renamed, FALSE);
}

char *
gs_speeds_find_missing_pace (const char *text, const GArray *paces)
{
  g_autoptr (GArray) speeds = text != NULL ? gs_speeds_parse (text, NULL) : NULL;

  for (guint i = 0; speeds != NULL && i < speeds->len; i++)
    {
      const char *pace = g_array_index (speeds, GsSpeed, i).pace;

      if (*pace != '\0' && gs_paces_find (paces, pace) < 0)
        return g_strdup (pace);
    }
  return NULL;
}
