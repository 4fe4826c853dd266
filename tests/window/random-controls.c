#include "random-controls.h"

#include "ui/canvas/canvas.h"

#define ANY_OF(array) (array)[any_below (G_N_ELEMENTS (array))]

static const char *const texts[] = {
  "1",           "2",           "3",    "4",     "5",      "7",       "12",   "0.5", "1/3",
  "0",           "-1",          "3,-2", "5,4",   "1,1,-2", "C12",     "0312", "",    "<b>&",
  "999999999,0", "99999999999", "x",    "1e999", "2 in",   "Waldweg", "=1+1",
};

static const guint keys[] = { GDK_KEY_Left,   GDK_KEY_Right, GDK_KEY_Up,     GDK_KEY_Down,
                              GDK_KEY_Return, GDK_KEY_m,     GDK_KEY_Escape, GDK_KEY_Delete,
                              GDK_KEY_Home,   GDK_KEY_r };

/* Actions with a parameter, and those that should come up more often than the rest. */
static const char *const favoured_actions[] = {
  "tool::measure",
  "tool::paint",
  "tool::paint",
  "tool::edges",
  "tool::pieces",
  "tool::picture",
  "overlay::bands",
  "overlay::reach",
  "overlay::sight",
  "overlay::area",
  "tool::area",
  "overlay::territory",
  "page::measure",
  "page::measure",
  "page::coordinates",
  "undo",
  "undo",
  "open-example::dungeon",
  "open-example::hexcrawl",
  "undo",
  "redo",
  "redo",
  "open-example::triangles",
  "save",
  "open",
};

static guint
any_below (gsize count)
{
  return (guint) g_test_rand_int_range (0, (int) count);
}

static gboolean
is_canvas (GtkWidget *widget)
{
  return GS_IS_CANVAS (widget);
}

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget)
         || GTK_IS_TEXT (widget) || GTK_IS_SCALE (widget) || GTK_IS_DROP_DOWN (widget)
         || GTK_IS_EXPANDER (widget) || ADW_IS_COMBO_ROW (widget)
         || (GTK_IS_LIST_BOX_ROW (widget)
             && gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget)));
}

static void
gather (GtkWidget *widget, gboolean (*is_wanted) (GtkWidget *), GPtrArray *found)
{
  /* These would close the window, or open one of the toolkit's own. */
  if (GTK_IS_WINDOW_CONTROLS (widget) || GTK_IS_COLOR_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget)
      || !gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return;
  if (is_wanted (widget))
    g_ptr_array_add (found, widget);
  if (GTK_IS_DROP_DOWN (widget))
    return;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gather (child, is_wanted, found);
}

static GtkWidget *
ref_any_widget (GtkWindow *window, gboolean (*is_wanted) (GtkWidget *))
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  gather (GTK_WIDGET (window), is_wanted, found);
  return found->len > 0 ? g_object_ref (found->pdata[any_below (found->len)]) : NULL;
}

static GsPoint
any_pixel (GtkWidget *widget)
{
  const double x = g_test_rand_double () * gtk_widget_get_width (widget);
  const double y = g_test_rand_double () * gtk_widget_get_height (widget);

  return (GsPoint){ x, y };
}

static GsPoint
any_point (GsCanvas *canvas)
{
  return gs_viewport_pixel_to_point (gs_canvas_get_viewport (canvas),
                                     any_pixel (GTK_WIDGET (canvas)));
}

static void
press_any_key (GtkWidget *widget, GdkModifierType modifiers)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  const guint key = ANY_OF (keys);
  gboolean was_handled;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", key, 0, modifiers, &was_handled);
    }
}

static void
click_or_drag (GsCanvas *canvas, GsPoint point, GdkModifierType modifiers)
{
  const GsCanvasClass *klass = GS_CANVAS_GET_CLASS (canvas);

  if (klass->press != NULL && klass->press (canvas, point, modifiers))
    {
      for (guint moves = any_below (3); moves > 0; moves--)
        klass->drag (canvas, any_point (canvas));
      klass->release (canvas);
    }
  else if (klass->click != NULL)
    klass->click (canvas, point, modifiers);
}

void
use_random_canvas (GtkWindow *window)
{
  g_autoptr (GtkWidget) widget = ref_any_widget (window, is_canvas);

  if (widget == NULL || gtk_widget_get_width (widget) == 0)
    return;

  GsCanvas *canvas = GS_CANVAS (widget);
  const GsCanvasClass *klass = GS_CANVAS_GET_CLASS (canvas);
  const GdkModifierType modifiers = any_below (6) == 0 ? GDK_SHIFT_MASK : 0;
  const GsPoint point = any_point (canvas);
  const guint kind = any_below (10);

  g_test_message ("gesture %u at %g, %g", kind, point.x, point.y);
  if (klass->hover != NULL)
    klass->hover (canvas, &point);
  if (kind == 0)
    gs_canvas_zoom (canvas, any_pixel (widget), any_below (2) == 0 ? 0.5 : 2);
  else if (kind == 1 && klass->secondary_click != NULL)
    klass->secondary_click (canvas, point);
  else if (kind <= 3)
    press_any_key (widget, modifiers);
  else
    click_or_drag (canvas, point, modifiers);
}

static void
choose_any (GtkWidget *widget)
{
  g_autoptr (GListModel) model = NULL;

  g_object_get (widget, "model", &model, NULL);
  if (model != NULL && g_list_model_get_n_items (model) > 0)
    g_object_set (widget, "selected", any_below (g_list_model_get_n_items (model)), NULL);
}

static void
type_any (GtkEditable *editable)
{
  g_autofree char *before = g_strdup (gtk_editable_get_text (editable));
  const char *text = ANY_OF (texts);

  g_test_message ("“%s” over “%s”", text, before);
  gtk_editable_set_text (editable, text);

  /* Most texts are wrong for most entries, and nothing is answered while one is. */
  if (any_below (4) > 0 && gtk_widget_get_mapped (GTK_WIDGET (editable))
      && gtk_widget_has_css_class (gtk_widget_get_parent (GTK_WIDGET (editable)), "error"))
    gtk_editable_set_text (editable, before);
}

void
use_random_control (GtkWindow *window)
{
  g_autoptr (GtkWidget) widget = ref_any_widget (window, is_control);

  if (widget == NULL)
    return;

  g_test_message ("%s in “%s”", G_OBJECT_TYPE_NAME (widget), gtk_window_get_title (window));
  if (ADW_IS_COMBO_ROW (widget) || GTK_IS_DROP_DOWN (widget))
    choose_any (widget);
  else if (GTK_IS_TEXT (widget))
    type_any (GTK_EDITABLE (widget));
  else if (GTK_IS_SCALE (widget))
    g_signal_emit_by_name (widget, "move-slider",
                           any_below (2) == 0 ? GTK_SCROLL_PAGE_FORWARD : GTK_SCROLL_PAGE_BACKWARD);
  else if (GTK_IS_BUTTON (widget))
    g_signal_emit_by_name (widget, "clicked");
  else
    gtk_widget_activate (widget);
}

void
use_random_action (GtkApplicationWindow *window)
{
  GActionGroup *group = G_ACTION_GROUP (window);
  g_auto (GStrv) all = g_action_group_list_actions (group);
  const char *detailed =
      any_below (3) > 0 ? ANY_OF (favoured_actions) : all[any_below (g_strv_length (all))];
  g_autofree char *name = NULL;
  g_autoptr (GVariant) parameter = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed, &name, &parameter, NULL));
  g_assert_true (g_action_group_has_action (group, name));
  g_test_message ("%s", detailed);
  if (parameter != NULL || g_action_group_get_action_parameter_type (group, name) == NULL)
    g_action_group_activate_action (group, name, parameter);
}
