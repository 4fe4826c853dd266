#include "config.h"

#include "core/map/place-edit.h"

#include "core/base/words.h"
#include "core/map/pieces.h"

#include <glib/gi18n.h>

const GsPlace *
gs_place_edit_get (const GsPlaceEdit *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return gs_places_lookup_at (self->scenario->map->places, self->cell, self->depth);
}

gboolean
gs_place_edit_move (GsPlaceEdit *self, GsCell cell, GError **error)
{
  g_return_val_if_fail (gs_place_edit_get (self) != NULL, FALSE);

  GsMap *map = self->scenario->map;
  g_autoptr (GsMap) moved = gs_map_copy (map);
  GsPlace place = *gs_place_edit_get (self);

  gs_places_put_at (moved->places, self->depth, &(GsPlace){ self->cell });
  place.cell = cell;
  if (!gs_map_add_place (moved, &place, error))
    return FALSE;

  /* A start that has got to a place leaves the markers that were waiting there. */
  const gboolean has_arrived =
      gs_places_lookup_covered (map->places, self->cell) != NULL
      && gs_cell_equal (gs_stops_get_start (self->scenario->stops), self->cell);

  for (guint i = 0; i < (has_arrived ? 1 : self->scenario->stops->len); i++)
    {
      GsCell *stop = &g_array_index (self->scenario->stops, GsCell, i);

      if (gs_map_find_place (map, *stop) == gs_place_edit_get (self))
        *stop = cell;
    }
  self->cell = cell;
  self->depth = (guint) gs_places_find_depth (moved->places, &place);
  gs_map_swap (map, moved);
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
put_place (GsPlaceEdit *edit, const GsPlace *place, GError **error)
{
  if (place->name == NULL || *place->name == '\0')
    return gs_fail (error, GS_ERROR_VALUE, _ ("A name is needed"));
  if (!gs_map_put_place_at (edit->scenario->map, edit->depth, place, error))
    return FALSE;

  /* A place that joins a team rises to the top of its cell. */
  if (place->team != NULL && *place->team != '\0')
    edit->depth = 0;
  return TRUE;
}

/* The fields of these settings are those of the GsPlace. */
static gboolean
parse_text (const GsSetting *self, gpointer edit, const char *text, GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  GsPlace place = copy_place (edit);

  GS_SETTING_FIELD (const char *, self, &place) = stripped;
  return put_place (edit, &place, error);
}

static char *
format_text (const GsSetting *self, gconstpointer edit)
{
  const GsPlace place = copy_place (edit);
  const char *text = GS_SETTING_FIELD (const char *, self, &place);

  return g_strdup (text != NULL ? text : "");
}

static gboolean
parse_value (const GsSetting *self, gpointer edit, const char *text, GError **error)
{
  GsPlace place = copy_place (edit);

  return gs_setting_parse_by_kind (self, &place, text, error) && put_place (edit, &place, error);
}

static char *
format_value (const GsSetting *self, gconstpointer edit)
{
  const GsPlace place = copy_place (edit);

  return gs_setting_format_by_kind (self, &place);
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

      if (!gs_cell_equal (other->cell, edit->cell)
          && gs_name_matches (gs_name_to_display (other->team), typed))
        return parse_text (self, edit, other->team, error);
    }
  return parse_text (self, edit, typed, error);
}

static char *
format_team (const GsSetting *self, gconstpointer edit)
{
  g_autofree char *team = format_text (self, edit);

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

#define PLACE(field) GS_FIELD (GsPlace, field)

const GsSetting gs_place_settings[] = {
  { "name", N_ ("Name"), PLACE (name), GS_AS_TEXT (parse_text, format_text), .applies = exists },
  { "cell", N_ ("Cell"), GS_AS_TEXT (parse_cell, format_cell), .applies = exists },
  { "team", N_ ("Team"), .help = N_ ("Makes it a piece"), PLACE (team),
    GS_AS_TEXT (parse_team, format_team), .applies = exists },
  { "size", N_ ("Size"), PLACE (size), GS_AS_COUNT (1, GS_MAX_PIECE_SIZE),
    GS_AS_TEXT (parse_value, format_value), .applies = has_size },
  { "altitude", N_ ("Altitude"), .help = N_ ("In cells"), PLACE (altitude),
    GS_AS_COUNT (0, GS_MAX_LEVEL), GS_AS_TEXT (parse_value, format_value), .applies = is_piece },
  { "pace", N_ ("Pace"), PLACE (pace), GS_AS_TEXT (parse_text, format_text), .applies = has_pace },
  { "secret", N_ ("Secret"), .help = N_ ("Left out of pictures and prints"), PLACE (is_secret),
    GS_AS_FLAG, GS_AS_TEXT (parse_value, format_value), .applies = exists },
  { NULL },
};
