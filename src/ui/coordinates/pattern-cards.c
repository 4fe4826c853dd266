#include "config.h"

#include "ui/coordinates/pattern-cards.h"

#include "core/base/amount-text.h"
#include "core/points/pattern-figures.h"
#include "core/points/point-text.h"
#include "ui/export/export-text.h"

#include <glib/gi18n.h>

GsPatternCards
gs_pattern_cards_add (GsCardRow *row)
{
  GsPatternCards cards;

  cards.count = gs_card_row_add (row, _ ("Count"));
  cards.size = gs_card_row_add (row, _ ("Size"));
  cards.open_area = gs_card_row_add (row, _ ("Open Area"));
  cards.cut_length = gs_card_row_add (row, _ ("Cut Length"));
  return cards;
}

static void
show_count (GsCard *card, const GsPattern *pattern)
{
  g_autofree char *sites = gs_pattern_count_to_display (pattern);
  g_autofree char *figure = gs_count_to_display (pattern->n_points);
  g_autofree char *points =
      g_strdup_printf (ngettext ("%s point", "%s points", pattern->n_points), figure);

  gs_card_show (card, sites, pattern->grid.list == GS_LIST_OUTLINES ? points : "", "");
}

static void
show_size (GsCard *card, const GsPattern *pattern, GsPoint size)
{
  g_autofree char *headline = gs_extent_to_display (size, pattern->grid.unit);
  g_autofree char *pitch = gs_size_to_display (gs_pattern_get_pitch (pattern), pattern->grid.unit);
  g_autofree char *working = pattern->grid.list == GS_LIST_VERTICES
                                 ? g_strdup_printf (_ ("%s from point to point"), pitch)
                                 : g_strdup_printf (_ ("%s from centre to centre"), pitch);

  gs_card_show (card, headline, working, "");
}

static void
show_open_area (GsCard *card, const GsPatternFigures *figures, const char *unit)
{
  g_autofree char *square = g_strconcat (unit, "²", NULL);
  g_autofree char *share = gs_coordinate_to_display (
      figures->area > 0 ? 100 * figures->open_area / figures->area : 0, 1);
  /* Translators: a share in per cent. */
  g_autofree char *headline = g_strdup_printf (_ ("%s %%"), share);
  g_autofree char *open =
      gs_size_to_display (figures->open_area, figures->area > 0 ? NULL : square);
  g_autofree char *whole = gs_size_to_display (figures->area, square);
  /* Translators: "5,376 of 11,310 mm²". */
  g_autofree char *working = g_strdup_printf (C_ ("area", "%s of %s"), open, whole);

  gs_card_show (card, figures->area > 0 ? headline : open, figures->area > 0 ? working : "", "");
  gtk_widget_set_visible (GTK_WIDGET (card), figures->open_area > 0);
}

static void
show_cut_length (GsCard *card, const GsPatternFigures *figures, const char *unit)
{
  g_autofree char *length = gs_size_to_display (figures->cut_length, unit);

  gs_card_show (card, length, figures->area > 0 ? _ ("With the border") : "", "");
  gtk_widget_set_visible (GTK_WIDGET (card), figures->cut_length > 0);
}

void
gs_pattern_cards_show (const GsPatternCards *self, const GsPattern *pattern)
{
  g_return_if_fail (self != NULL);

  if (pattern == NULL)
    {
      gs_card_show_nothing (self->count);
      gs_card_show_nothing (self->size);
      gs_card_show_nothing (self->open_area);
      gs_card_show_nothing (self->cut_length);
      return;
    }

  const GsPatternFigures figures = gs_pattern_measure (pattern);

  show_count (self->count, pattern);
  show_size (self->size, pattern, figures.size);
  show_open_area (self->open_area, &figures, pattern->grid.unit);
  show_cut_length (self->cut_length, &figures, pattern->grid.unit);
}
