#include "config.h"

#include "core/map/pace-edits.h"

#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/words.h"
#include "core/map/speeds.h"

#include <glib/gi18n.h>

static gboolean
has_paces (gconstpointer owner)
{
  const GsScenario *scenario = owner;

  return scenario->mover->paces->len > 0;
}

/* Rows outlive the last pace, so they are then shown a blank one. */
static gpointer
get_pace (gconstpointer owner)
{
  static GsPace blank = { .times = { 0, 1 } };
  const GsMover *mover = ((const GsScenario *) owner)->mover;

  return has_paces (owner) ? &g_array_index (mover->paces, GsPace, mover->pace) : &blank;
}

static void
repoint_pieces (GsScenario *self, const char *name)
{
  g_autoptr (GsPlaces) before = gs_places_copy (self->map->places);
  g_autoptr (GArray) pieces = gs_places_list (before);

  for (guint i = 0; i < pieces->len; i++)
    {
      GsPlace piece = g_array_index (pieces, GsPlace, i);
      g_autofree char *speed =
          piece.speed != NULL
              ? gs_speeds_rename (piece.speed, gs_mover_get_pace (self->mover)->name, name)
              : NULL;

      if (piece.pace == NULL && speed == NULL)
        continue;
      if (piece.pace != NULL
          && gs_paces_find (self->mover->paces, piece.pace) == (int) self->mover->pace)
        piece.pace = name;
      piece.speed = speed;
      gs_places_add (self->map->places, &piece);
    }
}

static char *
format_name (const GsSetting *self, gconstpointer owner)
{
  const GsPace *pace = get_pace (owner);

  return g_strdup (has_paces (owner) ? gs_name_to_display (pace->name) : "");
}

static gboolean
parse_name (const GsSetting *self, gpointer owner, const char *text, GError **error)
{
  GsScenario *scenario = owner;
  GsPace *pace = get_pace (owner);
  g_autofree char *name = gs_text_tidy (text);
  const int namesake = gs_paces_find (scenario->mover->paces, name);

  if (*name == '\0')
    return gs_fail (error, GS_ERROR_VALUE, _ ("A name is needed"));
  if (namesake >= 0 && namesake != (int) scenario->mover->pace)
    return gs_fail (error, GS_ERROR_VALUE, _ ("There is a pace named “%s” already"), name);

  /* A name that is only shown in translation stays as it is stored. */
  if (!g_str_equal (name, gs_name_to_display (pace->name)))
    {
      repoint_pieces (scenario, name);
      g_free (pace->name);
      pace->name = g_steal_pointer (&name);
    }
  return TRUE;
}

static gboolean
parse_own_cost (const GsSetting *self, gpointer pace, const char *name, GError **error)
{
  gs_pace_set_cost (pace, name, GS_WHOLE (1), FALSE);
  return TRUE;
}

static gboolean
parse_bar (const GsSetting *self, gpointer pace, const char *name, GError **error)
{
  gs_pace_set_cost (pace, name, GS_WHOLE (0), TRUE);
  return TRUE;
}

static gboolean
parse_forget (const GsSetting *self, gpointer pace, const char *name, GError **error)
{
  gs_pace_remove_cost (pace, name);
  return TRUE;
}

const GsSetting gs_pace_settings[] = {
  { "name", N_ ("Name"), GS_AS_TEXT (parse_name, format_name), .applies = has_paces },
  { "own-cost", N_ ("Give a Cost To"), .get_holder = get_pace, .parse = parse_own_cost },
  { "bar", N_ ("Keep Out Of"), .get_holder = get_pace, .parse = parse_bar },
  { "forget", N_ ("Remove"), .get_holder = get_pace, .parse = parse_forget },
  { NULL },
};

/* A pace that stops being a multiple keeps the points that it had as one. */
static gboolean
parse_times (const GsSetting *self, gpointer owner, const char *text, GError **error)
{
  const GsAmount points = gs_mover_get_points (((const GsScenario *) owner)->mover);
  GsPace *pace = get_pace (owner);

  if (!gs_setting_parse_by_kind (self, pace, text, error))
    return FALSE;
  pace->points = points;
  return TRUE;
}

static char *
format_times (const GsSetting *self, gconstpointer owner)
{
  return gs_amount_to_input (((const GsPace *) get_pace (owner))->times);
}

static gboolean
follows_first (gconstpointer owner)
{
  return ((const GsScenario *) owner)->mover->pace > 0;
}

static gboolean
can_fly (gconstpointer owner)
{
  return has_paces (owner) && !((const GsPace *) get_pace (owner))->leaps;
}

static gboolean
can_leap (gconstpointer owner)
{
  return has_paces (owner) && !((const GsPace *) get_pace (owner))->flies;
}

static gboolean
has_facing (gconstpointer owner)
{
  const GsScenario *scenario = owner;

  return has_paces (owner) && !gs_mover_is_airborne (scenario->mover)
         && gs_mover_has_facing (scenario->mover, scenario->map);
}

static gboolean
can_land (gconstpointer owner)
{
  const GsPace *pace = get_pace (owner);

  for (guint i = 0; has_paces (owner) && i < pace->costs->len; i++)
    if (g_array_index (pace->costs, GsPaceCost, i).is_barred)
      return TRUE;
  return pace->lands;
}

GsSetting
gs_pace_field_setting (const GsSetting *field)
{
  static const GsSetting conditions[] = {
    { "times", .applies = follows_first }, { "flies", .applies = can_fly },
    { "leaps", .applies = can_leap },      { "backward", .applies = has_facing },
    { "lands", .applies = can_land },      { NULL },
  };
  const GsSetting *condition = gs_settings_find (conditions, field->key);
  GsSetting setting = *field;

  setting.applies = condition != NULL ? condition->applies : has_paces;
  if (g_str_equal (field->key, "times"))
    {
      setting.parse = parse_times;
      setting.format = format_times;
    }
  else
    setting.get_holder = get_pace;
  return setting;
}

static char *
format_cost (const GsSetting *self, gconstpointer owner)
{
  const GsPaceCost *own =
      has_paces (owner) ? gs_pace_find_cost (get_pace (owner), &(GsTerrain){ self->key }) : NULL;

  return own != NULL ? gs_amount_to_input (own->cost) : g_strdup ("");
}

static gboolean
parse_cost (const GsSetting *self, gpointer owner, const char *text, GError **error)
{
  GsAmount cost;

  if (!gs_cost_parse (text, FALSE, &cost, error))
    return FALSE;
  gs_pace_set_cost (get_pace (owner), self->key, cost, FALSE);
  return TRUE;
}

GsSetting
gs_pace_cost_setting (const char *name)
{
  return (GsSetting){ name, N_ ("Cost"), GS_AS_COST, GS_AS_TEXT (parse_cost, format_cost) };
}

gboolean
gs_scenario_add_pace (GsScenario *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  GsMover *mover = self->mover;
  g_autofree char *name = NULL;

  for (guint number = mover->paces->len + 1;
       name == NULL || gs_paces_find (mover->paces, name) >= 0; number++)
    {
      g_free (name);
      name = g_strdup_printf (_ ("Pace %u"), number);
    }
  if (gs_paces_append (mover->paces, name, gs_mover_get_points (mover), error) == NULL)
    return FALSE;
  mover->pace = mover->paces->len - 1;
  return TRUE;
}

void
gs_scenario_remove_pace (GsScenario *self)
{
  g_return_if_fail (self != NULL && has_paces (self));

  GsMover *mover = self->mover;

  if (mover->paces->len == 1)
    mover->points = gs_mover_get_points (mover);
  for (guint i = 1; mover->pace == 0 && i < mover->paces->len; i++)
    {
      g_array_index (mover->paces, GsPace, i).points = gs_mover_get_points_at (mover, i);
      g_array_index (mover->paces, GsPace, i).times = GS_WHOLE (0);
    }
  repoint_pieces (self, NULL);
  g_array_remove_index (mover->paces, mover->pace);
  mover->pace = mover->pace > 0 ? mover->pace - 1 : 0;
}

char *
gs_map_describe_missing_paces (const GsMap *self, const GsMover *mover)
{
  g_return_val_if_fail (self != NULL && mover != NULL, NULL);

  g_autoptr (GArray) pieces = gs_places_list_pieces (self->places);
  const char *first = NULL;
  guint count = 0;

  for (guint i = 0; i < pieces->len; i++)
    {
      const char *pace = g_array_index (pieces, GsPlace, i).pace;

      if (pace != NULL && gs_paces_find (mover->paces, pace) < 0 && count++ == 0)
        first = pace;
    }
  if (first == NULL)
    return NULL;
  return g_strdup_printf (
      ngettext ("%u piece takes the map’s pace, as there is no “%s”",
                "%u pieces take the map’s pace, as theirs is missing, such as “%s”", count),
      count, gs_name_to_display (first));
}
