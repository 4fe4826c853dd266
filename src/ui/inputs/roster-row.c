#include "config.h"

#include "ui/inputs/roster-row.h"

#include "core/base/words.h"
#include "paint/base/shapes.h"
#include "paint/base/text.h"
#include "paint/map/teams.h"
#include "paint/map/tokens.h"
#include "ui/canvas/screen-theme.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>

struct _GsRosterRow
{
  GtkListBoxRow parent_instance;

  GtkWidget *token;
  GtkLabel *name;
  GtkLabel *band;
  GtkLabel *distance;
  GtkLabel *remarks;

  guint style;
};

G_DEFINE_FINAL_TYPE (GsRosterRow, gs_roster_row, GTK_TYPE_LIST_BOX_ROW)

static void
draw_token (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const GsRosterRow *self = user_data;
  const GsTheme *theme = gs_get_screen_theme ();
  const GsPoint centre = { width / 2.0, height / 2.0 };
  const double radius = width * 0.42;
  g_autofree char *initials = gs_name_to_initials (gtk_label_get_text (self->name));
  g_autoptr (PangoLayout) layout = gs_text_new_layout (FALSE);
  const double size = radius * 0.92;
  const double room = radius * 1.4;

  gs_team_trace_shape (cr, self->style, centre, radius);
  gs_fill (cr, gs_team_get_colour (self->style, theme));
  gs_text_set (layout, initials,
               size * room / MAX (room, gs_text_set (layout, initials, size, PANGO_WEIGHT_BOLD).x),
               PANGO_WEIGHT_BOLD);
  gs_text_show (cr, layout, centre, 0.5, theme->paper);
}

void
gs_roster_row_show (GsRosterRow *self, const GsRoster *roster, const GsRosterLine *line,
                    guint style, gboolean is_target)
{
  g_return_if_fail (GS_IS_ROSTER_ROW (self) && roster != NULL && line != NULL);

  const char *name = gs_name_shorten (line->piece.name);
  g_auto (GsResultText) text = gs_roster_describe (roster, line);
  g_autofree char *brief = gs_roster_remark_briefly (roster, line);
  const char *parts[] = { text.value, text.working, text.remark, is_target ? _ ("Target") : "" };
  g_autoptr (GString) spoken = g_string_new (name);

  self->style = style;
  gtk_widget_queue_draw (self->token);
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->distance, text.value);
  gs_label_show (self->band, *text.working != '\0' ? text.working : NULL);
  gs_label_show (self->remarks, *brief != '\0' ? brief : NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), text.remark);
  gs_set_style (GTK_WIDGET (self), "target", is_target);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (*parts[i] != '\0')
      g_string_append_printf (spoken, ", %s", parts[i]);
  g_string_replace (spoken, " · ", ", ", 0);
  gs_set_accessible_name (GTK_WIDGET (self), spoken->str);
}

static void
gs_roster_row_class_init (GsRosterRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/inputs/roster-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GsRosterRow, token);
  gtk_widget_class_bind_template_child (widget_class, GsRosterRow, name);
  gtk_widget_class_bind_template_child (widget_class, GsRosterRow, band);
  gtk_widget_class_bind_template_child (widget_class, GsRosterRow, distance);
  gtk_widget_class_bind_template_child (widget_class, GsRosterRow, remarks);
}

static void
gs_roster_row_init (GsRosterRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->token), draw_token, self, NULL);
  gs_widget_redraw_with_theme (self->token);
}
