#include "config.h"

#include "core/answer/cover-text.h"

#include "core/answer/sight-text.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

const char *
gs_cover_grade_to_display (GsCoverGrade grade)
{
  static const char *const grades[] = { N_ ("No cover"), N_ ("Half cover"), N_ ("¾ cover"),
                                        N_ ("Total cover") };

  g_return_val_if_fail (grade <= GS_COVER_TOTAL, NULL);

  return _ (grades[grade]);
}

/* What the lines with this @fate meet, each named once. */
static char *
list_causes (const GsMap *map, const GsCover *cover, GsCoverFate fate)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (const GsCoverLine *line = cover->lines; line < cover->lines + cover->n_lines; line++)
    if (line->fate == fate)
      {
        g_autofree char *name = fate == GS_COVER_LINE_BLOCKED
                                    ? gs_blocker_to_display (map, &line->stop)
                                    : g_strdup (gs_map_find_piece (map, line->stop.cell)->name);

        if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
          g_ptr_array_add (names, g_steal_pointer (&name));
      }
  g_ptr_array_add (names, NULL);
  return g_strjoinv (", ", (char **) names->pdata);
}

char *
gs_cover_explain (const GsMap *map, const GsCover *cover)
{
  g_return_val_if_fail (map != NULL && cover != NULL, NULL);

  if (cover->grade == GS_COVER_NONE)
    return g_strdup (_ ("All lines from one corner are open"));

  g_autofree char *causes = list_causes (
      map, cover, cover->n_blocked > 0 ? GS_COVER_LINE_BLOCKED : GS_COVER_LINE_SCREENED);

  if (cover->n_blocked == 0)
    /* Translators: the names of pieces that give cover. */
    return g_strdup_printf (_ ("Behind %s"), causes);
  /* Translators: "2 of 4 lines stopped (Wall)". They run between corners, and number 3, 4 or 6. */
  return g_strdup_printf (ngettext ("%d of %d lines stopped (%s)", "%d of %d lines stopped (%s)",
                                    (gulong) cover->n_blocked),
                          cover->n_blocked, cover->n_lines, causes);
}
