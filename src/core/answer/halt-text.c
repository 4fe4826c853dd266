#include "config.h"

#include "core/answer/halt-text.h"

#include "core/answer/card.h"
#include "core/answer/working-text.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

#define MAX_CAUSES 4

const char *
gs_halt_get_name (GsHalt halt, const GsMap *map)
{
  if (halt.kind == GS_HALT_FREE)
    return NULL;
  if (halt.kind != GS_HALT_CONTROL)
    return gs_palette_get (halt.kind == GS_HALT_EDGE ? map->features : map->terrains, halt.id)
        ->name;

  g_autoptr (GArray) pieces = gs_places_list_pieces (map->places);

  return g_array_index (pieces, GsPlace, halt.id - 1).name;
}

/* "Marsh", or "Ogre’s zone"; NULL where nothing cut the turn short. */
static char *
name_halt (GsHalt halt, const GsMap *map)
{
  const char *name = gs_halt_get_name (halt, map);

  if (halt.kind == GS_HALT_CONTROL)
    /* Translators: the name of a foe. This follows "Stopped by" or "Ends in". */
    return g_strdup_printf (_ ("%s’s zone"), gs_name_shorten (name));
  return name != NULL ? g_strdup (gs_name_to_display (name)) : NULL;
}

char *
gs_turns_describe_halts (const GsTurn *turns, guint n_turns, const GsMap *map)
{
  g_autoptr (GPtrArray) causes = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < n_turns && causes->len < MAX_CAUSES; i++)
    {
      g_autofree char *cause = name_halt (turns[i].halt, map);

      if (cause == NULL)
        continue;
      if (i + 1 == n_turns && causes->len == 0)
        return g_strdup_printf (
            turns[i].halt.kind == GS_HALT_EDGE ? _ ("Ends across %s") : _ ("Ends in %s"), cause);
      if (i + 1 < n_turns && !g_ptr_array_find_with_equal_func (causes, cause, g_str_equal, NULL))
        g_ptr_array_add (causes, g_steal_pointer (&cause));
    }
  if (causes->len == 0)
    return NULL;

  g_autofree char *list = gs_list_to_display (causes);

  /* Translators: what ended a turn: a terrain, an edge feature or a foe's zone of control. */
  return g_strdup_printf (_ ("Stopped by %s"), list);
}

void
gs_turn_describe_end (const GsTurn *turn, const GsMap *map, GString *text)
{
  if (turn->facing != GS_FACING_ANY)
    gs_append_part (
        text, g_strdup_printf (_ ("Ends facing %s"), _ (gs_facing_choices[turn->facing].title)));
  gs_append_part (text, gs_turns_describe_halts (turn, 1, map));
}
