#include "config.h"

#include "ui/inputs/rules-dialog.h"

#include "core/amount-text.h"
#include "core/error.h"
#include "core/option.h"
#include "ui/inputs/binding.h"
#include "ui/inputs/option-rows.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/text-row.h"

#include <glib/gi18n.h>

/* New bounds are at least this large, and hold all that is on the map. */
#define FIRST_COLUMNS 20
#define FIRST_ROWS 15

typedef enum
{
  SPAN_COLUMNS,
  SPAN_ROWS,
} Span;

/* The corner of the bounds that has the lowest numbers. */
static GsCell
first_cell (const GsMap *map)
{
  return (GsCell){ map->bounds.first.column,
                   map->rows_up ? map->bounds.last.row : map->bounds.first.row };
}

static gboolean
set_bounds_from (GsMap *map, GsCell first, gint64 columns, gint64 rows, GError **error)
{
  const GsNumbering numbering = gs_map_get_numbering (map);

  return gs_map_set_bounds (map, gs_numbering_span_box (&numbering, first, columns, rows), error);
}

static char *
get_span (const GsMap *map, guint item)
{
  return gs_amount_to_text (
      GS_WHOLE (item == SPAN_COLUMNS ? gs_box_columns (map->bounds) : gs_box_rows (map->bounds)));
}

static gboolean
set_span (GsMap *map, guint item, const char *text, GError **error)
{
  gint64 spans[] = { gs_box_columns (map->bounds), gs_box_rows (map->bounds) };

  return gs_count_parse (text, 1, GS_MAX_CELLS, &spans[item], error)
         && set_bounds_from (map, first_cell (map), spans[SPAN_COLUMNS], spans[SPAN_ROWS], error);
}

static char *
get_first (const GsMap *map, guint item)
{
  return gs_map_cell_to_text (map, first_cell (map));
}

static gboolean
set_first (GsMap *map, guint item, const char *text, GError **error)
{
  const GsNumbering numbering = gs_map_get_numbering (map);
  GsCell first;

  return gs_cell_parse (&numbering, text, &first, error)
         && set_bounds_from (map, first, gs_box_columns (map->bounds), gs_box_rows (map->bounds),
                             error);
}

static guint
list_extents (const GsMap *map, guint item, GStrvBuilder *titles)
{
  g_strv_builder_add_many (titles, _ ("Endless"), _ ("Bounded"), NULL);
  return gs_map_is_bounded (map);
}

static gboolean
choose_extent (GsMap *map, guint item, guint position, GError **error)
{
  const GsNumbering numbering = gs_map_get_numbering (map);
  const gint64 start = gs_map_shows_labels (map) ? 1 : 0;
  const GsBox usual =
      gs_numbering_span_box (&numbering, gs_numbering_flip (&numbering, (GsCell){ start, start }),
                             FIRST_COLUMNS, FIRST_ROWS);

  if (position == 0)
    return gs_map_set_bounds (map, GS_BOX_EMPTY, error);

  /* Bare markers move onto the sheet; paint has to stay where it is. */
  return gs_map_set_bounds (
      map, gs_map_has_artwork (map) ? gs_box_union (usual, gs_map_get_extent (map)) : usual, error);
}

static GtkWidget *
bounds_group_new (GsDocument *document)
{
  static const GsChoiceAccess extent = { list_extents, choose_extent };
  static const GsTextAccess span = { get_span, set_span };
  static const GsTextAccess first = { get_first, set_first };
  GtkWidget *rows[] = {
    gs_bind_text (gs_text_row_new (_ ("Columns"), TRUE), document, &span, SPAN_COLUMNS),
    gs_bind_text (gs_text_row_new (_ ("Rows"), TRUE), document, &span, SPAN_ROWS),
    gs_bind_text (gs_text_row_new (_ ("First Cell"), FALSE), document, &first, 0),
  };
  GtkWidget *group = gs_group_new (
      _ ("Map"), gs_bind_choice (gs_choice_row_new (_ ("Extent"), NULL), document, &extent, 0),
      NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (group),
                               gs_bind_visible (rows[i], document, gs_map_is_bounded));
  return group;
}

static gboolean
is_per_turn (const GsMap *map)
{
  return map->movement.turn_rule == GS_TURN_RULE_PER_TURN;
}

static gboolean
is_any_map (const GsMap *map)
{
  return TRUE;
}

/* An option's row with its summary, shown where @test holds. */
static GtkWidget *
explained_row_new (GsDocument *document, const char *key, GsMapTest test)
{
  GtkWidget *row = gs_option_row_new (document, key);
  const char *summary = _ (gs_option_find (key)->summary);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), summary);
  return gs_bind_visible (row, document, test);
}

void
gs_rules_dialog_present (GtkWidget *parent, GsDocument *document)
{
  GtkWidget *page = adw_preferences_page_new ();
  GtkWidget *groups[] = {
    gs_group_new (_ ("Turns"), explained_row_new (document, "turn-rule", is_any_map),
                  explained_row_new (document, "minimum-move", is_per_turn),
                  gs_turn_word_row_new (document), NULL),
    gs_bind_visible (gs_group_new (_ ("Diagonals"),
                                   explained_row_new (document, "corners", is_any_map),
                                   explained_row_new (document, "terrain-rule", is_any_map), NULL),
                     document, gs_map_has_diagonals),
    gs_group_new (_ ("Units"), gs_unit_row_new (document), gs_second_unit_row_new (document), NULL),
    bounds_group_new (document),
    gs_bind_visible (gs_group_new (_ ("Numbering"),
                                   explained_row_new (document, "row-first", gs_map_shows_labels),
                                   explained_row_new (document, "rows-up", is_any_map), NULL),
                     document, gs_map_shows_offsets),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), ADW_PREFERENCES_GROUP (groups[i]));
  gs_dialog_present (parent, _ ("Rules"), page, 520);
}
