#include "ui/widgets/adaptive-bin.h"

#include "ui/widgets/controls.h"

struct _GsAdaptiveBin
{
  AdwBin parent_instance;

  gboolean is_narrow;
  double least_ems;
  double child_ems; /* the least width of the child's wide form, when it last had that */
};

G_DEFINE_FINAL_TYPE (GsAdaptiveBin, gs_adaptive_bin, ADW_TYPE_BIN)

enum
{
  PROP_NARROW = 1,
  PROP_LEAST_WIDTH,
  N_PROPS,
};

static GParamSpec *specs[N_PROPS];

gboolean
gs_adaptive_bin_is_narrow (GsAdaptiveBin *self)
{
  g_return_val_if_fail (GS_IS_ADAPTIVE_BIN (self), FALSE);

  return self->is_narrow;
}

static int
measure_child (GtkWidget *bin, GtkOrientation orientation, int for_size, int *natural)
{
  int minimum = 0;

  gtk_widget_measure (adw_bin_get_child (ADW_BIN (bin)), orientation, for_size, &minimum, natural,
                      NULL, NULL);
  return minimum;
}

static void
measure (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const int least_width = measure_child (bin, GTK_ORIENTATION_HORIZONTAL, -1, natural);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = GS_ADAPTIVE_BIN (bin)->is_narrow ? least_width : 0;
  else
    *minimum =
        measure_child (bin, orientation, for_size < 0 ? -1 : MAX (for_size, least_width), natural);
}

static gboolean
should_be_narrow (GsAdaptiveBin *self, int width)
{
  return width / gs_get_em (GTK_WIDGET (self)) < MAX (self->least_ems, self->child_ems);
}

static gboolean
adapt (GtkWidget *bin, GdkFrameClock *clock, gpointer user_data)
{
  GsAdaptiveBin *self = GS_ADAPTIVE_BIN (bin);

  if (self->is_narrow != should_be_narrow (self, gtk_widget_get_width (bin)))
    {
      self->is_narrow = !self->is_narrow;
      gs_set_style (bin, "narrow", self->is_narrow);
      gtk_widget_queue_resize (bin);
      g_object_notify_by_pspec (G_OBJECT (self), specs[PROP_NARROW]);
    }
  return G_SOURCE_REMOVE;
}

/* Widgets must not change in the middle of a layout, so the child overflows for one frame. */
static void
allocate (GtkWidget *bin, int width, int height, int baseline)
{
  GsAdaptiveBin *self = GS_ADAPTIVE_BIN (bin);
  const int least_width = measure_child (bin, GTK_ORIENTATION_HORIZONTAL, -1, NULL);
  const int child_width = MAX (width, least_width);
  const int least_height = measure_child (bin, GTK_ORIENTATION_VERTICAL, child_width, NULL);

  if (!self->is_narrow)
    self->child_ems = least_width / gs_get_em (bin);
  if (self->is_narrow != should_be_narrow (self, width))
    gtk_widget_add_tick_callback (bin, adapt, NULL, NULL);
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (bin)), child_width, MAX (height, least_height),
                       -1, NULL);
}

static void
gs_adaptive_bin_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, GS_ADAPTIVE_BIN (object)->is_narrow);
}

static void
gs_adaptive_bin_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GS_ADAPTIVE_BIN (object)->least_ems = g_value_get_double (value);
  gtk_widget_queue_allocate (GTK_WIDGET (object));
}

static void
gs_adaptive_bin_class_init (GsAdaptiveBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gs_adaptive_bin_get_property;
  object_class->set_property = gs_adaptive_bin_set_property;
  specs[PROP_NARROW] =
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  specs[PROP_LEAST_WIDTH] = g_param_spec_double ("least-width", NULL, NULL, 0, G_MAXDOUBLE, 0,
                                                 G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, specs);
}

static void
gs_adaptive_bin_init (GsAdaptiveBin *self)
{
  gtk_widget_set_layout_manager (
      GTK_WIDGET (self), gtk_custom_layout_new (gs_request_height_for_width, measure, allocate));
}
