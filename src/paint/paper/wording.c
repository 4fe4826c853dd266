#include "config.h"

#include "paint/paper/wording.h"

#include "core/answer/caught-text.h"
#include "core/answer/pace-text.h"
#include "core/answer/result-text.h"
#include "core/answer/table-text.h"
#include "core/answer/territory-text.h"

#include <glib/gi18n.h>
#include <locale.h>

#define MAX_NAMES 100 /* in one list */

/* It takes @line, which may be NULL. */
static void
append_line (GString *text, char *line)
{
  if (line != NULL && *line != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "",
                            g_strdelimit (line, "\r\n", ' '));
  g_free (line);
}

/* "Ranger to Ogre: Half cover (Behind Goblin 2) · In sight" */
static char *
describe_sight (const GsAnswer *answer)
{
  g_auto (GsResultText) card = gs_result_describe (GS_RESULT_SIGHT, answer->scenario, answer);
  g_autofree char *stops = gs_stops_to_display (answer->scenario);
  GString *line = g_string_new (NULL);

  /* Translators: the start and the target, the headline of the Sight card, and its working. */
  g_string_printf (line, _ ("Sight from %s: %s (%s)"), stops, card.value, card.working);
  gs_append_part (line, *card.remark != '\0' ? g_strdup (card.remark) : NULL);
  return g_string_free (line, FALSE);
}

static char *
describe_caught (const GsScene *scene)
{
  g_auto (GsCaughtText) text = gs_caught_describe (scene, MAX_NAMES);
  g_autofree char *name = gs_area_to_display (scene->scenario);

  return g_strjoin (" · ", name, text.caught, text.allies, NULL);
}

static char *
describe_races (const GsScene *scene)
{
  const GArray *races = scene->territory->races;
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (races->len, MAX_NAMES); i++)
    gs_append_part (list, gs_race_to_display (scene->territory, &g_array_index (races, GsRace, i),
                                              scene->scenario));
  gs_append_part (list, races->len > MAX_NAMES ? g_strdup ("…") : NULL);
  /* Translators: places and who gets there first, such as "Mine: Red by 2 turns". */
  return races->len > 0 ? g_strdup_printf (_ ("First at %s"), list->str) : NULL;
}

static char *
describe_verdict (const GsAnswer *answer)
{
  const GsScene *scene = &answer->scene;
  GString *text = g_string_new (NULL);

  if (scene->cells[GS_OVERLAY_AREA] != NULL)
    append_line (text, describe_caught (scene));
  if (answer->sight != NULL && gs_result_applies (GS_RESULT_SIGHT, answer->scenario))
    append_line (text, describe_sight (answer));
  if (scene->territory != NULL)
    {
      append_line (text, gs_territory_shares_to_display (scene->territory));
      append_line (text, describe_races (scene));
    }
  return g_string_free (text, FALSE);
}

GsWording
gs_wording_make (const GsAnswer *answer, const GsAnswer *move, gboolean is_for_file)
{
  g_return_val_if_fail (answer != NULL && move != NULL, (GsWording){ 0 });

  locale_t plain = is_for_file ? newlocale (LC_ALL_MASK, "C", NULL) : NULL;
  locale_t own = uselocale (plain);
  const GsWording self = {
    move->route != NULL ? gs_move_summarise (move) : NULL,
    describe_verdict (answer),
    gs_figure_describe (answer->scenario, answer->scenario->overlays.figure),
  };

  uselocale (own);
  g_clear_pointer (&plain, freelocale);
  return self;
}

void
gs_wording_clear (GsWording *self)
{
  g_clear_pointer (&self->move, g_free);
  g_clear_pointer (&self->verdict, g_free);
  g_clear_pointer (&self->table_title, g_free);
}
