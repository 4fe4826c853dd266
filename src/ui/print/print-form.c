#include "config.h"

#include "ui/print/print-form.h"

#include "ui/print/print-rows.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/text-row.h"

#include <glib/gi18n.h>

struct _GsPrintForm
{
  GtkBox parent_instance;

  gboolean is_for_printer;
  GsMap *map;    /* NULL when only blank paper is on offer */
  GsLayer *area; /* or NULL */
  GsBox view;
  GsMap *blank;

  GtkWidget *rows[GS_N_PRINT_ROWS];
  GtkWidget *shown_group;
  GtkWidget *sheets_group;
};

G_DEFINE_FINAL_TYPE (GsPrintForm, gs_print_form, GTK_TYPE_BOX)

static guint changed_signal;

static guint
get (GsPrintForm *self, GsPrintRow row)
{
  return gs_print_row_get (self->rows[row]);
}

static GsOutput
get_output (GsPrintForm *self)
{
  return self->is_for_printer ? GS_OUTPUT_PRINTER : get (self, GS_ROW_FORMAT);
}

static gboolean
is_blank (GsPrintForm *self)
{
  return self->map == NULL || get (self, GS_ROW_CONTENT) == GS_CONTENT_BLANK;
}

static gboolean
applies (GsPrintForm *self, GsPrintRow row)
{
  const gboolean blank = is_blank (self);
  const gboolean has_pages = gs_output_has_pages (get_output (self));
  const gboolean has_rectangles = blank && get (self, GS_ROW_GRID) == GS_PRINT_RECTANGLES;
  const GsPrintExtent extent = get (self, GS_ROW_EXTENT);
  const gboolean may_fit = !blank || extent == GS_EXTENT_CELLS;
  const gboolean fits = may_fit && get (self, GS_ROW_FIT);
  const gboolean is_one_page = fits || (blank && extent == GS_EXTENT_PAGE);

  switch (row)
    {
    case GS_ROW_CONTENT:
      return self->map != NULL;
    case GS_ROW_FORMAT:
      return !self->is_for_printer;
    case GS_ROW_GRID:
    case GS_ROW_NUMBERING:
    case GS_ROW_EXTENT:
      return blank;
    case GS_ROW_COLUMNS:
    case GS_ROW_ROWS:
      return blank && extent == GS_EXTENT_CELLS;
    case GS_ROW_MAT:
      return blank && extent == GS_EXTENT_MAT;
    case GS_ROW_FIT:
      return may_fit;
    case GS_ROW_CELL:
      return !fits && !has_rectangles;
    case GS_ROW_WIDTH:
    case GS_ROW_HEIGHT:
      return has_rectangles;
    case GS_ROW_DPI:
      return get_output (self) == GS_OUTPUT_PNG;
    case GS_ROW_PAPER:
    case GS_ROW_ORIENTATION:
      return has_pages || is_one_page;
    case GS_ROW_AREA:
      return !blank && self->area != NULL;
    case GS_ROW_TURNS:
      return !blank && get (self, GS_ROW_REACH);
    case GS_ROW_MARGIN:
    case GS_ROW_CORRECTION:
      return has_pages;
    case GS_ROW_PICTURE_MARGIN:
      return !has_pages;
    case GS_ROW_OVERLAP:
      return has_pages && !is_one_page;
    default:
      return !blank;
    }
}

static void
on_row_changed (GsPrintForm *self)
{
  for (GsPrintRow row = 0; row < GS_N_PRINT_ROWS; row++)
    gtk_widget_set_visible (self->rows[row], applies (self, row));
  gtk_widget_set_visible (self->shown_group, !is_blank (self));
  gtk_widget_set_visible (self->sheets_group, gs_output_has_pages (get_output (self)));
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
read_text (GsPrintForm *self, GsPrintRow row, GsPaperOptions *options)
{
  GsTextRow *widget = GS_TEXT_ROW (self->rows[row]);
  g_autoptr (GError) error = NULL;

  if (applies (self, row))
    gs_paper_options_set (options, gs_print_row_get_option (row), gs_text_row_get_text (widget),
                          &error);
  gs_text_row_set_problem (widget, error != NULL ? error->message : NULL);
  return error == NULL;
}

static void
request_blank (GsPrintForm *self, GsSubjectRequest *request)
{
  const GsPrintNumbering numbering = get (self, GS_ROW_NUMBERING);
  const guint grid = get (self, GS_ROW_GRID);
  GsMap *map = self->blank;

  map->grid = grid == GS_PRINT_RECTANGLES ? GS_GRID_SQUARE : grid;
  map->labels = numbering == GS_NUMBERING_LETTERS ? GS_LABELS_LETTERS : GS_LABELS_XXYY;
  if (numbering == GS_NUMBERING_XXYY || numbering == GS_NUMBERING_LETTERS)
    map->notation = GS_NOTATION_LABEL;
  else
    map->notation = numbering == GS_NUMBERING_AXIAL ? GS_NOTATION_AXIAL : GS_NOTATION_OFFSET;
  /* Labels count from 1, and on most printed maps it is the second column that is low. */
  map->stagger = map->notation == GS_NOTATION_LABEL ? GS_STAGGER_EVEN : GS_STAGGER_ODD;
  *request = (GsSubjectRequest){
    .map = map,
    .block = GS_BOX_EMPTY,
    .shown = numbering != GS_NUMBERING_NONE ? GS_SHOW_LABELS : 0,
    .is_blank = TRUE,
  };
}

static void
request_map (GsPrintForm *self, gint64 turns, GsSubjectRequest *request)
{
  *request = (GsSubjectRequest){
    .map = self->map,
    .area = get (self, GS_ROW_AREA) ? self->area : NULL,
    .block = get (self, GS_ROW_CONTENT) == GS_CONTENT_VIEW ? self->view : GS_BOX_EMPTY,
    .turns = turns,
  };
  for (GsPrintRow row = GS_ROW_LABELS; row <= GS_ROW_SIGHT; row++)
    request->shown |= get (self, row) << (row - GS_ROW_LABELS);
}

gboolean
gs_print_form_read (GsPrintForm *self, GsPrintChoices *choices)
{
  GsPaperOptions *options = &choices->options;
  gboolean is_good = TRUE;

  *options = gs_paper_options_default ();
  for (GsPrintRow row = 0; row < GS_N_PRINT_ROWS; row++)
    if (gs_print_row_get_option (row) != NULL)
      is_good &= read_text (self, row, options);
  gs_paper_options_set (options, "paper", gs_paper_choices[get (self, GS_ROW_PAPER)].word, NULL);
  options->orientation = get (self, GS_ROW_ORIENTATION);
  options->fits_page = applies (self, GS_ROW_FIT) && get (self, GS_ROW_FIT);
  if (!applies (self, GS_ROW_OVERLAP))
    options->overlap = 0;

  if (is_blank (self))
    request_blank (self, &choices->request);
  else
    request_map (self, options->turns, &choices->request);
  choices->output = get_output (self);
  return is_good;
}

void
gs_print_form_set_output (GsPrintForm *self, GsOutput output)
{
  gs_print_row_set (self->rows[GS_ROW_FORMAT], output);
}

void
gs_print_form_remember (GsPrintForm *self)
{
  for (GsPrintRow row = 0; row < GS_N_PRINT_ROWS; row++)
    if (applies (self, row))
      gs_print_row_remember (row, self->rows[row]);
}

static GtkWidget *
add_group (GsPrintForm *self, const char *title, GsPrintRow first, GsPrintRow last)
{
  GtkWidget *group = gs_group_new (title, NULL);

  for (GsPrintRow row = first; row <= last; row++)
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), self->rows[row]);
  gtk_box_append (GTK_BOX (self), group);
  return group;
}

static void
show_turns_of (GsPrintForm *self, const GsReach *reach)
{
  const GsLayer *cells = gs_reach_get_cells (reach);
  guint16 most = G_MAXUINT16;

  while (most > 2 && gs_layer_count_value (cells, most) == 0)
    most--;

  g_autofree char *turns = g_strdup_printf ("%d", most - 1);

  gs_text_row_set_text (GS_TEXT_ROW (self->rows[GS_ROW_TURNS]), turns);
}

/* Starts from what is on screen. */
static void
follow_scene (GsPrintForm *self, const GsScene *scene, const GsViewport *viewport)
{
  self->map = gs_map_copy (scene->map);
  self->area = scene->area != NULL ? gs_layer_copy (scene->area) : NULL;
  self->view = gs_box_grow (gs_viewport_cover (viewport, gs_map_get_tiling (self->map)), -1);
  if (gs_map_is_bounded (self->map))
    self->view = gs_box_intersect (self->view, self->map->bounds);

  /* Without paint, a map's extent says little about what is wanted. */
  if (!gs_map_is_bounded (self->map) && !gs_map_has_artwork (self->map))
    gs_print_row_set (self->rows[GS_ROW_CONTENT], GS_CONTENT_VIEW);
  gs_print_row_set (self->rows[GS_ROW_GRID], self->map->grid);
  gs_print_row_set (self->rows[GS_ROW_MARKERS], scene->show_markers);
  gs_print_row_set (self->rows[GS_ROW_ROUTE], scene->route != NULL);
  gs_print_row_set (self->rows[GS_ROW_BANDS], scene->show_bands);
  gs_print_row_set (self->rows[GS_ROW_REACH], scene->reach != NULL);
  gs_print_row_set (self->rows[GS_ROW_SIGHT], scene->sight != NULL);
  if (scene->reach != NULL)
    show_turns_of (self, scene->reach);
}

GsPrintForm *
gs_print_form_new (const GsScene *scene, const GsViewport *viewport, gboolean is_for_printer)
{
  GsPrintForm *self = g_object_new (GS_TYPE_PRINT_FORM, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 12, NULL);

  self->is_for_printer = is_for_printer;
  if (scene != NULL)
    follow_scene (self, scene, viewport);
  on_row_changed (self);
  return self;
}

static void
gs_print_form_finalize (GObject *object)
{
  GsPrintForm *self = GS_PRINT_FORM (object);

  g_clear_pointer (&self->map, gs_map_free);
  g_clear_pointer (&self->area, gs_layer_free);
  gs_map_free (self->blank);
  G_OBJECT_CLASS (gs_print_form_parent_class)->finalize (object);
}

static void
gs_print_form_class_init (GsPrintFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_print_form_finalize;
  changed_signal = g_signal_new ("changed", GS_TYPE_PRINT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gs_print_form_init (GsPrintForm *self)
{
  self->blank = gs_map_new ();
  for (GsPrintRow row = 0; row < GS_N_PRINT_ROWS; row++)
    self->rows[row] = gs_print_row_new (row, G_CALLBACK (on_row_changed), G_OBJECT (self));

  add_group (self, "", GS_ROW_CONTENT, GS_ROW_MAT);
  add_group (self, _ ("Size"), GS_ROW_FIT, GS_ROW_ORIENTATION);
  self->shown_group = add_group (self, _ ("Show"), GS_ROW_LABELS, GS_ROW_TURNS);
  self->sheets_group = add_group (self, _ ("Sheets"), GS_ROW_MARGIN, GS_ROW_CORRECTION);
  adw_preferences_group_set_description (
      ADW_PREFERENCES_GROUP (self->sheets_group),
      _ ("Print at actual size and measure the ruler. If its 100 mm come out as 99, type 100/99 as "
         "the correction."));
}
