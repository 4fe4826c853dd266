#include "config.h"

#include "ui/tools/pieces-panel.h"

#include "core/base/words.h"
#include "core/map/piece-lengths.h"
#include "paint/map/teams.h"
#include "ui/canvas/swatch.h"
#include "ui/forms/setting-row.h"
#include "ui/forms/text-row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/list-editor.h"

#include <glib/gi18n.h>

#define NAME_WIDTH_CHARS 12

#define GS_TYPE_PIECES_PANEL (gs_pieces_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsPiecesPanel, gs_pieces_panel, GS, PIECES_PANEL, GtkBox)

struct _GsPiecesPanel
{
  GtkBox parent_instance;

  AdwPreferencesGroup *selected;
  GtkWidget *duplicate;
  AdwPreferencesGroup *all;
  GtkWidget *teams;
  GtkListBox *list;
  GsListEditor *editor;

  GsPlaceForm *form;
  GsPlaces *shown;
  GArray *listed; /* GsPlace of those, in the order of the rows */
  guint *styles;  /* of their teams */
  GtkStringList *keys;
};

G_DEFINE_FINAL_TYPE (GsPiecesPanel, gs_pieces_panel, GTK_TYPE_BOX)

/* Pieces by team, then places. */
static int
compare_places (gconstpointer first, gconstpointer second)
{
  const GsPlace *a = first, *b = second;
  const int by_team = a->team != NULL && b->team != NULL ? g_ascii_strcasecmp (a->team, b->team)
                                                         : (a->team == NULL) - (b->team == NULL);

  return by_team != 0 ? by_team : g_utf8_collate (a->name, b->name);
}

static GtkWidget *
create_row (GsPiecesPanel *self, guint position)
{
  const GsPlace *place = &g_array_index (self->listed, GsPlace, position);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (GS_RESOURCE_PATH "/tools/place-row.ui");
  GtkBox *box = GTK_BOX (gtk_builder_get_object (builder, "box"));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_prepend (box, place->team != NULL ? gs_team_swatch_new (self->styles[position])
                                            : gs_place_swatch_new ());
  g_object_set (gtk_builder_get_object (builder, "name"), "label", gs_name_shorten (place->name),
                NULL);
  g_object_set (gtk_builder_get_object (builder, "secret"), "visible", place->is_secret, NULL);
  g_object_set (gtk_builder_get_object (builder, "team"), "label",
                place->team != NULL ? gs_name_to_display (place->team) : "", NULL);
  gs_set_accessible_name (row, gs_name_shorten (place->name));
  return row;
}

static void
bind_row (GsPiecesPanel *self, GtkListBoxRow *row, guint position)
{
  const GsPlace *listed = &g_array_index (self->listed, GsPlace, position);

  if (gs_place_is (listed, gs_place_form_get_place (self->form)))
    gtk_list_box_select_row (self->list, row);
  else
    gtk_list_box_unselect_row (self->list, row);
}

static void
forget_places (GsPiecesPanel *self)
{
  g_clear_pointer (&self->shown, gs_places_free);
  g_clear_pointer (&self->listed, g_array_unref);
  g_clear_pointer (&self->styles, g_free);
  g_clear_object (&self->keys);
}

/* A row's key holds all that it shows, so a piece that only moves keeps its row. */
static void
list_places (GsPiecesPanel *self, const GsMap *map)
{
  g_autoptr (GArray) teams = gs_teams_list (map);

  forget_places (self);
  self->shown = gs_places_copy (map->places);
  self->listed = gs_places_list (self->shown);
  g_array_sort (self->listed, compare_places);
  self->keys = gtk_string_list_new (NULL);
  self->styles = g_new (guint, self->listed->len);
  for (guint i = 0; i < self->listed->len; i++)
    {
      const GsPlace *place = &g_array_index (self->listed, GsPlace, i);
      const char *team = place->team != NULL ? place->team : "";
      const gboolean follows_mate = i > 0 && g_strcmp0 (place[-1].team, place->team) == 0;

      self->styles[i] = follows_mate ? self->styles[i - 1] : gs_teams_choose_style (teams, team);
      gtk_string_list_take (self->keys, g_strdup_printf ("%s\n%s\n%u %d", place->name, team,
                                                         self->styles[i], place->is_secret));
    }
}

static void
refresh (GsPiecesPanel *self)
{
  const GsMap *map = gs_document_get_map (gs_place_form_get_document (self->form));
  const GsPlace *place = gs_place_form_get_place (self->form);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (self->shown == NULL || !gs_places_equal (self->shown, map->places))
    list_places (self, map);
  gs_list_editor_set_model (self->editor, G_LIST_MODEL (self->keys));
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->listed->len > 0);
  adw_preferences_group_set_description (
      self->all, self->listed->len == 0 ? _ ("Click a cell to name it. Give it a team, and it is a "
                                             "piece. Or paste rows from a spreadsheet.")
                                        : NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->selected), place != NULL);
  gtk_widget_set_visible (self->duplicate, place != NULL && gs_place_is_piece (place));
  adw_preferences_group_set_title (
      self->selected, place != NULL && place->team != NULL ? _ ("Piece") : _ ("Place"));
}

static void
on_row_activated (GsPiecesPanel *self, GtkWidget *row)
{
  const GsPlace *place =
      &g_array_index (self->listed, GsPlace, gs_list_editor_get_position (self->editor, row));

  gs_place_form_select (self->form, place);
}

static void
on_duplicate_clicked (GsPiecesPanel *self)
{
  const GsPlace *piece = gs_place_form_get_place (self->form);

  gs_place_form_duplicate (self->form, piece, piece->cell, GTK_WIDGET (self));
}

static void
on_delete_clicked (GsPiecesPanel *self)
{
  gs_place_form_delete (self->form);
}

/* As one does that has an altitude, and a speed for flying. */
static gboolean
flies_unasked (const GsPlaceEdit *edit)
{
  const GsPlace *place = gs_place_edit_get (edit);
  const GsMover *mover = edit->scenario->mover;

  return place != NULL && place->pace == NULL
         && gs_mover_for_piece (mover, place).pace != mover->pace;
}

/* A pace that the map lacks, as a list of cells may name, shows as such. */
static guint
list_paces (gconstpointer owner, GStrvBuilder *words, GStrvBuilder *titles)
{
  const GsPlaceEdit *edit = owner;
  const GsPlace *place = gs_place_edit_get (edit);
  const GArray *paces = edit->scenario->mover->paces;

  g_strv_builder_add (words, "");
  /* Translators: a piece has no pace of its own, but the one that is chosen for the map. */
  g_strv_builder_add (titles, flies_unasked (edit) ? _ ("Flies While Aloft") : _ ("The Map’s"));
  for (guint i = 0; i < paces->len; i++)
    {
      g_strv_builder_add (words, g_array_index (paces, GsPace, i).name);
      g_strv_builder_add (titles, gs_name_to_display (g_array_index (paces, GsPace, i).name));
    }
  if (place == NULL || place->pace == NULL)
    return 0;
  if (gs_paces_find (paces, place->pace) >= 0)
    return gs_paces_find (paces, place->pace) + 1;

  /* Translators: the name of a pace that the map does not have. */
  g_autofree char *missing = g_strdup_printf (_ ("%s (missing)"), place->pace);

  g_strv_builder_add (words, place->pace);
  g_strv_builder_add (titles, missing);
  return paces->len + 1;
}

/* The first choice makes it a mere place. */
static guint
list_teams (gconstpointer owner, GStrvBuilder *words, GStrvBuilder *titles)
{
  const GsPlaceEdit *edit = owner;
  const GsPlace *place = gs_place_edit_get (edit);
  g_autoptr (GArray) teams = gs_teams_list (edit->scenario->map);
  guint selected = 0;

  g_strv_builder_add (words, "");
  g_strv_builder_add (titles, C_ ("team", "None"));
  for (guint i = 0; i < teams->len; i++)
    {
      const char *team = g_array_index (teams, GsTeam, i).name;

      g_strv_builder_add (words, team);
      g_strv_builder_add (titles, gs_name_to_display (team));
      if (place != NULL && place->team != NULL && gs_name_matches (place->team, team))
        selected = i + 1;
    }
  return selected;
}

/* What holds while a speed or a range is left empty. */
static gboolean
describe_default (GBinding *binding, const GValue *owner, GValue *placeholder, gpointer field)
{
  const GsPlaceEdit *edit = g_value_get_pointer (owner);

  g_value_take_string (placeholder, gs_place_field_describe_default (field, edit->scenario,
                                                                     gs_place_edit_get (edit)));
  return TRUE;
}

static void
show_unit (GtkWidget *row, GsFormModel *model, const GsSetting *field)
{
  gs_setting_row_respell (row);
  g_object_bind_property_full (model, "owner", gs_text_row_get_entry (GS_TEXT_ROW (row)),
                               "placeholder-text", G_BINDING_SYNC_CREATE, describe_default, NULL,
                               (gpointer) field, NULL);
}

static GtkWidget *
setting_row_new (GsPiecesPanel *self, const GsSetting *setting)
{
  GsFormModel *model = GS_FORM_MODEL (self->form);

  if (g_str_equal (setting->key, "pace"))
    return gs_setting_chooser_new (model, setting, list_paces);

  GtkWidget *row = gs_setting_row_new (model, setting);

  if (g_str_equal (setting->key, "team"))
    gs_text_row_add_suffix (GS_TEXT_ROW (row),
                            gs_bind_chooser (self->teams, model, setting, list_teams));
  if (setting->kind == GS_SETTING_TEXT)
    gs_text_row_set_width_chars (GS_TEXT_ROW (row), NAME_WIDTH_CHARS);
  if (gs_place_field_is_length (setting))
    show_unit (row, model, gs_settings_find (gs_place_fields, setting->key));
  return setting->help != NULL ? gs_setting_row_explain (row) : row;
}

GtkWidget *
gs_pieces_panel_new (GsPlaceForm *form)
{
  g_return_val_if_fail (GS_IS_PLACE_FORM (form), NULL);

  GsPiecesPanel *self = g_object_new (GS_TYPE_PIECES_PANEL, NULL);

  self->form = g_object_ref (form);
  for (const GsSetting *setting = gs_place_edit_get_settings (); setting->key != NULL; setting++)
    adw_preferences_group_add (self->selected, setting_row_new (self, setting));
  g_signal_connect_object (form, "notify::owner", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
gs_pieces_panel_finalize (GObject *object)
{
  GsPiecesPanel *self = GS_PIECES_PANEL (object);

  g_object_unref (self->form);
  forget_places (self);
  G_OBJECT_CLASS (gs_pieces_panel_parent_class)->finalize (object);
}

static void
gs_pieces_panel_class_init (GsPiecesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_pieces_panel_finalize;
  g_type_ensure (GS_TYPE_LIST_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/tools/pieces-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GsPiecesPanel, selected);
  gtk_widget_class_bind_template_child (widget_class, GsPiecesPanel, duplicate);
  gtk_widget_class_bind_template_child (widget_class, GsPiecesPanel, all);
  gtk_widget_class_bind_template_child (widget_class, GsPiecesPanel, teams);
  gtk_widget_class_bind_template_child (widget_class, GsPiecesPanel, list);
  gtk_widget_class_bind_template_child (widget_class, GsPiecesPanel, editor);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, create_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_duplicate_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_delete_clicked);
}

static void
gs_pieces_panel_init (GsPiecesPanel *self)
{
  g_autoptr (GtkListItemFactory) blank = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  /* The entry beside it shows the team, so its button is only an arrow. */
  gtk_drop_down_set_list_factory (GTK_DROP_DOWN (self->teams),
                                  gtk_drop_down_get_factory (GTK_DROP_DOWN (self->teams)));
  gtk_drop_down_set_factory (GTK_DROP_DOWN (self->teams), blank);
  gs_set_accessible_name (self->teams, _ ("Teams in Use"));
}
