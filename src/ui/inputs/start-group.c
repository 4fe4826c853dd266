#include "config.h"

#include "ui/inputs/start-group.h"

#include "core/answer/pace-text.h"
#include "core/base/words.h"
#include "core/map/piece-lengths.h"
#include "core/map/pieces.h"
#include "core/map/place-edit.h"
#include "ui/forms/setting-row.h"
#include "ui/forms/text-row.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>

static GsPlaceEdit
edit_piece (gconstpointer owner)
{
  const GsScenario *scenario = owner;
  const GsPlace *piece = gs_scenario_find_start_piece (scenario);

  return (GsPlaceEdit){ (GsScenario *) scenario, piece->cell,
                        (guint) gs_places_find_depth (scenario->map->places, piece) };
}

static gboolean
parse_field (const GsSetting *setting, gpointer scenario, const char *text, GError **error)
{
  if (gs_scenario_find_start_piece (scenario) == NULL)
    return gs_fail (error, GS_ERROR_VALUE, _ ("The start is not a piece"));

  GsPlaceEdit edit = edit_piece (scenario);

  return gs_settings_set (gs_place_edit_get_settings (), &edit, setting->key, text, error);
}

static char *
format_field (const GsSetting *setting, gconstpointer scenario)
{
  if (gs_scenario_find_start_piece (scenario) == NULL)
    return g_strdup ("");

  const GsPlaceEdit edit = edit_piece (scenario);

  return gs_settings_get (gs_place_edit_get_settings (), &edit, setting->key);
}

/* The setting @key of the start's piece, as one of the scenario. */
static GsSetting
make_setting (const char *key)
{
  const GsSetting *field = gs_settings_find (gs_place_edit_get_settings (), key);

  return (GsSetting){ field->key, field->title, .help = field->help,
                      GS_AS_TEXT (parse_field, format_field) };
}

static GsMover
get_mover (const GsScenario *scenario)
{
  return gs_mover_for_start (scenario->mover, scenario->map, gs_stops_get_start (scenario->stops));
}

static gboolean
has_paces (gconstpointer scenario)
{
  return get_mover (scenario).paces->len > 0;
}

/* The row stays while it has the keyboard: on the way to "20", a "2" grounds the piece. */
static gboolean
shows_altitude (GBinding *binding, const GValue *owner, GValue *visible, gpointer row)
{
  const GsScenario *scenario = g_value_get_pointer (owner);
  const GsPlace *piece = gs_scenario_find_start_piece (scenario);
  const GsMover mover = get_mover (scenario);
  const gboolean can_be_aloft = piece != NULL
                                && scenario->map->height_distance != GS_HEIGHT_DISTANCE_IGNORED
                                && (piece->altitude > 0 || gs_mover_flies (&mover));

  g_value_set_boolean (
      visible, can_be_aloft || gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_FOCUS_WITHIN);
  return TRUE;
}

static guint
list_paces (gconstpointer scenario, GStrvBuilder *words, GStrvBuilder *titles)
{
  const GsMover mover = get_mover (scenario);

  for (guint i = 0; i < mover.paces->len; i++)
    {
      const char *name = g_array_index (mover.paces, GsPace, i).name;

      g_strv_builder_add (words, name);
      g_strv_builder_add (titles, gs_name_to_display (name));
    }
  return mover.pace;
}

/* What its speed comes to at its pace. */
static char *
describe_speed (gconstpointer owner)
{
  const GsScenario *scenario = owner;
  const GsMover mover = get_mover (scenario);
  const GsAmount points = gs_mover_get_points (&mover);

  return mover.shown == GS_MOVEMENT_SHOWN_POINTS ? gs_points_to_display (points)
                                                 : gs_speed_to_display (scenario, points);
}

static void
show_name (AdwPreferencesGroup *group, GParamSpec *spec, GsDocument *document)
{
  const GsPlace *piece = gs_scenario_find_start_piece (gs_document_get_scenario (document));
  g_autofree char *title =
      g_markup_escape_text (piece != NULL ? gs_name_shorten (piece->name) : "", -1);

  g_object_set (group, "title", title, "visible", piece != NULL, NULL);
}

/* What holds while the row is left empty. */
static gboolean
describe_default (GBinding *binding, const GValue *owner, GValue *placeholder, gpointer field)
{
  const GsScenario *scenario = g_value_get_pointer (owner);

  g_value_take_string (placeholder, gs_place_field_describe_default (
                                        field, scenario, gs_scenario_find_start_piece (scenario)));
  return TRUE;
}

static GtkWidget *
field_row_new (GsFormModel *model, const char *key)
{
  const GsSetting setting = make_setting (key);
  GtkWidget *row = gs_setting_row_respell (gs_setting_row_new (model, &setting));

  g_object_bind_property_full (model, "owner", gs_text_row_get_entry (GS_TEXT_ROW (row)),
                               "placeholder-text", G_BINDING_SYNC_CREATE, describe_default, NULL,
                               (gpointer) gs_settings_find (gs_place_fields, key), NULL);
  return row;
}

static GtkWidget *
speed_row_new (GsFormModel *model)
{
  const GsSetting pace = make_setting ("pace");
  GtkWidget *row = field_row_new (model, "speed");
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (GS_RESOURCE_PATH "/inputs/own-pace.ui");
  GtkWidget *paces = GTK_WIDGET (gtk_builder_get_object (builder, "paces"));

  gs_drop_down_use_own_name (GTK_DROP_DOWN (paces));
  gs_bind_visible (gs_bind_chooser (paces, model, &pace, list_paces), model, has_paces);
  gs_text_row_add_suffix (GS_TEXT_ROW (row), paces);
  return gs_bind_subtitle (row, model, describe_speed);
}

GtkWidget *
gs_start_group_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GsFormModel *model = GS_FORM_MODEL (document);
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  GtkWidget *altitude = field_row_new (model, "altitude");

  adw_preferences_group_add (group, speed_row_new (model));
  adw_preferences_group_add (group, field_row_new (model, "reach"));
  adw_preferences_group_add (group, field_row_new (model, "range"));
  adw_preferences_group_add (group, altitude);
  g_object_bind_property_full (model, "owner", altitude, "visible", G_BINDING_SYNC_CREATE,
                               shows_altitude, NULL, altitude, NULL);
  show_name (group, NULL, document);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (show_name), group,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (group);
}
