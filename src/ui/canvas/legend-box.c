#include "config.h"

#include "ui/canvas/legend-box.h"

#include "core/base/words.h"
#include "ui/canvas/swatch.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define MAX_ENTRIES 40
#define MAX_NAME_CHARS 26

struct _GsLegendBox
{
  GtkBox parent_instance;

  GtkWidget *more;   /* stands for the entries past the most */
  GPtrArray *rows;   /* GtkWidget, one for each entry up to the most */
  GsPalette *listed; /* what the rows show, and one more if there is more */
  int n_terrains;    /* of those, with the teams; the rest are edge features */
};

G_DEFINE_FINAL_TYPE (GsLegendBox, gs_legend_box, GTK_TYPE_BOX)

GtkWidget *
gs_legend_box_new (void)
{
  return g_object_new (GS_TYPE_LEGEND_BOX, NULL);
}

static void
set_tooltip (GtkWidget *row, const GsKeyEntry *entry)
{
  const char *name = gs_name_to_display (entry->terrain.name);
  g_autofree char *effect = gs_key_describe_effect (entry, FALSE);
  const char *remark = entry->is_zone   ? _ ("Next to a foe of the start")
                       : entry->is_team ? _ ("Team")
                                        : effect;
  g_autofree char *tooltip = g_strjoin (" · ", name, remark, NULL);

  gs_set_tooltip (row, tooltip);
}

static GtkWidget *
row_new (const GsKeyEntry *entry)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "label", gs_name_to_display (entry->terrain.name), "ellipsize",
      PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", MAX_NAME_CHARS, "single-line-mode", TRUE, NULL);

  gtk_widget_add_css_class (label, "caption");
  set_tooltip (row, entry);
  gtk_box_append (GTK_BOX (row), gs_key_swatch_new (entry));
  gtk_box_append (GTK_BOX (row), label);
  return row;
}

static GArray *
list_entries (const GsScenario *scenario)
{
  const GsMover mover =
      gs_mover_for_start (scenario->mover, scenario->map, gs_stops_get_start (scenario->stops));
  GArray *entries = gs_key_list (scenario->map, &mover);

  if (scenario->overlays.shown == GS_OVERLAY_REACH && gs_mover_heeds_control (scenario->mover)
      && gs_places_count_pieces (scenario->map->places) > 1)
    g_array_append_val (entries, gs_zone_key_entry);
  return entries;
}

void
gs_legend_box_set_scenario (GsLegendBox *self, const GsScenario *scenario)
{
  g_return_if_fail (GS_IS_LEGEND_BOX (self));
  g_return_if_fail (scenario != NULL);

  g_autoptr (GArray) entries = list_entries (scenario);
  g_autoptr (GsPalette) listed = gs_palette_new ();
  int n_terrains = 0;

  for (guint i = 0; i < MIN (entries->len, MAX_ENTRIES + 1); i++)
    {
      gs_palette_add (listed, &g_array_index (entries, GsKeyEntry, i).terrain, NULL);
      n_terrains += !g_array_index (entries, GsKeyEntry, i).is_edge;
    }
  if (n_terrains == self->n_terrains && gs_palette_equal (listed, self->listed))
    {
      for (guint i = 0; i < self->rows->len; i++)
        set_tooltip (self->rows->pdata[i], &g_array_index (entries, GsKeyEntry, i));
      return;
    }

  gs_palette_free (self->listed);
  self->listed = g_steal_pointer (&listed);
  self->n_terrains = n_terrains;
  g_ptr_array_set_size (self->rows, 0);
  for (guint i = 0; i < MIN (entries->len, MAX_ENTRIES); i++)
    {
      GtkWidget *row = row_new (&g_array_index (entries, GsKeyEntry, i));

      gtk_widget_insert_before (row, GTK_WIDGET (self), self->more);
      g_ptr_array_add (self->rows, row);
    }
  gtk_widget_set_visible (self->more, entries->len > MAX_ENTRIES);
}

static void
gs_legend_box_dispose (GObject *object)
{
  GsLegendBox *self = GS_LEGEND_BOX (object);

  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_pointer (&self->listed, gs_palette_free);
  G_OBJECT_CLASS (gs_legend_box_parent_class)->dispose (object);
}

static void
gs_legend_box_class_init (GsLegendBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gs_legend_box_dispose;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/canvas/legend-box.ui");
  gtk_widget_class_bind_template_child (widget_class, GsLegendBox, more);
}

static void
gs_legend_box_init (GsLegendBox *self)
{
  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->listed = gs_palette_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gs_box_wrap (GTK_WIDGET (self));
}
