#include "config.h"

#include "ui/measure/territory-strip.h"

#include "core/answer/territory-text.h"
#include "core/base/amount-text.h"
#include "core/base/words.h"
#include "core/map/pieces.h"
#include "paint/map/territory.h"
#include "ui/canvas/swatch.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tick-button.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define MOST_RACES_IN_LINE 12
#define MOST_NAME_CHARS 24

#define GS_TYPE_TERRITORY_STRIP (gs_territory_strip_get_type ())
G_DECLARE_FINAL_TYPE (GsTerritoryStrip, gs_territory_strip, GS, TERRITORY_STRIP, GtkBox)

/* What one rival gets. */
typedef struct
{
  GtkWidget *box;
  GtkLabel *label;
  guint style;
} Share;

struct _GsTerritoryStrip
{
  GtkBox parent_instance;

  GtkBox *line;
  GtkLabel *note; /* the contested cells, or why there is no territory */
  GtkSpinner *spinner;
  GtkWidget *races_button;
  GtkLabel *races;
  GtkLabel *all_races;

  GsAnswers *answers;
  GsTickButton *rivals;
  Share shares[GS_MAX_RIVALS];
};

G_DEFINE_FINAL_TYPE (GsTerritoryStrip, gs_territory_strip, GTK_TYPE_BOX)

static void
on_ticked (GsTerritoryStrip *self)
{
  GsDocument *document = gs_answers_get_document (self->answers);
  GsOverlays overlays = *gs_document_get_overlays (document);
  g_auto (GStrv) names = gs_tick_button_list_ticked (self->rivals);

  overlays.rivals = gs_ticks_make ((const char *const *) names);
  gs_document_set_overlays (document, &overlays);
}

/* The teams come first. */
static void
offer_rivals (GsTerritoryStrip *self, const GsMap *map)
{
  g_autoptr (GArray) teams = gs_teams_list (map);
  g_autoptr (GArray) places = gs_map_list_places (map);
  g_autofree const char **names = g_new0 (const char *, teams->len + places->len + 1);

  for (guint i = 0; i < teams->len; i++)
    names[i] = g_array_index (teams, GsTeam, i).name;
  for (guint i = 0; i < places->len; i++)
    names[teams->len + i] = g_array_index (places, GsPlace, i).name;
  gs_tick_button_set_names (self->rivals, names);
  gtk_widget_set_visible (GTK_WIDGET (self->rivals), places->len >= 2);
}

static void
show_share (GsTerritoryStrip *self, guint position, const GsRival *rival, guint style)
{
  Share *share = &self->shares[position];
  g_autofree char *text = gs_rival_share_to_display (rival);

  if (share->box != NULL && share->style != style)
    gtk_box_remove (self->line, g_steal_pointer (&share->box));
  if (share->box == NULL)
    {
      *share = (Share){ gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6),
                        g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                      "max-width-chars", MOST_NAME_CHARS, "css-classes",
                                      (const char *[]){ "heading", "numeric", NULL }, NULL),
                        style };
      gtk_widget_add_css_class (share->box, "share");
      gtk_box_append (GTK_BOX (share->box), gs_team_swatch_new (style));
      gtk_box_append (GTK_BOX (share->box), GTK_WIDGET (share->label));
      gtk_box_insert_child_after (self->line, share->box,
                                  position > 0 ? share[-1].box : GTK_WIDGET (self->rivals));
    }
  gtk_label_set_text (share->label, text);
}

static void
show_races (GtkLabel *label, const GsScene *scene, const char *separator, guint most)
{
  const GsTerritory *territory = scene->territory;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; territory != NULL && i < MIN (territory->races->len, most); i++)
    {
      g_autofree char *race = gs_race_to_display (
          territory, &g_array_index (territory->races, GsRace, i), scene->scenario->mover);

      g_string_append_printf (text, "%s%s", i > 0 ? separator : "", race);
    }
  if (territory != NULL && territory->races->len > most)
    g_string_append_printf (text, "%s…", separator);
  gtk_label_set_text (label, text->str);
}

static void
list_all_races (GsTerritoryStrip *self)
{
  const GsScene scene = gs_answers_get_scene (self->answers);

  show_races (self->all_races, &scene, "\n", G_MAXUINT);
}

static char *
describe_contested (const GsTerritory *territory)
{
  g_autofree char *count = gs_count_to_display (territory->n_contested);

  return g_strdup_printf (ngettext ("%s contested", "%s contested",
                                    gs_amount_to_plural (GS_WHOLE (territory->n_contested))),
                          count);
}

static void
refresh (GsTerritoryStrip *self)
{
  GsDocument *document = gs_answers_get_document (self->answers);
  const GsOverlays *overlays = gs_document_get_overlays (document);
  const gboolean is_shown = overlays->shown == GS_OVERLAY_TERRITORY;

  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
  if (!is_shown)
    return;
  offer_rivals (self, gs_document_get_map (document));
  gs_tick_button_set_ticked (self->rivals, overlays->rivals.names);

  const GsScene scene = gs_answers_get_scene (self->answers);
  const GsTerritory *territory = scene.territory;
  const gboolean is_pending = gs_answers_is_overlay_pending (self->answers);
  const char *problem = gs_answers_get_overlay_problem (self->answers);
  g_autoptr (GArray) styles =
      territory != NULL ? gs_territory_list_styles (territory, scene.map) : NULL;
  g_autofree char *contested = territory != NULL ? describe_contested (territory) : g_strdup ("");

  for (guint i = 0; i < GS_MAX_RIVALS; i++)
    if (styles != NULL && i < styles->len)
      show_share (self, i, &g_array_index (territory->rivals, GsRival, i),
                  g_array_index (styles, GsTeam, i).style);
    else if (self->shares[i].box != NULL)
      gtk_box_remove (self->line, g_steal_pointer (&self->shares[i].box));
  gtk_label_set_text (self->note, problem != NULL ? problem : contested);
  show_races (self->races, &scene, " · ", MOST_RACES_IN_LINE);
  gtk_widget_set_visible (self->races_button, territory != NULL && territory->races->len > 0);

  /* The last figures stay, dimmed, so that the map does not jump under the brush. */
  gs_set_style (GTK_WIDGET (self), "pending", is_pending);
  gtk_spinner_set_spinning (self->spinner, is_pending);
}

GtkWidget *
gs_territory_strip_new (GsAnswers *answers)
{
  g_return_val_if_fail (GS_IS_ANSWERS (answers), NULL);

  GsTerritoryStrip *self = g_object_new (GS_TYPE_TERRITORY_STRIP, NULL);

  self->answers = answers;
  g_signal_connect_object (self->rivals, "changed", G_CALLBACK (on_ticked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (answers, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
gs_territory_strip_class_init (GsTerritoryStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/measure/territory-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, GsTerritoryStrip, line);
  gtk_widget_class_bind_template_child (widget_class, GsTerritoryStrip, note);
  gtk_widget_class_bind_template_child (widget_class, GsTerritoryStrip, spinner);
  gtk_widget_class_bind_template_child (widget_class, GsTerritoryStrip, races_button);
  gtk_widget_class_bind_template_child (widget_class, GsTerritoryStrip, races);
  gtk_widget_class_bind_template_child (widget_class, GsTerritoryStrip, all_races);
  gtk_widget_class_bind_template_callback (widget_class, list_all_races);
}

static void
gs_territory_strip_init (GsTerritoryStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rivals = gs_tick_button_new (
      _ ("Between"),
      _ ("Tick 2 to 16. With none, the teams share the map, or else the start and the target."),
      GS_MAX_RIVALS);
  gs_set_accessible_name (gtk_widget_get_first_child (self->races_button),
                          _ ("Who Is First at Each Place"));
  gs_box_wrap (GTK_WIDGET (self->line));
  gtk_box_prepend (self->line, GTK_WIDGET (self->rivals));
}
