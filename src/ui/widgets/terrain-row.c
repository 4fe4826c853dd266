#include "config.h"

#include "ui/widgets/terrain-row.h"

#include "core/amount-text.h"
#include "core/words.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>
#include <math.h>

struct _GsTerrainRow
{
  AdwBin parent_instance;

  GtkBox *line;
  GtkColorChooser *colour;
  GtkEditable *name;
  GtkEditable *cost;
  GtkCheckButton *blocks_movement;
  GtkCheckButton *blocks_sight;
  GtkLabel *problem;

  GsTerrain entry;
  char *stored_name;
  gboolean is_edge;
  gboolean is_setting;
};

G_DEFINE_FINAL_TYPE (GsTerrainRow, gs_terrain_row, ADW_TYPE_BIN)

static guint edited_signal;

GtkWidget *
gs_terrain_row_new (gboolean is_edge)
{
  GsTerrainRow *self = g_object_new (GS_TYPE_TERRAIN_ROW, NULL);

  self->is_edge = is_edge;
  return GTK_WIDGET (self);
}

static void
store_name (GsTerrainRow *self, const char *name)
{
  char *copy = g_strdup (name);

  g_free (self->stored_name);
  self->entry.name = self->stored_name = copy;
}

static void
show_problem (GsTerrainRow *self, const char *message)
{
  gtk_label_set_text (self->problem, message != NULL ? message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), message != NULL);
}

static float
channel_of (guint32 colour, int shift)
{
  return (float) (colour >> shift & 0xff) / 255;
}

void
gs_terrain_row_set_entry (GsTerrainRow *self, const GsTerrain *entry)
{
  g_autofree char *cost = gs_amount_to_input (entry->cost);
  const GdkRGBA colour = { channel_of (entry->colour, 16), channel_of (entry->colour, 8),
                           channel_of (entry->colour, 0), 1 };

  self->entry = *entry;
  store_name (self, entry->name);
  self->is_setting = TRUE;
  gtk_color_chooser_set_rgba (self->colour, &colour);
  gtk_editable_set_text (self->name, gs_name_to_display (self->entry.name));
  gtk_editable_set_text (self->cost, cost);
  gtk_check_button_set_active (self->blocks_movement, self->entry.blocks_movement);
  gtk_check_button_set_active (self->blocks_sight, self->entry.blocks_sight);
  self->is_setting = FALSE;
  show_problem (self, NULL);
}

const GsTerrain *
gs_terrain_row_get_entry (GsTerrainRow *self)
{
  return &self->entry;
}

void
gs_terrain_row_add_suffix (GsTerrainRow *self, GtkWidget *widget)
{
  gtk_box_append (self->line, widget);
}

static void
on_input_changed (GsTerrainRow *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  g_autoptr (GError) error = NULL;
  GdkRGBA colour;

  if (self->is_setting)
    return;
  if (*name == '\0')
    {
      show_problem (self, _ ("A name is needed"));
      return;
    }
  if (!gs_cost_parse (gtk_editable_get_text (self->cost), self->is_edge, &self->entry.cost, &error))
    {
      g_prefix_error (&error, "%s: ", _ ("Cost"));
      show_problem (self, error->message);
      return;
    }

  /* A name that is only shown in translation stays as it is stored. */
  if (!g_str_equal (name, gs_name_to_display (self->entry.name)))
    store_name (self, name);
  gtk_color_chooser_get_rgba (self->colour, &colour);
  self->entry.colour =
      (guint32) (lroundf (colour.red * 255) << 16 | lroundf (colour.green * 255) << 8
                 | lroundf (colour.blue * 255));
  self->entry.blocks_movement = gtk_check_button_get_active (self->blocks_movement);
  self->entry.blocks_sight = gtk_check_button_get_active (self->blocks_sight);
  show_problem (self, NULL);
  g_signal_emit (self, edited_signal, 0);
}

static void
gs_terrain_row_finalize (GObject *object)
{
  g_free (GS_TERRAIN_ROW (object)->stored_name);
  G_OBJECT_CLASS (gs_terrain_row_parent_class)->finalize (object);
}

static void
gs_terrain_row_class_init (GsTerrainRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_terrain_row_finalize;
  edited_signal = g_signal_new ("edited", GS_TYPE_TERRAIN_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/widgets/terrain-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, line);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, colour);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, name);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, cost);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, blocks_movement);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, blocks_sight);
  gtk_widget_class_bind_template_child (widget_class, GsTerrainRow, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_input_changed);
}

static void
gs_terrain_row_init (GsTerrainRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* The button inside is the one that takes the focus. */
  gs_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->colour)), _ ("Colour"));
}
