#include "config.h"

#include "ui/tools/name-popover.h"

#include "core/base/words.h"
#include "core/map/stat-line.h"
#include "paint/map/teams.h"
#include "ui/canvas/swatch.h"
#include "ui/tools/picking.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/speech.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define N_COLUMNS 3
#define MAX_TEAMS 8
#define MAX_TEAM_CHARS 10

/* On offer until a map has as many teams of its own: the second pair under zones of control. */
static const char *const usual_teams[][2] = { { NC_ ("name", "Party"), NC_ ("name", "Foes") },
                                              { NC_ ("name", "Blue"), NC_ ("name", "Red") } };

struct _GsNamePopover
{
  GtkPopover parent_instance;

  GtkEditable *entry;
  GtkLabel *problem; /* shows while the entry has a line that was refused */
  GtkWidget *duplicate_button;
  GtkWidget *delete_button;
  GtkEditable *team_entry;
  GtkGrid *teams;

  GsPlaceForm *form;
  GsCanvas *canvas;
  GsCell cell;
  guint depth;        /* of what is named, in that cell */
  gboolean is_wanted; /* what is typed is taken when it closes */
  GPtrArray *offered; /* the team of each button, and "" for none */
  char *team;         /* the one chosen, which is kept for the next new piece */
};

G_DEFINE_FINAL_TYPE (GsNamePopover, gs_name_popover, GTK_TYPE_POPOVER)

static const GsMap *
map_of (GsNamePopover *self)
{
  return gs_document_get_map (gs_place_form_get_document (self->form));
}

static void
store_team (GsNamePopover *self, const char *team)
{
  char *copy = g_strdup (team);

  g_free (self->team);
  self->team = copy;
}

static GtkWidget *
get_button (GsNamePopover *self, guint position)
{
  return gtk_grid_get_child_at (self->teams, (int) position % N_COLUMNS,
                                (int) position / N_COLUMNS);
}

/* A team that is typed as it is shown, in any letter case, is joined under its stored name. */
static void
on_team_typed (GsNamePopover *self)
{
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->team_entry)));

  store_team (self, typed);
  for (guint i = 0; i < self->offered->len; i++)
    {
      const gboolean is_typed =
          gs_name_matches (gs_name_to_display (self->offered->pdata[i]), typed);

      if (is_typed)
        store_team (self, self->offered->pdata[i]);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (get_button (self, i)), is_typed);
    }
}

static void
choose_team (GsNamePopover *self, const char *team)
{
  g_signal_handlers_block_by_func (self->team_entry, on_team_typed, self);
  store_team (self, team != NULL ? team : "");
  gtk_editable_set_text (self->team_entry, gs_name_to_display (self->team));
  g_signal_handlers_unblock_by_func (self->team_entry, on_team_typed, self);
}

static void
on_team_toggled (GsNamePopover *self, GtkToggleButton *button)
{
  for (guint i = 0; i < self->offered->len && gtk_toggle_button_get_active (button); i++)
    if (get_button (self, i) == GTK_WIDGET (button)
        && !g_str_equal (self->offered->pdata[i], self->team))
      choose_team (self, self->offered->pdata[i]);
}

static void
offer_team (GsNamePopover *self, const GArray *teams, const char *team)
{
  const guint position = self->offered->len;

  if (g_ptr_array_find_with_equal_func (self->offered, team, (GEqualFunc) gs_name_matches, NULL))
    return;

  const char *title = *team != '\0' ? gs_name_to_display (team) : _ ("Place");
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "spacing", 4, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE, "focus-on-click",
                    FALSE, "group", position > 0 ? get_button (self, 0) : NULL, NULL);

  gtk_box_append (content, *team != '\0' ? gs_team_swatch_new (gs_teams_choose_style (teams, team))
                                         : gs_place_swatch_new ());
  gtk_box_append (content,
                  g_object_new (GTK_TYPE_LABEL, "label", title, "ellipsize", PANGO_ELLIPSIZE_END,
                                "max-width-chars", MAX_TEAM_CHARS, "single-line-mode", TRUE, NULL));
  gs_set_accessible_name (button, title);
  gtk_grid_attach (self->teams, button, (int) position % N_COLUMNS, (int) position / N_COLUMNS, 1,
                   1);
  g_ptr_array_add (self->offered, g_strdup (team));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), gs_name_matches (team, self->team));
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_team_toggled), self);
}

static void
offer_teams (GsNamePopover *self)
{
  const GsScenario *scenario = gs_document_get_scenario (gs_place_form_get_document (self->form));
  const char *const *usual = usual_teams[gs_mover_heeds_control (scenario->mover)];
  g_autoptr (GArray) teams = gs_teams_list (scenario->map);

  while (gtk_widget_get_first_child (GTK_WIDGET (self->teams)) != NULL)
    gtk_grid_remove (self->teams, gtk_widget_get_first_child (GTK_WIDGET (self->teams)));
  g_ptr_array_set_size (self->offered, 0);

  offer_team (self, teams, "");
  for (guint i = 0; i < 2; i++)
    if (gs_teams_find (teams, usual[i]) != NULL)
      offer_team (self, teams, usual[i]);
  for (guint i = 0; i < teams->len && self->offered->len < MAX_TEAMS; i++)
    offer_team (self, teams, g_array_index (teams, GsTeam, i).name);
  for (guint i = 0; i < 2 && teams->len < 2; i++)
    offer_team (self, teams, usual[i]);
  offer_team (self, teams, self->team);
}

static void
point_at_cell (GsNamePopover *self, GsCell cell)
{
  const GsViewport *viewport = gs_canvas_get_viewport (self->canvas);
  const GsPoint centre = gs_viewport_point_to_pixel (
      viewport, gs_tiling_centre_point (gs_map_get_tiling (map_of (self)), cell));
  const int half = (int) CLAMP (viewport->scale / 2, 1, 40);
  graphene_point_t at = GRAPHENE_POINT_INIT ((float) CLAMP (centre.x, 0, viewport->width),
                                             (float) CLAMP (centre.y, 0, viewport->height));

  if (gtk_widget_compute_point (GTK_WIDGET (self->canvas),
                                gtk_widget_get_parent (GTK_WIDGET (self)), &at, &at))
    gtk_popover_set_pointing_to (
        GTK_POPOVER (self),
        &(GdkRectangle){ (int) at.x - half, (int) at.y - half, 2 * half, 2 * half });
}

void
gs_name_popover_present (GsNamePopover *self, const GsToolInput *input)
{
  g_return_if_fail (GS_IS_NAME_POPOVER (self) && input != NULL);

  const GsPlace *place =
      gs_pick_place (gs_document_get_scenario (gs_place_form_get_document (self->form)), input);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self->canvas)))
    return;

  /* A line that was refused comes back, in its own cell or in an empty one. */
  const gboolean keeps_line = gtk_widget_get_visible (GTK_WIDGET (self->problem))
                              && (place == NULL || gs_cell_equal (place->cell, self->cell));

  self->cell = place != NULL ? place->cell : input->cell;
  self->depth = place != NULL ? (guint) gs_places_find_depth (map_of (self)->places, place) : 0;
  self->is_wanted = TRUE;
  if (place != NULL)
    choose_team (self, place->team);
  if (!keeps_line)
    gtk_editable_set_text (self->entry, place != NULL ? place->name : "");
  gtk_widget_set_visible (self->delete_button, place != NULL);
  gtk_widget_set_visible (self->duplicate_button, place != NULL && gs_place_is_piece (place));
  offer_teams (self);
  point_at_cell (self, input->cell);
  gs_place_form_select (self->form, place != NULL ? place : &(GsPlace){ self->cell, "" });
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
forget_problem (GsNamePopover *self)
{
  gs_label_show (self->problem, NULL);
}

/* A popover would measure its lines for a width that includes the shadow, and so cut them off. */
static void
show_problem (GsNamePopover *self, const char *message)
{
  GtkWidget *label = GTK_WIDGET (self->problem);
  int width = 0, height = 0;

  gs_label_show (self->problem, message);
  gtk_widget_set_size_request (label, -1, -1);
  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (label, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  gtk_widget_set_size_request (label, -1, height);
}

/* Each of several is a piece of its own, so none is selected to stand for the rest. */
static void
tell_of_several (GsNamePopover *self, guint count)
{
  g_autofree char *news = g_strdup_printf (
      ngettext ("%u piece, edited on its own", "%u pieces, each edited on its own", count), count);

  gs_place_form_select (self->form, NULL);
  gs_show_toast (GTK_WIDGET (self->canvas), news);
}

/* Takes what was typed, or else says why not. Without a name, there is nothing in the cell. */
static gboolean
take_line (GsNamePopover *self)
{
  GsDocument *document = gs_place_form_get_document (self->form);
  g_autoptr (GsScenario) scenario = gs_scenario_copy (gs_document_get_scenario (document));
  GsPlaceEdit edit = { scenario, self->cell, self->depth };
  const guint n_others =
      gs_places_count (scenario->map->places) - (gs_place_edit_get (&edit) != NULL);
  g_autoptr (GError) error = NULL;

  if (!gs_stat_line_put (&edit, gtk_editable_get_text (self->entry), self->team,
                         (const char *const *) self->offered->pdata, &error))
    {
      show_problem (self, error->message);
      return FALSE;
    }

  const GsPlace *place = gs_place_edit_get (&edit);
  const guint count = gs_places_count (scenario->map->places) - n_others;

  self->is_wanted = FALSE;
  forget_problem (self);
  gs_document_commit_map (document, scenario->map, NULL);
  gs_place_form_select (self->form, count > 0 ? place : NULL);
  if (count > 0 && gs_place_is_piece (place))
    choose_team (self, place->team);
  if (count > 1)
    tell_of_several (self, count);
  return TRUE;
}

static void
on_closed (GsNamePopover *self)
{
  if (self->is_wanted && !take_line (self))
    gs_show_toast (GTK_WIDGET (self->canvas), gtk_label_get_text (self->problem));
  self->is_wanted = FALSE;
}

/* It stays open on a line that is refused. */
static void
finish (GsNamePopover *self)
{
  if (self->is_wanted && !take_line (self))
    {
      gs_announce (GTK_WIDGET (self), gtk_label_get_text (self->problem));
      return;
    }
  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
on_duplicate_clicked (GsNamePopover *self)
{
  finish (self);

  const GsPlace *piece = gs_place_form_get_place (self->form);

  if (!self->is_wanted && piece != NULL && gs_place_is_piece (piece))
    gs_place_form_duplicate (self->form, piece, piece->cell, GTK_WIDGET (self->canvas));
}

static void
on_delete_clicked (GsNamePopover *self)
{
  gtk_editable_set_text (self->entry, "");
  finish (self);
}

static void
step_through_teams (GsNamePopover *self, int step)
{
  const guint count = self->offered->len;
  guint position = 0;

  g_ptr_array_find_with_equal_func (self->offered, self->team, (GEqualFunc) gs_name_matches,
                                    &position);
  gtk_toggle_button_set_active (
      GTK_TOGGLE_BUTTON (get_button (self, (position + count + step) % count)), TRUE);
}

static gboolean
on_key_pressed (GsNamePopover *self, guint key)
{
  if (key == GDK_KEY_Down || key == GDK_KEY_Up)
    step_through_teams (self, key == GDK_KEY_Down ? 1 : -1);
  else if (key == GDK_KEY_Escape)
    {
      self->is_wanted = FALSE;
      forget_problem (self);
      finish (self);
    }
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
give_up (GsNamePopover *self)
{
  self->is_wanted = FALSE;

  /* GTK 4.8 leaks a page that is hidden while the keyboard is in one of its popovers. */
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_popover_popdown (GTK_POPOVER (self));
}

static void
start_afresh (GsNamePopover *self)
{
  give_up (self);
  forget_problem (self);
  choose_team (self, NULL);
}

GtkWidget *
gs_name_popover_new (GsPlaceForm *form, GsCanvas *canvas)
{
  g_return_val_if_fail (GS_IS_PLACE_FORM (form) && GS_IS_CANVAS (canvas), NULL);

  GsNamePopover *self = g_object_new (GS_TYPE_NAME_POPOVER, NULL);

  self->form = g_object_ref (form);
  self->canvas = g_object_ref (canvas);
  g_signal_connect_object (gs_place_form_get_document (form), "replaced", G_CALLBACK (start_afresh),
                           self, G_CONNECT_SWAPPED);

  /* It must not hold the pointer and the keyboard once the map has gone. */
  g_signal_connect_object (canvas, "unmap", G_CALLBACK (give_up), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
gs_name_popover_finalize (GObject *object)
{
  GsNamePopover *self = GS_NAME_POPOVER (object);

  g_object_unref (self->form);
  g_object_unref (self->canvas);
  g_ptr_array_unref (self->offered);
  g_free (self->team);
  G_OBJECT_CLASS (gs_name_popover_parent_class)->finalize (object);
}

static void
gs_name_popover_class_init (GsNamePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_name_popover_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/tools/name-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, GsNamePopover, entry);
  gtk_widget_class_bind_template_child (widget_class, GsNamePopover, problem);
  gtk_widget_class_bind_template_child (widget_class, GsNamePopover, duplicate_button);
  gtk_widget_class_bind_template_child (widget_class, GsNamePopover, delete_button);
  gtk_widget_class_bind_template_child (widget_class, GsNamePopover, team_entry);
  gtk_widget_class_bind_template_child (widget_class, GsNamePopover, teams);
  gtk_widget_class_bind_template_callback (widget_class, on_team_typed);
  gtk_widget_class_bind_template_callback (widget_class, forget_problem);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_duplicate_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_delete_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, finish);
}

static void
gs_name_popover_init (GsNamePopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->offered = g_ptr_array_new_null_terminated (MAX_TEAMS, g_free, TRUE);
  choose_team (self, NULL);
}
