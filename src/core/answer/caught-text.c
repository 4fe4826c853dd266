#include "config.h"

#include "core/answer/caught-text.h"

#include "core/map/pieces.h"
#include "core/sight/area.h"

#include <glib/gi18n.h>

/* Of all @pieces, or of the allies of @leader. NULL for none. */
static char *
list_names (const GArray *pieces, const GsPlace *leader, guint most)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < pieces->len; i++)
    {
      const GsPlace *piece = &g_array_index (pieces, GsPlace, i);

      if ((leader == NULL || gs_places_are_allies (leader, piece)) && count++ < most)
        g_string_append_printf (names, "%s%s", count > 1 ? ", " : "", piece->name);
    }
  if (count <= most)
    return count > 0 ? g_strdup (names->str) : NULL;
  /* Translators: some names, and how many are left out. */
  return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", count - most), names->str,
                          count - most);
}

static char *
describe_caught (const GArray *pieces, guint most)
{
  g_autofree char *names = list_names (pieces, NULL, most);

  for (guint i = 0; i < pieces->len; i++)
    if (g_array_index (pieces, GsPlace, i).altitude > 0)
      return g_strdup_printf (_ ("Caught, ignoring altitude: %s"), names);
  /* Translators: the names of the pieces inside an area of effect. */
  return names != NULL ? g_strdup_printf (_ ("Caught: %s"), names)
                       : g_strdup (_ ("Nobody is caught"));
}

GsCaughtText
gs_caught_describe (const GsMap *map, const GsLayer *cells, GsCell start, guint most)
{
  g_return_val_if_fail (map != NULL && cells != NULL && most > 0, (GsCaughtText){ 0 });

  if (gs_places_count_pieces (map->places) == 0)
    return (GsCaughtText){ 0 };

  const GsPlace *leader = gs_map_find_piece (map, start);
  g_autoptr (GArray) pieces = gs_area_list_caught (map, cells);
  g_autofree char *allies = leader != NULL ? list_names (pieces, leader, most) : NULL;

  return (GsCaughtText){
    describe_caught (pieces, most),
    /* Translators: those of them who are on the side of the one who casts it. */
    allies != NULL ? g_strdup_printf (_ ("Own team: %s"), allies) : NULL,
  };
}

void
gs_caught_text_clear (GsCaughtText *text)
{
  g_clear_pointer (&text->caught, g_free);
  g_clear_pointer (&text->allies, g_free);
}
