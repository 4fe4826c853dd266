/* Good and bad text, typed key by key into every entry of every page and dialog, must leave what
 * pasting it whole leaves: the finished value, or after a refusal the one from before.
 *
 * Meson gives it a fixed seed. This takes a new one:
 *
 *   python3 tests/window/on_desktop.py _build/tests/ui/test-random-typing
 */
#include "core/base/language.h"
#include "core/map/map-compare.h"
#include "ui/application.h"
#include "ui/canvas/canvas.h"
#include "ui/forms/refusal.h"
#include "ui/measure/measure-page.h"
#include "ui/picture/picture-actions.h"
#include "ui/window.h"

#define TEXTS_PER_ENTRY 5
#define LONGEST_KEPT 2 /* a larger value would only make the answers slow */

/* Most of the bad ones begin with something good. */
static const char *const good_texts[] = { "2", "7", "12", "1.5", "1/3", "3,4", "2 in", "Weg" };
static const char *const bad_texts[] = {
  "99999999999", "1/0", "3,4,5,6", "12x?", "", "-1", "2 in!/"
};

static GtkWindow *window;
static guint n_refused, n_accepted;

static GsDocument *
get_document (void)
{
  return gs_window_get_files (GS_WINDOW (window))->document;
}

static void
gather (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, g_object_ref (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gather (child, type, found);
}

static GPtrArray *
find_all (gpointer root, GType type)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);

  gather (root, type, found);
  return found;
}

static GtkWindow *
find_top (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *each = windows; each != NULL; each = each->next)
    if (gtk_window_get_transient_for (each->data) == window && gtk_widget_get_visible (each->data))
      return each->data;
  return window;
}

static gboolean
count_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  int *frames = data;

  return --*frames > 0;
}

/* Lists and stacks fill in over a frame or two. */
static void
wait_for_layout (void)
{
  int frames = 3;

  gtk_widget_add_tick_callback (GTK_WIDGET (find_top ()), count_frame, &frames, NULL);
  while (frames > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
act (const char *detailed)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) parameter = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed, &name, &parameter, NULL));
  g_action_group_activate_action (G_ACTION_GROUP (window), name, parameter);
  wait_for_layout ();
}

static void
choose (const char *title, guint position)
{
  g_autoptr (GPtrArray) rows = find_all (find_top (), ADW_TYPE_COMBO_ROW);
  guint i = 0;

  while (i < rows->len && !g_str_equal (adw_preferences_row_get_title (rows->pdata[i]), title))
    i++;
  g_assert_cmpuint (i, <, rows->len);
  adw_combo_row_set_selected (rows->pdata[i], position);
  wait_for_layout ();
}

/* By its label or its tooltip. */
static void
click (const char *name)
{
  g_autoptr (GPtrArray) buttons = find_all (window, GTK_TYPE_BUTTON);
  guint i = 0;

  while (i < buttons->len && g_strcmp0 (gtk_button_get_label (buttons->pdata[i]), name) != 0
         && g_strcmp0 (gtk_widget_get_tooltip_text (buttons->pdata[i]), name) != 0)
    i++;
  g_assert_cmpuint (i, <, buttons->len);
  g_signal_emit_by_name (buttons->pdata[i], "clicked");
  wait_for_layout ();
}

/* What comparing scenarios leaves out: the overlay's values. */
static char *
describe_other_values (void)
{
  const GsOverlays *overlays = gs_document_get_overlays (get_document ());

  return g_strdup_printf ("%d %g %d", (int) overlays->reach_turns,
                          gs_amount_to_double (overlays->area.size), overlays->area.angle);
}

static void
assert_values (const GsScenario *scenario, const char *others)
{
  g_autofree char *present = describe_other_values ();

  g_assert_true (gs_scenario_equal (gs_document_get_scenario (get_document ()), scenario));
  g_assert_cmpstr (present, ==, others);
}

static void
type_keys (GtkEditable *entry, const char *text)
{
  for (int length = (int) g_utf8_strlen (gtk_editable_get_text (entry), -1); length > 0; length--)
    gtk_editable_delete_text (entry, length - 1, length);
  for (int position = 0; text[position] != '\0';)
    gtk_editable_insert_text (entry, &text[position], 1, &position);
}

static void
try_text (GtkWindow *top, GtkEditable *entry, const char *text)
{
  g_autofree char *original = g_strdup (gtk_editable_get_text (entry));
  g_autoptr (GsScenario) before = gs_scenario_copy (gs_document_get_scenario (get_document ()));
  g_autofree char *others_before = describe_other_values ();

  g_test_message ("“%s” over “%s” in “%s”", text, original, gtk_window_get_title (top));
  gtk_window_set_focus (top, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (entry));
  gtk_editable_set_text (entry, text);

  g_autoptr (GsScenario) pasted = gs_scenario_copy (gs_document_get_scenario (get_document ()));
  g_autofree char *others_pasted = describe_other_values ();
  const gboolean is_refused = gs_find_refusal (GTK_WIDGET (top)) != NULL;

  if (!g_str_equal (text, original))
    {
      type_keys (entry, text);
      g_assert_cmpint (gs_find_refusal (GTK_WIDGET (top)) != NULL, ==, is_refused);
      assert_values (is_refused ? before : pasted, is_refused ? others_before : others_pasted);
    }
  if (is_refused && gtk_window_get_default_widget (top) != NULL)
    g_assert_false (gtk_widget_is_sensitive (gtk_window_get_default_widget (top)));
  ++*(is_refused ? &n_refused : &n_accepted);

  if (is_refused || strlen (text) > LONGEST_KEPT)
    gtk_editable_set_text (entry, original);
  g_assert_null (gs_find_refusal (GTK_WIDGET (top)));
}

#define ANY_OF(array) (array)[g_test_rand_int_range (0, G_N_ELEMENTS (array))]

/* Types into the entries of the top window, unless they have had their turn. */
static void
type_everywhere (guint least_entries)
{
  GtkWindow *top = find_top ();
  g_autoptr (GPtrArray) entries = find_all (top, GTK_TYPE_ENTRY);
  guint n_new = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      if (g_object_get_data (entries->pdata[i], "typed-in") != NULL)
        continue;
      g_object_set_data (entries->pdata[i], "typed-in", top);
      n_new++;
      try_text (top, entries->pdata[i], bad_texts[0]);
      for (int round = 1; round < TEXTS_PER_ENTRY; round++)
        try_text (top, entries->pdata[i], round % 2 ? ANY_OF (good_texts) : ANY_OF (bad_texts));
    }
  g_assert_cmpuint (n_new, >=, least_entries);
}

static void
type_and_close (guint least_entries)
{
  GtkWindow *dialog = find_top ();

  g_assert_true (dialog != window);
  type_everywhere (least_entries);
  gtk_window_close (dialog);
  wait_for_layout ();
}

static void
add_picture (void)
{
  const guint32 pixels[8 * 6] = { 0 };
  g_autoptr (GBytes) bytes = g_bytes_new (pixels, sizeof pixels);
  g_autoptr (GdkTexture) texture =
      gdk_memory_texture_new (8, 6, GDK_MEMORY_DEFAULT, bytes, 8 * sizeof *pixels);
  g_autoptr (GBytes) file = gdk_texture_save_to_png_bytes (texture);

  gs_picture_place (GTK_WIDGET (window), get_document (), &(GsPicture){ file, 8, 6, .opacity = 1 },
                    NULL);
  wait_for_layout ();
}

static void
mark_picture (void)
{
  g_autoptr (GPtrArray) canvases = find_all (window, GS_TYPE_CANVAS);
  GsCanvas *canvas = canvases->pdata[0];

  for (int mark = 1; mark <= 2; mark++)
    GS_CANVAS_GET_CLASS (canvas)->click (canvas, (GsPoint){ 4.0 * mark, 3.0 * mark }, 0);
  wait_for_layout ();

  g_autoptr (GPtrArray) entries = find_all (window, GTK_TYPE_ENTRY);

  gtk_editable_set_text (entries->pdata[0], "1,1");
  gtk_editable_set_text (entries->pdata[1], "9,8");
}

static void
type_in_measure_page (void)
{
  act ("add-waypoint");
  type_everywhere (7);
  act ("overlay::reach");
  type_everywhere (1);
  act ("overlay::area");
  choose ("Shape", GS_AREA_CONE);
  type_everywhere (2);
  act ("edit-bands");
  type_and_close (7);
  act ("edit-rules");
  choose ("Extent", 1);
  type_and_close (5);
}

static void
type_in_outputs (void)
{
  act ("export");
  type_and_close (1);
  act ("save-picture");
  type_everywhere (2);
  choose ("Content", 2);
  choose ("Extent", 1);
  type_everywhere (2);
  choose ("Extent", 2);
  type_everywhere (2);
  choose ("Grid", 4);
  type_and_close (2);
  act ("print");
  choose ("Content", 2);
  choose ("Extent", 2);
  type_and_close (5);
}

static void
type_in_tools (void)
{
  act ("tool::paint");
  type_everywhere (1);
  click ("Edit Terrains");
  type_and_close (10);
  act ("tool::edges");
  click ("Edit Edge Features");
  type_and_close (4);
  add_picture ();
  mark_picture ();
  type_everywhere (2);
  click ("By Corners");
  type_everywhere (1);
}

static void
test_random_typing (void)
{
  window = GTK_WINDOW (gs_window_new (GTK_APPLICATION (g_application_get_default ())));
  gtk_window_set_default_size (window, 1024, 700);
  gtk_window_present (window);
  wait_for_layout ();

  type_in_measure_page ();
  type_in_outputs ();
  type_in_tools ();
  act ("page::coordinates");
  type_everywhere (7);
  choose ("Grid", GS_SHAPE_RECTANGLE);
  type_everywhere (2);
  act ("export");
  type_and_close (1);

  g_test_message ("%u texts refused, %u accepted", n_refused, n_accepted);
  g_assert_cmpuint (n_refused, >, 100);
  g_assert_cmpuint (n_accepted, >, 100);

  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_destroy (window);
  while (window != NULL || g_main_context_pending (NULL))
    g_main_context_iteration (NULL, TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gs_language_init ();

  g_autoptr (GsApplication) application = gs_application_new ();

  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_test_add_func ("/forms/random-typing", test_random_typing);
  return g_test_run ();
}
