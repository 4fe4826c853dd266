#include "config.h"

#include "ui/inputs/roster-group.h"

#include "core/base/words.h"
#include "core/map/pieces.h"
#include "paint/map/teams.h"
#include "ui/document/worker.h"
#include "ui/inputs/roster-row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/list-editor.h"
#include "ui/widgets/split-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define GS_TYPE_ROSTER_GROUP (gs_roster_group_get_type ())
G_DECLARE_FINAL_TYPE (GsRosterGroup, gs_roster_group, GS, ROSTER_GROUP, AdwPreferencesGroup)

struct _GsRosterGroup
{
  AdwPreferencesGroup parent_instance;

  GtkWidget *list;
  GsListEditor *editor;

  GsDocument *document;
  GsJob *job;
  GsRoster *roster; /* the last that was found, which stays while the next is sought; or NULL */
  GArray *teams;    /* GsTeam, of its map */
  guint target;     /* the position of its line, or GTK_INVALID_LIST_POSITION */
};

G_DEFINE_FINAL_TYPE (GsRosterGroup, gs_roster_group, ADW_TYPE_PREFERENCES_GROUP)

typedef struct
{
  GsScenario *scenario;
  GsRoster *roster;
} Listing;

static void
listing_run (gpointer data, GCancellable *cancellable, GError **error)
{
  Listing *listing = data;

  listing->roster = gs_roster_new (listing->scenario, cancellable);
}

static void
listing_clear (gpointer data)
{
  Listing *listing = data;

  gs_scenario_free (listing->scenario);
  g_clear_pointer (&listing->roster, gs_roster_free);
}

static const GsRosterLine *
line_at (const GsRosterGroup *self, guint position)
{
  return &g_array_index (self->roster->lines, GsRosterLine, position);
}

static guint
find_target (const GsRosterGroup *self)
{
  const GsScenario *scenario = gs_document_get_scenario (self->document);
  const GsPlace *target = gs_scenario_find_place (scenario, scenario->stops->len - 1);

  for (guint i = 0; self->roster != NULL && i < self->roster->lines->len; i++)
    if (gs_place_is (&line_at (self, i)->piece, target))
      return i;
  return GTK_INVALID_LIST_POSITION;
}

static GtkWidget *
create_row (GsRosterGroup *self, guint position)
{
  return g_object_new (GS_TYPE_ROSTER_ROW, NULL);
}

static void
bind_row (GsRosterGroup *self, GsRosterRow *row, guint position)
{
  const GsRosterLine *line = line_at (self, position);

  gs_roster_row_show (row, self->roster, line,
                      gs_teams_choose_style (self->teams, line->piece.team),
                      position == self->target);
}

/* In a narrow window the sidebar lies over the cards. */
static void
uncover_cards (GsRosterGroup *self)
{
  GtkWidget *view = gtk_widget_get_ancestor (GTK_WIDGET (self), GS_TYPE_SPLIT_VIEW);
  gboolean is_folded = FALSE;

  g_object_get (view, "folded", &is_folded, NULL);
  if (is_folded)
    g_object_set (view, "show-sidebar", FALSE, NULL);
}

/* The lines are of each pair alone, so the waypoints go. */
static void
on_row_activated (GsRosterGroup *self, GtkWidget *row)
{
  const GsPlace *piece = &line_at (self, gs_list_editor_get_position (self->editor, row))->piece;
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_scenario (self->document));

  /* A stale line may tell of a piece that has gone. */
  if (gs_places_find_depth (scenario->map->places, piece) < 0)
    return;
  gs_stops_clear_waypoints (scenario->stops);
  gs_scenario_choose (scenario, 1, piece);
  gs_document_commit (self->document, scenario, NULL);
  uncover_cards (self);
}

static void
show_state (GsRosterGroup *self)
{
  const GsRoster *roster = self->roster;
  const char *hint = NULL;
  g_autofree char *title = NULL;

  if (roster == NULL && !gs_job_is_running (self->job))
    hint = _ ("Click a piece to measure from it to all the others");
  else if (roster != NULL && roster->lines->len == 0)
    hint = _ ("It is the only piece on the map");

  /* Translators: heads the list of the other pieces, as one of them finds them: "From Knight". */
  title = roster != NULL
              ? g_markup_printf_escaped (_ ("From %s"), gs_name_shorten (roster->start->name))
              : g_strdup (_ ("Pieces"));
  g_object_set (self, "title", title, "description", hint, NULL);
  gs_set_style (self->list, "stale",
                gs_job_is_running (self->job)
                    || gs_document_get_problem (self->document, NULL) != NULL);
}

static void
show_lines (GsRosterGroup *self)
{
  const guint n_lines = self->roster != NULL ? self->roster->lines->len : 0;
  g_autoptr (GtkStringList) keys = gtk_string_list_new (NULL);

  /* The keys are positions. So no row is rebuilt, or loses the keyboard, as pieces move. */
  for (guint i = 0; i < n_lines; i++)
    gtk_string_list_take (keys, g_strdup_printf ("%u", i));
  self->target = find_target (self);
  gs_list_editor_set_model (self->editor, G_LIST_MODEL (keys));
  gtk_widget_set_visible (self->list, n_lines > 0);
}

/* Takes @roster, which may be NULL. Another start begins on the first page. */
static void
set_roster (GsRosterGroup *self, GsRoster *roster)
{
  g_autoptr (GsRoster) before = self->roster;

  self->roster = roster;
  g_clear_pointer (&self->teams, g_array_unref);
  self->teams = roster != NULL ? gs_teams_list (roster->scenario->map) : NULL;
  show_lines (self);
  show_state (self);
  if (before != NULL && roster != NULL && !g_str_equal (before->start->name, roster->start->name))
    gs_list_editor_turn_to (self->editor, 0);
}

static void
on_listed (gpointer self, gpointer data, const GError *error)
{
  Listing *listing = data;

  set_roster (self, g_steal_pointer (&listing->roster));
}

/* Nothing is sought while the list is out of sight, as it is during painting. */
static void
follow_document (GsRosterGroup *self)
{
  static const GsJobType type = { sizeof (Listing), listing_run, on_listed, listing_clear,
                                  .takes_turns = TRUE };
  const GsScenario *scenario = gs_document_get_scenario (self->document);
  const Listing *last = gs_job_get_data (self->job);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (last == NULL || !gs_roster_is_same (last->scenario, scenario))
    {
      gs_job_start (&self->job, &type, &(Listing){ gs_scenario_copy (scenario) }, self);
      if (gs_job_wait (self->job))
        {
          on_listed (self, gs_job_get_data (self->job), NULL);
          return;
        }
    }
  if (find_target (self) != self->target)
    {
      show_lines (self);
      if (self->target != GTK_INVALID_LIST_POSITION)
        gs_list_editor_turn_to (self->editor, self->target);
    }
  show_state (self);
}

/* The lines of another map must not linger. */
static void
start_afresh (GsRosterGroup *self)
{
  gs_job_drop (&self->job);
  set_roster (self, NULL);
}

static void
gs_roster_group_dispose (GObject *object)
{
  GsRosterGroup *self = GS_ROSTER_GROUP (object);

  gs_job_drop_and_join (&self->job);
  G_OBJECT_CLASS (gs_roster_group_parent_class)->dispose (object);
}

static void
gs_roster_group_finalize (GObject *object)
{
  GsRosterGroup *self = GS_ROSTER_GROUP (object);

  g_clear_pointer (&self->teams, g_array_unref);
  g_clear_pointer (&self->roster, gs_roster_free);
  g_object_unref (self->document);
  G_OBJECT_CLASS (gs_roster_group_parent_class)->finalize (object);
}

static void
gs_roster_group_class_init (GsRosterGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gs_roster_group_dispose;
  G_OBJECT_CLASS (klass)->finalize = gs_roster_group_finalize;
  g_type_ensure (GS_TYPE_LIST_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/inputs/roster-group.ui");
  gtk_widget_class_bind_template_child (widget_class, GsRosterGroup, list);
  gtk_widget_class_bind_template_child (widget_class, GsRosterGroup, editor);
  gtk_widget_class_bind_template_callback (widget_class, follow_document);
  gtk_widget_class_bind_template_callback (widget_class, create_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
gs_roster_group_init (GsRosterGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_roster_group_new (GsDocument *document)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GsRosterGroup *self = g_object_new (GS_TYPE_ROSTER_GROUP, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (start_afresh), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
