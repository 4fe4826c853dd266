#include "config.h"

#include "ui/inputs/option-rows.h"

#include "core/amount-text.h"
#include "core/error.h"
#include "core/option.h"
#include "core/unit.h"
#include "core/words.h"
#include "ui/inputs/binding.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/stagger-row.h"
#include "ui/widgets/text-row.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

gboolean
gs_map_shows_labels (const GsMap *map)
{
  return gs_map_get_numbering (map).notation == GS_NOTATION_LABEL;
}

gboolean
gs_map_shows_offsets (const GsMap *map)
{
  return gs_map_shows_labels (map) || gs_map_get_numbering (map).notation == GS_NOTATION_OFFSET;
}

gboolean
gs_map_has_diagonals (const GsMap *map)
{
  return gs_map_get_tiling (map)->has_diagonals;
}

/* The item of an option's binding is its position in the list. */
static guint
item_of (const char *key)
{
  return (guint) (gs_option_find (key) - gs_option_list ());
}

static const char *
title_of (const char *key)
{
  return _ (gs_option_find (key)->title);
}

static char *
get_option (const GsMap *map, guint item)
{
  return gs_map_get_option (map, gs_option_list ()[item].key);
}

static gboolean
set_option (GsMap *map, guint item, const char *text, GError **error)
{
  return gs_map_set_option (map, gs_option_list ()[item].key, text, error)
         && gs_map_check_costs (map, error);
}

static char *
get_number (const GsMap *map, guint item)
{
  g_autofree char *text = get_option (map, item);
  GsAmount amount;

  return gs_amount_parse (text, &amount, NULL) ? gs_amount_to_input (amount)
                                               : g_steal_pointer (&text);
}

static guint
list_choices (const GsMap *map, guint item, GStrvBuilder *titles)
{
  const GsChoice *choices = gs_option_list ()[item].choices;
  g_autofree char *word = get_option (map, item);

  for (const GsChoice *choice = choices; choice->word != NULL; choice++)
    g_strv_builder_add (titles, _ (choice->title));
  return gs_choice_parse (choices, word, NULL);
}

static gboolean
choose_option (GsMap *map, guint item, guint position, GError **error)
{
  const GsOption *option = &gs_option_list ()[item];

  return gs_map_set_option (map, option->key, option->choices[position].word, error);
}

static void
refresh_switch (GtkSwitch *toggle, GsDocument *document)
{
  g_autofree char *word =
      gs_map_get_option (gs_document_get_map (document), gtk_widget_get_name (GTK_WIDGET (toggle)));

  gtk_switch_set_active (toggle, g_str_equal (word, "true"));
}

/* Sets an option whose row has no place for an error. */
static void
commit_option (GtkWidget *row, GsDocument *document, const char *key, const char *word)
{
  g_autoptr (GsMap) map = gs_map_copy (gs_document_get_map (document));
  g_autoptr (GError) error = NULL;

  if (gs_map_set_option (map, key, word, &error))
    gs_commit_with_care (row, document, map);
  else
    gs_show_toast (row, error->message);
}

static void
on_switched (GtkSwitch *toggle, GParamSpec *spec, GsDocument *document)
{
  commit_option (GTK_WIDGET (toggle), document, gtk_widget_get_name (GTK_WIDGET (toggle)),
                 gtk_switch_get_active (toggle) ? "true" : "false");
}

static GtkWidget *
flag_row_new (GsDocument *document, const char *key)
{
  GtkWidget *row = gs_switch_row_new (title_of (key));
  GtkSwitch *toggle = gs_switch_row_get_switch (row);

  gtk_widget_set_name (GTK_WIDGET (toggle), key);
  refresh_switch (toggle, document);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh_switch), toggle,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (toggle, "notify::active", G_CALLBACK (on_switched), document, 0);
  return row;
}

GtkWidget *
gs_option_row_new (GsDocument *document, const char *key)
{
  static const GsChoiceAccess choice = { list_choices, choose_option };
  static const GsTextAccess text = { get_option, set_option };
  const GsOption *option = gs_option_find (key);

  if (option->is_flag)
    return flag_row_new (document, key);
  if (option->choices != NULL)
    return gs_bind_choice (gs_choice_row_new (title_of (key), NULL), document, &choice,
                           item_of (key));
  return gs_bind_text (gs_text_row_new (title_of (key), FALSE), document, &text, item_of (key));
}

GtkWidget *
gs_number_row_new (GsDocument *document, const char *key)
{
  static const GsTextAccess access = { get_number, set_option };

  return gs_bind_text (gs_text_row_new (title_of (key), TRUE), document, &access, item_of (key));
}

static guint
list_notations (const GsMap *map, guint item, GStrvBuilder *titles)
{
  const GsNumbering numbering = gs_map_get_numbering (map);
  guint selected = 0;

  for (GsNotation notation = 0; notation < GS_N_NOTATIONS; notation++)
    if (gs_notation_applies (notation, numbering.tiling))
      {
        g_strv_builder_add (titles, _ (gs_option_list ()[item].choices[notation].title));
        selected += notation < numbering.notation;
      }
  return selected;
}

static gboolean
choose_notation (GsMap *map, guint item, guint position, GError **error)
{
  GsNotation notation = 0;

  while (!gs_notation_applies (notation, gs_map_get_tiling (map)) || position-- > 0)
    notation++;
  return choose_option (map, item, notation, error);
}

GtkWidget *
gs_notation_row_new (GsDocument *document)
{
  static const GsChoiceAccess access = { list_notations, choose_notation };

  return gs_bind_choice (gs_choice_row_new (title_of ("coords"), NULL), document, &access,
                         item_of ("coords"));
}

static void
refresh_stagger (GsStaggerRow *row, GsDocument *document)
{
  gs_stagger_row_show (row, gs_document_get_map (document));
}

static void
refresh_stagger_if_needed (GsStaggerRow *row, GsDocument *document)
{
  if (gs_map_shows_offsets (gs_document_get_map (document)))
    refresh_stagger (row, document);
  else
    gtk_widget_set_visible (GTK_WIDGET (row), FALSE);
}

static void
on_stagger_chosen (GsStaggerRow *row, GsDocument *document)
{
  commit_option (GTK_WIDGET (row), document, "stagger",
                 gs_option_find ("stagger")->choices[gs_stagger_row_get_stagger (row)].word);
}

GtkWidget *
gs_stagger_question_new (GsDocument *document, gboolean always)
{
  void (*refresh) (GsStaggerRow *, GsDocument *) =
      always ? refresh_stagger : refresh_stagger_if_needed;
  GtkWidget *row = gs_stagger_row_new ();

  refresh (GS_STAGGER_ROW (row), document);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), row, G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "chosen", G_CALLBACK (on_stagger_chosen), document, 0);
  return row;
}

static char *
get_size (const GsMap *map, guint item)
{
  return gs_amount_to_input (map->cell_size);
}

/* Adds the known units, and returns the position of @unit, or the one after them. */
static guint
list_known_units (const char *unit, GStrvBuilder *titles)
{
  const char *const *units = gs_unit_list ();
  guint position = 0;

  g_strv_builder_addv (titles, (const char **) units);
  while (units[position] != NULL && !g_str_equal (units[position], unit))
    position++;
  return position;
}

static guint
list_units (const GsMap *map, guint item, GStrvBuilder *titles)
{
  const guint position = list_known_units (map->unit, titles);

  if (!gs_unit_is_known (map->unit))
    {
      /* The list is as wide as its widest word. */
      g_autofree char *start =
          g_utf8_substring (map->unit, 0, MIN (g_utf8_strlen (map->unit, -1), 9));

      g_strv_builder_add (titles, start);
    }
  return position;
}

static char *
get_unit (const GsMap *map, guint item)
{
  return g_strdup (map->unit);
}

static gboolean
set_unit (GsMap *map, guint item, const char *text, GError **error)
{
  g_autofree char *word = gs_text_tidy (text);
  g_autofree char *number = gs_amount_to_text (map->cell_size);
  g_autofree char *size = g_strconcat (number, " ", word, NULL);

  if (*word == '\0' || g_ascii_isdigit (*word) || !gs_map_set_option (map, "size", size, NULL))
    return gs_fail (error, GS_ERROR_VALUE, _ ("A word is needed, such as ft or leagues"));
  return TRUE;
}

static gboolean
choose_unit (GsMap *map, guint item, guint position, GError **error)
{
  return gs_unit_list ()[position] == NULL
         || set_unit (map, item, gs_unit_list ()[position], error);
}

GtkWidget *
gs_size_row_new (GsDocument *document)
{
  static const GsTextAccess size = { get_size, set_option };
  static const GsChoiceAccess unit = { list_units, choose_unit };
  GtkWidget *row = gs_text_row_new (title_of ("size"), FALSE);
  GtkWidget *units = gtk_drop_down_new_from_strings (gs_unit_list ());

  gs_set_accessible_name (units, _ ("Unit"));
  gtk_widget_set_valign (units, GTK_ALIGN_CENTER);
  gs_text_row_set_width_chars (GS_TEXT_ROW (row), 5);
  gs_text_row_add_suffix (GS_TEXT_ROW (row), gs_bind_choice (units, document, &unit, 0));
  return gs_bind_text (row, document, &size, item_of ("size"));
}

GtkWidget *
gs_unit_row_new (GsDocument *document)
{
  static const GsTextAccess access = { get_unit, set_unit };

  return gs_bind_text (gs_text_row_new (_ ("Word for a Unit"), FALSE), document, &access, 0);
}

static guint
list_second_units (const GsMap *map, guint item, GStrvBuilder *titles)
{
  g_strv_builder_add (titles, C_ ("unit", "None"));

  const guint position = list_known_units (map->second_unit, titles);

  return gs_unit_is_known (map->second_unit) ? position + 1 : 0;
}

static gboolean
choose_second_unit (GsMap *map, guint item, guint position, GError **error)
{
  return gs_map_set_option (map, "second-unit", position > 0 ? gs_unit_list ()[position - 1] : "",
                            error);
}

GtkWidget *
gs_second_unit_row_new (GsDocument *document)
{
  static const GsChoiceAccess access = { list_second_units, choose_second_unit };

  return gs_bind_choice (gs_choice_row_new (title_of ("second-unit"), NULL), document, &access, 0);
}

static char *
get_turn_word (const GsMap *map, guint item)
{
  return gs_turn_word_to_input (map->turn_word);
}

static gboolean
set_turn_word (GsMap *map, guint item, const char *text, GError **error)
{
  return gs_map_set_option (map, "turn-name", gs_turn_word_from_input (text), error);
}

GtkWidget *
gs_turn_word_row_new (GsDocument *document)
{
  static const GsTextAccess access = { get_turn_word, set_turn_word };
  GtkWidget *row = gs_text_row_new (title_of ("turn-name"), FALSE);

  gtk_widget_set_tooltip_text (row, _ (gs_option_find ("turn-name")->summary));
  return gs_bind_text (row, document, &access, 0);
}

static guint
list_grounds (const GsMap *map, guint item, GStrvBuilder *titles)
{
  for (guint16 id = 1; id <= gs_palette_count (map->terrains); id++)
    {
      const GsTerrain *terrain = gs_palette_get (map->terrains, id);
      g_autofree char *cost = gs_amount_to_display (terrain->cost);
      g_autofree char *title =
          g_strdup_printf ("%s × %s", gs_name_to_display (terrain->name), cost);

      g_strv_builder_add (titles,
                          terrain->blocks_movement || gs_terrain_is_named_after_cost (terrain)
                              ? gs_name_to_display (terrain->name)
                              : title);
    }
  return map->ground - 1U;
}

static gboolean
choose_ground (GsMap *map, guint item, guint position, GError **error)
{
  gs_map_set_ground (map, (guint16) (position + 1));
  return TRUE;
}

GtkWidget *
gs_ground_row_new (GsDocument *document)
{
  static const GsChoiceAccess access = { list_grounds, choose_ground };

  return gs_bind_choice (gs_choice_row_new (_ ("Ground"), NULL), document, &access, 0);
}
