#include "config.h"

#include "core/answer/sight-text.h"

#include "core/base/amount-text.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

const char *
gs_sight_verdict_to_display (const GsMap *map, GsSightVerdict verdict)
{
  if (verdict == GS_SIGHT_GRAZING)
    return map->grazing_is_seen ? _ ("Sight is grazing: seen") : _ ("Sight is grazing: unseen");
  return verdict == GS_SIGHT_CLEAR ? _ ("Sight is clear") : _ ("Sight is blocked");
}

char *
gs_blocker_to_display (const GsMap *map, const GsSightRay *ray)
{
  g_return_val_if_fail (map != NULL && ray != NULL && ray->is_stopped, NULL);

  if (ray->blocker != GS_BLOCKER_GROUND)
    return g_strdup (gs_name_to_display (gs_sight_ray_get_blocker (ray, map)->name));

  g_autofree char *level = gs_count_to_display (gs_map_get_level (map, ray->cell));

  /* Translators: a hill that is in the way of sight. */
  return g_strdup_printf (_ ("Level %s ground"), level);
}

/* "Wall between 0,0 and 1,0" */
static void
append_blocker (GString *text, const GsMap *map, const GsSightRay *ray)
{
  const GsTiling *tiling = gs_map_get_tiling (map);
  g_autofree char *name = gs_blocker_to_display (map, ray);
  g_autofree char *cell = gs_map_cell_to_display (map, ray->cell);
  g_autofree char *beyond =
      ray->side >= 0
          ? gs_map_cell_to_display (map, tiling->neighbour (tiling, ray->cell, ray->side))
          : NULL;

  g_string_append (text, text->len > 0 ? " · " : "");
  if (beyond != NULL)
    /* Translators: an edge feature such as "Wall", and two cells. */
    g_string_append_printf (text, _ ("%s between %s and %s"), name, cell, beyond);
  else if (ray->blocker == GS_BLOCKER_HIDING && !gs_sight_ray_get_blocker (ray, map)->hides_inside)
    /* Translators: the cell of one who stands in deep water. */
    g_string_append_printf (text, _ ("%s is under water"), cell);
  else if (ray->blocker == GS_BLOCKER_HIDING)
    /* Translators: a terrain such as "Fog", and the cell of one who stands in it. */
    g_string_append_printf (text, _ ("%s hides %s"), name, cell);
  else
    /* Translators: a terrain that is in the way of sight, and its cell. */
    g_string_append_printf (text, C_ ("place", "%s at %s"), name, cell);
}

char *
gs_obscuring_to_display (const GsMap *map, const GsSight *sight)
{
  g_return_val_if_fail (map != NULL && sight != NULL, NULL);

  if (sight->obscured == 0)
    return NULL;

  const gulong plural = gs_amount_to_plural (GS_WHOLE (sight->obscured));
  g_autofree char *points = gs_count_to_display (sight->obscured);
  g_autofree char *limit = gs_count_to_display (map->sight_limit);

  if (map->sight_limit == 0)
    return g_strdup_printf (ngettext ("Obscured: %s point", "Obscured: %s points", plural), points);
  return g_strdup_printf (
      ngettext ("Obscured: %s point (limit %s)", "Obscured: %s points (limit %s)", plural), points,
      limit);
}

char *
gs_cover_to_display (const GsMap *map, const GsCover *cover)
{
  static const char *const grades[] = { N_ ("No cover"),      N_ ("Half cover"),
                                        N_ ("¾ cover"),       N_ ("Total cover"),
                                        N_ ("Partial cover"), N_ ("Lesser cover"),
                                        N_ ("Standard cover") };

  g_return_val_if_fail (map != NULL && cover != NULL, NULL);

  const int bonus = gs_map_get_cover_bonus (map, cover->grade);

  if (bonus == 0)
    return g_strdup (_ (grades[cover->grade]));
  /* Translators: a grade of cover and what it adds to a defence, as in "Half cover, +2". */
  return g_strdup_printf (_ ("%s, +%d"), _ (grades[cover->grade]), bonus);
}

char *
gs_sight_summarise (const GsMap *map, const GsSight *sight, const GsCover *cover)
{
  g_return_val_if_fail (map != NULL && sight != NULL, NULL);

  const gboolean is_seen = gs_sight_counts_as_seen (map, sight->verdict);

  if (cover != NULL
      && (is_seen || cover->grade == GS_COVER_TOTAL || gs_cover_outranks_sight (map, cover, sight)))
    return gs_cover_to_display (map, cover);
  return g_strdup (is_seen ? _ ("In sight") : _ ("Out of sight"));
}

/* What the lines with this @fate meet, each named once. */
static char *
list_causes (const GsMap *map, const GsCover *cover, GsCoverFate fate)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (const GsCoverLine *line = cover->lines; line < cover->lines + cover->n_lines; line++)
    if (line->fate == fate)
      {
        g_autofree char *name =
            line->piece != NULL ? g_strdup (line->piece) : gs_blocker_to_display (map, &line->stop);

        if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
          g_ptr_array_add (names, g_steal_pointer (&name));
      }
  g_ptr_array_add (names, NULL);
  return g_strjoinv (", ", (char **) names->pdata);
}

static char *
explain_by_centres (const GsMap *map, const GsCoverLine *line)
{
  g_autoptr (GString) cause = g_string_new (line->piece);

  if (line->fate == GS_COVER_LINE_CLEAR)
    return g_strdup (_ ("The line between the centres is open"));
  if (line->piece == NULL)
    append_blocker (cause, map, &line->stop);
  return g_strdup_printf (_ ("Behind %s"), cause->str);
}

static char *
explain_by_levels (const GsMap *map, const GsCover *cover)
{
  if (cover->grade == GS_COVER_NONE)
    return g_strdup (_ ("The target is in full view"));

  g_autofree char *name = gs_blocker_to_display (map, &cover->cause);

  if (cover->grade == GS_COVER_PARTIAL && cover->cause.blocker == GS_BLOCKER_HIDING)
    /* Translators: why a target has partial cover; a terrain such as "Water". */
    return g_strdup_printf (_ ("Stands in %s"), name);

  g_autoptr (GString) cause = g_string_new (NULL);

  append_blocker (cause, map, &cover->cause);
  return g_strdup_printf (cover->grade == GS_COVER_PARTIAL ? _ ("Behind %s") : "%s", cause->str);
}

char *
gs_cover_explain (const GsMap *map, const GsCover *cover)
{
  g_return_val_if_fail (map != NULL && cover != NULL, NULL);

  if (map->cover_rule == GS_COVER_RULE_LEVELS)
    return explain_by_levels (map, cover);
  if (cover->n_lines == 1)
    return explain_by_centres (map, &cover->lines[0]);
  if (cover->grade == GS_COVER_NONE)
    return g_strdup (_ ("All lines from one corner are open"));

  g_autofree char *causes = list_causes (map, cover, cover->decided_by);

  if (cover->decided_by == GS_COVER_LINE_SCREENED)
    /* Translators: the pieces that give cover, or a terrain and its cell. */
    return g_strdup_printf (_ ("Behind %s"), causes);
  /* Translators: "2 of 4 lines stopped (Wall)". They run between corners, and number 3, 4 or 6. */
  return g_strdup_printf (ngettext ("%d of %d lines stopped (%s)", "%d of %d lines stopped (%s)",
                                    (gulong) cover->n_blocked),
                          cover->n_blocked, cover->n_lines, causes);
}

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
  g_autofree char *obscuring = gs_obscuring_to_display (map, sight);

  if (sight->verdict == GS_SIGHT_CLEAR)
    return (GsResultText){
      g_strdup (obscuring != NULL ? C_ ("sight", "Obscured") : C_ ("sight", "Clear")),
      g_strdup (obscuring != NULL ? obscuring : _ ("Nothing is in the way")),
      join_remarks (cover, NULL),
    };

  const gboolean grazes = sight->verdict == GS_SIGHT_GRAZING;
  const char *grazing =
      map->grazing_is_seen ? C_ ("sight", "Barely visible") : C_ ("sight", "Barely hidden");
  g_autoptr (GString) blockers = g_string_new (NULL);

  for (int i = 0; i < 2; i++)
    if (gs_sight_has_own_blocker (sight, i))
      append_blocker (blockers, map, &sight->rays[i]);
  return (GsResultText){ g_strdup (grazes ? grazing : C_ ("sight", "Blocked")),
                         /* Translators: such as "Grazes Forest at 0604". */
                         g_strdup_printf (grazes ? _ ("Grazes %s") : "%s", blockers->str),
                         join_remarks (cover, obscuring) };
}

/* Whether what gives the cover is taken to be endlessly tall. */
static gboolean
ignores_height (const GsMap *map, const GsCover *cover)
{
  for (const GsCoverLine *line = cover->lines; line < cover->lines + cover->n_lines; line++)
    if (line->fate == GS_COVER_LINE_BLOCKED && line->stop.blocker != GS_BLOCKER_GROUND
        && cover->decided_by == GS_COVER_LINE_BLOCKED)
      return TRUE;
  return map->height_distance == GS_HEIGHT_DISTANCE_IGNORED;
}

GsResultText
gs_sight_card_describe (const GsMap *map, const GsSight *sight, const GsCover *cover)
{
  g_return_val_if_fail (map != NULL && sight != NULL, (GsResultText){ 0 });

  const gboolean is_seen = gs_sight_counts_as_seen (map, sight->verdict);

  /* By levels, total cover is only another word for unseen. */
  if (cover == NULL || (map->cover_rule == GS_COVER_RULE_LEVELS && !is_seen))
    return describe_line (map, sight, NULL);

  g_autofree char *grade = gs_cover_to_display (map, cover);

  if (!gs_cover_outranks_sight (map, cover, sight))
    return describe_line (map, sight, is_seen || cover->grade != GS_COVER_NONE ? grade : NULL);

  g_autofree char *obscuring = gs_obscuring_to_display (map, sight);

  if (cover->grade == GS_COVER_PARTIAL)
    return (GsResultText){ g_strdup (grade), gs_cover_explain (map, cover),
                           join_remarks (obscuring, NULL) };

  const gboolean may_look_over = cover->grade != GS_COVER_NONE && sight->eyes[0] != sight->eyes[1]
                                 && ignores_height (map, cover);
  g_autofree char *remark =
      join_remarks (is_seen ? _ ("In sight") : _ ("Seen only from a corner"), obscuring);

  return (GsResultText){
    g_strdup (grade),
    gs_cover_explain (map, cover),
    join_remarks (remark, may_look_over ? _ ("Cover ignores height") : NULL),
  };
}
