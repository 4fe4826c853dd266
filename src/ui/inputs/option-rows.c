#include "config.h"

#include "ui/inputs/option-rows.h"

#include "core/answer/pace-text.h"
#include "core/base/amount-text.h"
#include "core/base/error.h"
#include "core/base/unit.h"
#include "core/base/words.h"
#include "core/map/option.h"
#include "ui/forms/stagger-row.h"
#include "ui/forms/text-row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rows.h"

#include <glib/gi18n.h>

gpointer
gs_map_of (gconstpointer scenario)
{
  return ((const GsScenario *) scenario)->map;
}

gboolean
gs_map_shows_labels (const GsMap *map)
{
  return gs_map_get_numbering (map).notation == GS_NOTATION_LABEL;
}

/* A copy, which a row may change to suit itself. */
static GsSetting
setting_of (const char *key)
{
  return *gs_settings_find (gs_scenario_settings, key);
}

GtkWidget *
gs_option_row_new (GsDocument *document, const char *key)
{
  return gs_setting_row_new (GS_FORM_MODEL (document),
                             gs_settings_find (gs_scenario_settings, key));
}

GtkWidget *
gs_option_row_new_where (GsDocument *document, const char *key, GsOwnerTest test)
{
  GsSetting setting = setting_of (key);

  setting.applies = test;
  return gs_setting_row_new (GS_FORM_MODEL (document), &setting);
}

GtkWidget *
gs_bind_visible_with (GtkWidget *widget, GsDocument *document, const char *key)
{
  return gs_bind_visible (widget, GS_FORM_MODEL (document), setting_of (key).applies);
}

/* Only a notation that counts rows, and so can count them upward, depends on the stagger. */
static void
refresh_stagger (GsStaggerRow *row, GParamSpec *spec, GsDocument *document)
{
  const GsMap *map = gs_document_get_map (document);

  if (gs_setting_applies (gs_settings_find (gs_scenario_settings, "rows-up"),
                          gs_document_get_scenario (document)))
    gs_stagger_row_show (row, map);
  else
    gtk_widget_set_visible (GTK_WIDGET (row), FALSE);
}

static void
on_stagger_chosen (GsStaggerRow *row, GsDocument *document)
{
  const GsSetting setting = setting_of ("stagger");

  gs_submit_choice (GTK_WIDGET (row), GS_FORM_MODEL (document), &setting,
                    setting.choices[gs_stagger_row_get_stagger (row)].word);

  /* The choice may have been refused. */
  refresh_stagger (row, NULL, document);
}

GtkWidget *
gs_stagger_question_new (GsDocument *document)
{
  GtkWidget *row = gs_stagger_row_new ();

  refresh_stagger (GS_STAGGER_ROW (row), NULL, document);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (refresh_stagger), row,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "chosen", G_CALLBACK (on_stagger_chosen), document, 0);
  return row;
}

static char *
format_size (const GsSetting *setting, gconstpointer holder)
{
  const GsMap *map = holder;

  return gs_amount_to_input (map->cell_size);
}

/* Adds the known units, and returns the position of @unit, or the one after them. */
static guint
list_known_units (const char *unit, GStrvBuilder *words, GStrvBuilder *titles)
{
  const char *const *units = gs_unit_list ();
  guint position = 0;

  g_strv_builder_addv (words, (const char **) units);
  g_strv_builder_addv (titles, (const char **) units);
  while (units[position] != NULL && !g_str_equal (units[position], unit))
    position++;
  return position;
}

static guint
list_units (gconstpointer owner, GStrvBuilder *words, GStrvBuilder *titles)
{
  const GsMap *map = gs_map_of (owner);
  const guint position = list_known_units (map->unit, words, titles);

  if (!gs_unit_is_known (map->unit))
    {
      /* The list is as wide as its widest word. */
      g_autofree char *start =
          g_utf8_substring (map->unit, 0, MIN (g_utf8_strlen (map->unit, -1), 9));

      g_strv_builder_add (words, map->unit);
      g_strv_builder_add (titles, start);
    }
  return position;
}

static char *
format_unit (const GsSetting *setting, gconstpointer owner)
{
  const GsMap *map = gs_map_of (owner);

  return g_strdup (map->unit);
}

static gboolean
parse_unit (const GsSetting *setting, gpointer owner, const char *text, GError **error)
{
  const GsMap *map = gs_map_of (owner);
  g_autofree char *word = gs_text_tidy (text);
  g_autofree char *number = gs_amount_to_text (map->cell_size);
  g_autofree char *size = g_strconcat (number, " ", word, NULL);

  if (*word == '\0' || g_ascii_isdigit (*word)
      || !gs_scenario_set_option (owner, "size", size, NULL))
    return gs_fail (error, GS_ERROR_VALUE, _ ("A word is needed, such as ft or leagues"));
  return TRUE;
}

static const GsSetting unit_word = { "unit", N_ ("Word for a Unit"),
                                     GS_AS_TEXT (parse_unit, format_unit) };

GtkWidget *
gs_size_row_new (GsDocument *document)
{
  GsFormModel *model = GS_FORM_MODEL (document);
  GsSetting size = setting_of ("size");
  GtkWidget *units = gtk_drop_down_new_from_strings (gs_unit_list ());

  size.format = format_size;

  GtkWidget *row = gs_setting_row_new (model, &size);

  gs_set_accessible_name (units, _ ("Unit"));
  gtk_widget_set_valign (units, GTK_ALIGN_CENTER);
  gs_text_row_set_width_chars (GS_TEXT_ROW (row), 4);
  gs_text_row_add_suffix (GS_TEXT_ROW (row),
                          gs_bind_chooser (units, model, &unit_word, list_units));
  return row;
}

GtkWidget *
gs_unit_row_new (GsDocument *document)
{
  return gs_setting_row_new (GS_FORM_MODEL (document), &unit_word);
}

static guint
list_second_units (gconstpointer owner, GStrvBuilder *words, GStrvBuilder *titles)
{
  const GsMap *map = gs_map_of (owner);

  g_strv_builder_add (words, "");
  g_strv_builder_add (titles, C_ ("unit", "None"));

  const guint position = list_known_units (map->second_unit, words, titles);

  return gs_unit_is_known (map->second_unit) ? position + 1 : 0;
}

GtkWidget *
gs_second_unit_row_new (GsDocument *document)
{
  const GsSetting setting = setting_of ("second-unit");

  return gs_bind_chooser (gs_choice_row_new (_ (setting.title), NULL), GS_FORM_MODEL (document),
                          &setting, list_second_units);
}

static char *
format_turn_word (const GsSetting *setting, gconstpointer owner)
{
  g_autofree char *word = gs_settings_get (gs_scenario_settings, owner, setting->key);

  return gs_turn_word_to_input (word);
}

static gboolean
parse_turn_word (const GsSetting *setting, gpointer owner, const char *text, GError **error)
{
  return gs_settings_set (gs_scenario_settings, owner, setting->key, gs_turn_word_from_input (text),
                          error);
}

GtkWidget *
gs_turn_word_row_new (GsDocument *document)
{
  const GsSetting stored = setting_of ("turn-name");
  const GsSetting translated = { stored.key, stored.title, .help = stored.summary,
                                 GS_AS_TEXT (parse_turn_word, format_turn_word) };

  return gs_setting_row_new (GS_FORM_MODEL (document), &translated);
}

/* The words are ids, since two terrains may have one name. */
static guint
list_grounds (gconstpointer owner, GStrvBuilder *words, GStrvBuilder *titles)
{
  const GsMap *map = gs_map_of (owner);

  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    {
      const GsTerrain *terrain = gs_palette_get (map->terrains, id);
      g_autofree char *word = g_strdup_printf ("%d", id);
      g_autofree char *cost = gs_amount_to_display (terrain->cost);
      g_autofree char *title =
          g_strdup_printf ("%s × %s", gs_name_to_display (terrain->name), cost);

      g_strv_builder_add (words, word);
      g_strv_builder_add (titles,
                          terrain->blocks_movement || gs_terrain_is_named_after_cost (terrain)
                              ? gs_name_to_display (terrain->name)
                              : title);
    }
  return map->ground - 1U;
}

static gboolean
parse_ground_id (const GsSetting *setting, gpointer holder, const char *text, GError **error)
{
  GsMap *map = holder;
  gint64 id = 0;

  if (!gs_count_parse (text, 1, gs_palette_count (map->terrains), &id, error))
    return FALSE;
  gs_map_set_ground (map, (guint16) id);
  return TRUE;
}

static gboolean
has_passable_ground (gconstpointer owner)
{
  const GsMap *map = gs_map_of (owner);

  return !gs_palette_get (map->terrains, map->ground)->blocks_movement;
}

static char *
format_ground_cost (const GsSetting *setting, gconstpointer holder)
{
  const GsMap *map = holder;

  return gs_amount_to_input (gs_palette_get (map->terrains, map->ground)->cost);
}

static void
make_ground_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL));
}

static void
show_ground (GtkListItemFactory *factory, GtkListItem *item, gpointer without_cost)
{
  const char *title = gtk_string_object_get_string (gtk_list_item_get_item (item));
  const char *cost = GPOINTER_TO_INT (without_cost) ? g_strrstr (title, " × ") : NULL;
  g_autofree char *text = cost != NULL ? g_strndup (title, cost - title) : g_strdup (title);

  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)), text);
}

static GtkListItemFactory *
ground_factory_new (gboolean without_cost)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (make_ground_label), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (show_ground), GINT_TO_POINTER (without_cost));
  return factory;
}

/* The list gives each terrain's cost; the button leaves that to the entry beside it. */
static GtkWidget *
ground_chooser_new (GsFormModel *model)
{
  static const GsSetting ground = { "ground", N_ ("Ground"), .get_holder = gs_map_of,
                                    .parse = parse_ground_id };
  g_autoptr (GtkListItemFactory) in_button = ground_factory_new (TRUE);
  g_autoptr (GtkListItemFactory) in_list = ground_factory_new (FALSE);
  GtkWidget *chooser = g_object_new (GTK_TYPE_DROP_DOWN, "factory", in_button, "list-factory",
                                     in_list, "valign", GTK_ALIGN_CENTER, NULL);

  gs_set_accessible_name (chooser, _ (ground.title));
  return gs_bind_chooser (chooser, model, &ground, list_grounds);
}

GtkWidget *
gs_ground_row_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GsFormModel *model = GS_FORM_MODEL (document);
  GsSetting cost = setting_of ("terrain");

  cost.format = format_ground_cost;

  GsTextRow *row = GS_TEXT_ROW (gs_setting_row_new (model, &cost));
  GtkWidget *entry = GTK_WIDGET (gs_text_row_get_entry (row));

  g_object_set (row, "title", _ ("Ground"), "subtitle", _ ("Unpainted cells"), NULL);
  gs_set_accessible_name (entry, _ (cost.title));
  gs_text_row_set_width_chars (row, 2);
  gs_text_row_add_prefix (row, gs_bind_visible (gtk_label_new ("×"), model, has_passable_ground));
  gs_text_row_add_prefix (row, ground_chooser_new (model));
  gs_bind_visible (entry, model, has_passable_ground);
  return GTK_WIDGET (row);
}

/* Points count cells, so a new cell size is a new speed. */
static void
refresh_speed (GsTextRow *row, GParamSpec *spec, GsDocument *document)
{
  const GsScenario *scenario = gs_document_get_scenario (document);
  g_autofree char *speed =
      scenario->mover->shown == GS_MOVEMENT_SHOWN_LENGTH
          ? gs_speed_to_display (scenario, gs_mover_get_points (scenario->mover))
          : NULL;

  g_object_set (row, "subtitle", speed != NULL ? speed : _ ("What one turn can spend"), NULL);
}

GtkWidget *
gs_points_row_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GtkWidget *row = gs_option_row_new (document, "movement");

  refresh_speed (GS_TEXT_ROW (row), NULL, document);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (refresh_speed), row,
                           G_CONNECT_SWAPPED);
  return row;
}
