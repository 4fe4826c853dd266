#include "config.h"

#include "ui/inputs/avoid-row.h"

#include "core/base/words.h"
#include "core/map/avoid.h"
#include "ui/widgets/tick-button.h"

#include <glib/gi18n.h>

#define GS_TYPE_AVOID_ROW (gs_avoid_row_get_type ())
G_DECLARE_FINAL_TYPE (GsAvoidRow, gs_avoid_row, GS, AVOID_ROW, AdwActionRow)

struct _GsAvoidRow
{
  AdwActionRow parent_instance;

  GsDocument *document;
  GsTickButton *ticks;
  gboolean is_discreet;
  gboolean was_used; /* on this map, so that it does not go with the last tick */
};

G_DEFINE_FINAL_TYPE (GsAvoidRow, gs_avoid_row, ADW_TYPE_ACTION_ROW)

static gboolean
is_wanted (const GsAvoidRow *self, const GsScenario *scenario)
{
  const GsMap *map = scenario->map;

  return scenario->mover->turn_rule == GS_TURN_RULE_PER_TURN
         && (!self->is_discreet || self->was_used || *scenario->mover->avoided != NULL
             || gs_palette_get (map->terrains, map->ground)->no_halt);
}

static GStrv
list_titles (char *const *names)
{
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();

  for (; *names != NULL; names++)
    g_strv_builder_add (titles, gs_name_to_display (*names));
  return g_strv_builder_end (titles);
}

static void
refresh (GsAvoidRow *self)
{
  const GsScenario *scenario = gs_document_get_scenario (self->document);
  g_auto (GStrv) names = is_wanted (self, scenario) ? gs_scenario_list_avoidable (scenario) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), names != NULL && *names != NULL);
  if (names == NULL)
    return;

  g_auto (GStrv) titles = list_titles (names);
  g_auto (GStrv) avoided = list_titles (scenario->mover->avoided);

  gs_tick_button_show (self->ticks, (const char *const *) titles, (const char *const *) avoided);

  g_auto (GStrv) ticked = gs_tick_button_list_ticked (self->ticks);
  g_autofree char *line = g_strjoinv (" · ", ticked);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self),
                               *ticked != NULL ? line : C_ ("avoided", "Nothing"));
}

/* What is avoided but is nowhere on the map has no tick, and stays as it is. */
static void
on_ticked (GsAvoidRow *self)
{
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_scenario (self->document));
  g_auto (GStrv) offered = gs_scenario_list_avoidable (scenario);
  g_auto (GStrv) ticked = gs_tick_button_list_ticked (self->ticks);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (char **name = scenario->mover->avoided; *name != NULL; name++)
    if (!g_strv_contains ((const char *const *) offered, *name))
      g_strv_builder_add (builder, *name);
  for (char **name = offered; *name != NULL; name++)
    if (g_strv_contains ((const char *const *) ticked, gs_name_to_display (*name)))
      g_strv_builder_add (builder, *name);

  g_auto (GStrv) names = g_strv_builder_end (builder);

  gs_mover_set_avoided (scenario->mover, scenario->map->terrains, (const char *const *) names);
  self->was_used = TRUE;
  gs_document_commit (self->document, scenario, NULL);
}

static void
start_afresh (GsAvoidRow *self)
{
  self->was_used = FALSE;
  refresh (self);
}

static void
gs_avoid_row_finalize (GObject *object)
{
  g_object_unref (GS_AVOID_ROW (object)->document);
  G_OBJECT_CLASS (gs_avoid_row_parent_class)->finalize (object);
}

static void
gs_avoid_row_class_init (GsAvoidRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_avoid_row_finalize;
}

static void
gs_avoid_row_init (GsAvoidRow *self)
{
  self->ticks = gs_tick_button_new (
      _ ("Choose"), _ ("No turn ends on what is ticked, unless at the target."), G_MAXUINT);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), GTK_WIDGET (self->ticks));
  g_signal_connect_object (self->ticks, "changed", G_CALLBACK (on_ticked), self, G_CONNECT_SWAPPED);
}

GtkWidget *
gs_avoid_row_new (GsDocument *document, gboolean is_discreet)
{
  g_return_val_if_fail (GS_IS_DOCUMENT (document), NULL);

  GsAvoidRow *self = g_object_new (GS_TYPE_AVOID_ROW, "use-markup", FALSE, "title", _ ("Avoid"),
                                   "subtitle-lines", 2, NULL);

  self->document = g_object_ref (document);
  self->is_discreet = is_discreet;
  refresh (self);
  g_signal_connect_object (document, "notify::owner", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (start_afresh), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
