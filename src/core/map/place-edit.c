#include "config.h"

#include "core/map/place-edit.h"

#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/facing.h"
#include "core/map/piece-lengths.h"
#include "core/map/pieces.h"
#include "core/map/speeds.h"

#include <glib/gi18n.h>

const GsPlace *
gs_place_edit_get (const GsPlaceEdit *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return gs_places_lookup_at (self->scenario->map->places, self->cell, self->depth);
}

/* The stops that stood for @old on the map @before go to @place. But a start that had got to
 * another name leaves the markers that were waiting there. */
static void
follow_with_stops (GsScenario *scenario, const GsMap *before, const GsPlace *old,
                   const GsPlace *place)
{
  const GsCell start = gs_stops_get_start (scenario->stops);
  const gboolean has_arrived = gs_cell_equal (start, old->cell)
                               && gs_map_find_piece (before, start) == old
                               && gs_places_lookup_at (before->places, start, 1) != NULL;

  for (guint i = 0; i < (has_arrived ? 1 : scenario->stops->len); i++)
    {
      const GsCell stop = g_array_index (scenario->stops, GsCell, i);

      if (gs_map_find_place (before, stop) == old
          || (i > 0 && gs_map_find_target (before, start, stop) == old))
        gs_scenario_choose (scenario, i, place);
    }
}

gboolean
gs_place_edit_move (GsPlaceEdit *self, GsCell cell, GError **error)
{
  g_return_val_if_fail (gs_place_edit_get (self) != NULL, FALSE);

  GsMap *map = self->scenario->map;
  g_autoptr (GsMap) moved = gs_map_copy (map);
  const GsPlace *old = gs_place_edit_get (self);
  GsPlace place = *old;

  gs_places_put_at (moved->places, self->depth, &(GsPlace){ self->cell });
  place.cell = cell;
  if (!gs_map_add_place (moved, &place, error))
    return FALSE;

  gs_map_swap (map, moved);
  follow_with_stops (self->scenario, moved, old, &place);
  self->cell = cell;
  self->depth = (guint) gs_places_find_depth (map->places, &place);
  return TRUE;
}

static GsPlace
copy_place (const GsPlaceEdit *edit)
{
  const GsPlace *place = gs_place_edit_get (edit);

  return place != NULL ? *place : (GsPlace){ edit->cell };
}

static gboolean
exists (gconstpointer edit)
{
  return gs_place_edit_get (edit) != NULL;
}

static gboolean
is_piece (gconstpointer edit)
{
  return copy_place (edit).team != NULL;
}

static gboolean
has_size (gconstpointer owner)
{
  const GsPlaceEdit *edit = owner;

  return is_piece (edit) && edit->scenario->map->grid != GS_GRID_TRIANGLE;
}

static gboolean
has_pace (gconstpointer owner)
{
  const GsPlaceEdit *edit = owner;

  return is_piece (edit)
         && (edit->scenario->mover->paces->len > 0 || copy_place (edit).pace != NULL);
}

static gboolean
has_facing (gconstpointer owner)
{
  const GsPlaceEdit *edit = owner;

  return is_piece (edit) && gs_mover_has_facing (edit->scenario->mover, edit->scenario->map);
}

static gboolean
offers_facing (gconstpointer owner, int facing)
{
  const GsPlaceEdit *edit = owner;

  return gs_facing_check (edit->scenario->map, (GsFacing) facing, NULL);
}

static gboolean
put_place (GsPlaceEdit *edit, const GsPlace *place, GError **error)
{
  /* @place borrows from these. */
  g_autoptr (GsPlaces) before G_GNUC_UNUSED = gs_places_copy (edit->scenario->map->places);

  if (place->name == NULL || *place->name == '\0')
    return gs_fail (error, GS_ERROR_VALUE, _ ("A name is needed"));
  if (!gs_map_put_place_at (edit->scenario->map, edit->depth, place, error))
    return FALSE;

  /* Pieces lie above places, so it may have changed its depth with its team. */
  edit->depth = (guint) gs_places_find_depth (edit->scenario->map->places, place);
  return TRUE;
}

static gboolean
parse_name (const GsSetting *self, gpointer edit, const char *text, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (text));
  GsPlace place = copy_place (edit);

  place.name = name;
  return put_place (edit, &place, error);
}

static char *
format_name (const GsSetting *self, gconstpointer edit)
{
  return g_strdup (exists (edit) ? gs_place_edit_get (edit)->name : "");
}

/* Sets the line of gs_place_fields that has the key of @self. */
static gboolean
parse_field (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsPlaceEdit *edit = holder;
  const GsSetting *field = gs_settings_find (gs_place_fields, self->key);
  g_autofree char *stored = gs_place_field_to_stored (
      field, edit->scenario, text, gs_place_field_get_unit (field, edit->scenario), error);
  GsPlace place = copy_place (edit);

  return stored != NULL && gs_setting_set (field, &place, g_strstrip (stored), error)
         && put_place (edit, &place, error);
}

static char *
format_field (const GsSetting *self, gconstpointer holder)
{
  const GsPlaceEdit *edit = holder;
  const GsPlace place = copy_place (edit);

  return gs_place_field_to_input (gs_settings_find (gs_place_fields, self->key), edit->scenario,
                                  &place);
}

/* A speed for a pace that the map lacks may come with a piece, but typed it is a slip. */
static gboolean
parse_speed (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsPlaceEdit *edit = holder;
  const GArray *paces = edit->scenario->mover->paces;
  g_autofree char *tidy = gs_text_tidy (text);
  g_autofree char *missing = gs_speeds_find_missing_pace (tidy, paces);
  g_autofree char *before = gs_speeds_find_missing_pace (copy_place (edit).speed, paces);

  if (missing != NULL && before == NULL)
    return gs_fail (error, GS_ERROR_VALUE, _ ("There is no pace named “%s”"), missing);
  return parse_field (self, edit, text, error);
}

/* A team that is typed as it is shown, in any letter case, is joined under its stored name. */
static gboolean
parse_team (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsPlaceEdit *edit = holder;
  g_autoptr (GArray) pieces = gs_places_list_pieces (edit->scenario->map->places);
  g_autofree char *typed = g_strstrip (g_strdup (text));

  for (guint i = 0; i < pieces->len; i++)
    {
      const GsPlace *other = &g_array_index (pieces, GsPlace, i);

      if (!gs_place_is (other, gs_place_edit_get (edit))
          && gs_name_matches (gs_name_to_display (other->team), typed))
        return parse_field (self, edit, other->team, error);
    }
  return parse_field (self, edit, typed, error);
}

static char *
format_team (const GsSetting *self, gconstpointer edit)
{
  g_autofree char *team = format_field (self, edit);

  return g_strdup (gs_name_to_display (team));
}

static gboolean
parse_cell (const GsSetting *self, gpointer holder, const char *text, GError **error)
{
  GsPlaceEdit *edit = holder;
  GsCell cell;

  if (!exists (edit))
    return gs_fail (error, GS_ERROR_VALUE, _ ("A name is needed"));
  return gs_map_parse_cell (edit->scenario->map, text, &cell, error)
         && (gs_cell_equal (cell, edit->cell) || gs_place_edit_move (edit, cell, error));
}

static char *
format_cell (const GsSetting *self, gconstpointer holder)
{
  const GsPlaceEdit *edit = holder;

  return gs_map_cell_to_input (edit->scenario->map, edit->cell);
}

/* A line of gs_place_fields, as a setting of a GsPlaceEdit. */
static GsSetting
wrap_field (GsSetting field)
{
  const gboolean is_team = g_str_equal (field.key, "team");

  field.parse = is_team ? parse_team : g_str_equal (field.key, "speed") ? parse_speed : parse_field;
  field.format = is_team ? format_team : format_field;
  field.fallback = NULL; /* An empty row stands for none, and does not say "Default". */
  if (gs_place_field_is_length (&field))
    field.kind = GS_SETTING_TEXT;

  if (g_str_equal (field.key, "size"))
    field.applies = has_size;
  else if (g_str_equal (field.key, "pace"))
    field.applies = has_pace;
  else if (g_str_equal (field.key, "facing"))
    {
      field.applies = has_facing;
      field.offers = offers_facing;
    }
  else
    field.applies = is_team || field.applies == NULL ? exists : is_piece;
  return field;
}

const GsSetting *
gs_place_edit_get_settings (void)
{
  static const GsSetting first[] = {
    { "name", N_ ("Name"), GS_AS_TEXT (parse_name, format_name), .applies = exists },
    { "cell", N_ ("Cell"), GS_AS_TEXT (parse_cell, format_cell), .applies = exists },
  };
  static GArray *table;

  if (g_once_init_enter (&table))
    {
      GArray *lines = g_array_new (TRUE, FALSE, sizeof (GsSetting));

      g_array_append_vals (lines, first, G_N_ELEMENTS (first));
      for (const GsSetting *field = gs_place_fields; field->key != NULL; field++)
        {
          const GsSetting line = wrap_field (*field);

          g_array_append_val (lines, line);
        }
      g_once_init_leave (&table, lines);
    }
  return &g_array_index (table, GsSetting, 0);
}
