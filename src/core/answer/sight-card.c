#include "config.h"

#include "core/answer/sight-card.h"

#include "core/answer/cover-text.h"
#include "core/answer/sight-text.h"

#include <glib/gi18n.h>

/* Either may be NULL. */
static char *
join_remarks (const char *first, const char *second)
{
  return g_strconcat (first != NULL ? first : "", first != NULL && second != NULL ? " · " : "",
                      second, NULL);
}

static GsResultText
describe_line (const GsMap *map, const GsSight *sight, const char *cover)
{
  g_autofree char *blockers = gs_blockers_to_display (map, sight);
  g_autofree char *obscuring = gs_obscuring_to_display (map, sight);

  if (sight->verdict == GS_SIGHT_CLEAR)
    return (GsResultText){
      g_strdup (obscuring != NULL ? C_ ("sight", "Obscured") : C_ ("sight", "Clear")),
      g_strdup (obscuring != NULL ? obscuring : _ ("Nothing is in the way")),
      join_remarks (cover, NULL),
    };

  const gboolean grazes = sight->verdict == GS_SIGHT_GRAZING;
  const char *grazing =
      map->grazing_is_seen ? C_ ("sight", "Just seen") : C_ ("sight", "Just hidden");

  return (GsResultText){ g_strdup (grazes ? grazing : C_ ("sight", "Blocked")),
                         /* Translators: such as "Grazes Forest at 0604". */
                         g_strdup_printf (grazes ? _ ("Grazes %s") : "%s", blockers),
                         join_remarks (cover, obscuring) };
}

GsResultText
gs_sight_card_describe (const GsMap *map, const GsSight *sight, const GsCover *cover)
{
  g_return_val_if_fail (map != NULL && sight != NULL, (GsResultText){ 0 });

  if (cover == NULL)
    return describe_line (map, sight, NULL);

  const gboolean is_seen = gs_sight_counts_as_seen (map, sight->verdict);
  const char *grade = gs_cover_grade_to_display (cover->grade);

  if (!gs_cover_outranks_sight (map, cover, sight))
    return describe_line (map, sight, is_seen || cover->grade != GS_COVER_NONE ? grade : NULL);

  const gboolean may_look_over = sight->eyes[0] != sight->eyes[1] && cover->grade != GS_COVER_NONE;
  g_autofree char *obscuring = gs_obscuring_to_display (map, sight);
  g_autofree char *remark =
      join_remarks (is_seen ? _ ("In sight") : _ ("Seen only from a corner"), obscuring);

  return (GsResultText){
    g_strdup (grade),
    gs_cover_explain (map, cover),
    join_remarks (remark, may_look_over ? _ ("Cover ignores height") : NULL),
  };
}
