#include "config.h"

#include "ui/inputs/rules-dialog.h"

#include "core/base/words.h"
#include "core/map/option.h"
#include "ui/forms/refusal.h"
#include "ui/inputs/avoid-row.h"
#include "ui/inputs/option-rows.h"
#include "ui/inputs/paces-dialog.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

/* New bounds are at least this large, and hold all that is on the map. */
#define FIRST_COLUMNS 20
#define FIRST_ROWS 15

/* The bounds as the user gives them. */
typedef struct
{
  GsCell first; /* the corner that has the lowest numbers */
  gint64 columns;
  gint64 rows;
} Span;

static Span
get_span (const GsMap *map)
{
  const GsCell first = { map->bounds.first.column,
                         map->rows_up ? map->bounds.last.row : map->bounds.first.row };

  return (Span){ first, gs_box_columns (map->bounds), gs_box_rows (map->bounds) };
}

static char *
format_span (const GsSetting *setting, gconstpointer owner)
{
  const Span span = get_span (gs_map_of (owner));

  return setting->kind == GS_SETTING_COUNT ? gs_setting_format_by_kind (setting, &span)
                                           : gs_map_cell_to_text (gs_map_of (owner), span.first);
}

static gboolean
parse_span (const GsSetting *setting, gpointer owner, const char *text, GError **error)
{
  const GsNumbering numbering = gs_map_get_numbering (gs_map_of (owner));
  Span span = get_span (gs_map_of (owner));
  const gboolean is_read = setting->kind == GS_SETTING_COUNT
                               ? gs_setting_parse_by_kind (setting, &span, text, error)
                               : gs_cell_parse (&numbering, text, &span.first, error);

  return is_read
         && gs_scenario_set_bounds (
             owner, gs_numbering_span_box (&numbering, span.first, span.columns, span.rows), error);
}

static const GsChoice extents[] = { { "endless", N_ ("Endless") },
                                    { "bounded", N_ ("Bounded") },
                                    { NULL } };

static gboolean
is_bounded (gconstpointer owner)
{
  return gs_map_is_bounded (gs_map_of (owner));
}

static char *
format_extent (const GsSetting *setting, gconstpointer owner)
{
  return g_strdup (extents[is_bounded (owner)].word);
}

static gboolean
parse_extent (const GsSetting *setting, gpointer owner, const char *text, GError **error)
{
  const GsMap *map = gs_map_of (owner);
  const GsNumbering numbering = gs_map_get_numbering (map);
  const gint64 start = gs_map_shows_labels (map) ? 1 : 0;
  const GsBox usual =
      gs_numbering_span_box (&numbering, gs_numbering_flip (&numbering, (GsCell){ start, start }),
                             FIRST_COLUMNS, FIRST_ROWS);

  if (g_str_equal (text, "endless"))
    return gs_scenario_set_bounds (owner, GS_BOX_EMPTY, error);

  /* Bare markers move onto the sheet; paint has to stay where it is. */
  return gs_scenario_set_bounds (
      owner,
      gs_map_has_artwork (map) ? gs_box_union (usual, gs_scenario_get_extent (owner)) : usual,
      error);
}

/* The map's one setting of its bounds, in parts. */
static const GsSetting bounds_parts[] = {
  { "extent", N_ ("Extent"), GS_AS_CHOICE (extents), GS_AS_TEXT (parse_extent, format_extent) },
  { "columns", N_ ("Columns"), GS_AS_COUNT (1, GS_MAX_CELLS), GS_FIELD (Span, columns),
    GS_AS_TEXT (parse_span, format_span), .applies = is_bounded },
  { "rows", N_ ("Rows"), GS_AS_COUNT (1, GS_MAX_CELLS), GS_FIELD (Span, rows),
    GS_AS_TEXT (parse_span, format_span), .applies = is_bounded },
  { "first-cell", N_ ("First Cell"), GS_AS_TEXT (parse_span, format_span), .applies = is_bounded },
  { NULL },
};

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

static GtkWidget *
turn_word_row_new (GsDocument *document)
{
  const GsSetting *stored = gs_settings_find (gs_scenario_settings, "turn-name");
  const GsSetting translated = { stored->key, stored->title, .help = stored->summary,
                                 GS_AS_TEXT (parse_turn_word, format_turn_word) };

  return gs_setting_row_new (GS_FORM_MODEL (document), &translated);
}

static GtkWidget *
avoid_row_new (GsDocument *document)
{
  return gs_avoid_row_new (document, FALSE);
}

/* A card's switch has its bit as its maximum. */
static char *
format_card (const GsSetting *setting, gconstpointer holder)
{
  const GsMap *map = holder;

  return g_strdup ((map->hidden_cards & setting->max) == 0 ? "true" : "false");
}

static gboolean
parse_card (const GsSetting *setting, gpointer holder, const char *text, GError **error)
{
  GsMap *map = holder;
  const int bit = (int) setting->max;

  map->hidden_cards =
      g_str_equal (text, "true") ? map->hidden_cards & ~bit : map->hidden_cards | bit;
  return TRUE;
}

static AdwPreferencesGroup *
cards_group_new (GsDocument *document)
{
  const GsSetting *whole = gs_settings_find (gs_scenario_settings, "hide-cards");
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (whole->title), NULL);

  for (int i = 0; whole->choices[i].word != NULL; i++)
    {
      const GsSetting card = {
        whole->choices[i].word, whole->choices[i].title, GS_AS_FLAG,
        .max = 1 << i,          .get_holder = gs_map_of, GS_AS_TEXT (parse_card, format_card)
      };

      adw_preferences_group_add (group, gs_setting_row_new (GS_FORM_MODEL (document), &card));
    }
  return group;
}

static const struct
{
  const char *title;
  const char *keys;
  const char *shown_with; /* the key of a setting that must apply, or NULL */
} groups[] = {
  { N_ ("Numbering"), "stagger labels row-first rows-up", "rows-up" },
  { N_ ("Turns"), "turn-rule minimum-move waypoints-stop turn-name movement-shown avoid paces" },
  { N_ ("Diagonals"), "carry-diagonals corners terrain-rule", "corners" },
  { N_ ("Units"), "unit second-unit" },
  { N_ ("Map"), "extent columns rows first-cell" },
  { N_ ("Height"), "level-size climb-cost descent-cost max-climb height-distance" },
  { N_ ("Facing"), "facing-cost", "facing-cost" },
  { N_ ("Pieces"), "allies squeeze-cost pass-foes" },
  { N_ ("Zone of Control"), "control-stops control-enter control-leave control-locks" },
  { N_ ("Sight"),
    "eye-height height-rule sight-limit cover-rule light-cover-bonus heavy-cover-bonus" },
  { N_ ("Areas"), "area-rule cut-by-walls" },
};

/* Any other key is a part of the bounds, or else a setting of the map. */
static const struct
{
  const char *key;
  GtkWidget *(*create) (GsDocument *document);
} own_rows[] = {
  { "stagger", gs_stagger_question_new },    { "turn-name", turn_word_row_new },
  { "paces", gs_paces_link_row_new },        { "unit", gs_unit_row_new },
  { "second-unit", gs_second_unit_row_new }, { "avoid", avoid_row_new },
};

static GtkWidget *
row_new (GsDocument *document, const char *key)
{
  const GsSetting *part = gs_settings_find (bounds_parts, key);

  for (gsize i = 0; i < G_N_ELEMENTS (own_rows); i++)
    if (g_str_equal (own_rows[i].key, key))
      return own_rows[i].create (document);
  return part != NULL ? gs_setting_row_new (GS_FORM_MODEL (document), part)
                      : gs_setting_row_explain (gs_option_row_new (document, key));
}

void
gs_rules_dialog_present (GtkWidget *parent, GsDocument *document)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      AdwPreferencesGroup *group =
          g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (groups[i].title), NULL);
      g_auto (GStrv) keys = g_strsplit (groups[i].keys, " ", -1);

      for (GStrv key = keys; *key != NULL; key++)
        adw_preferences_group_add (group, row_new (document, *key));
      if (groups[i].shown_with != NULL)
        gs_bind_visible (GTK_WIDGET (group), GS_FORM_MODEL (document),
                         gs_settings_find (gs_scenario_settings, groups[i].shown_with)->applies);
      adw_preferences_page_add (page, group);
    }
  adw_preferences_page_add (page, cards_group_new (document));
  gs_report_refusal_on_close (gs_dialog_present (parent, _ ("Rules"), GTK_WIDGET (page), 520));
}
