/* SVG and PDF, through cairo. */
#include "paint/paper/writers.h"

#include "paint/paper/sheet.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

static void
draw_pages (GsSink *sink, cairo_surface_t *surface)
{
  const GsLayout *layout = &sink->render->layout;
  g_autoptr (GsPainter) painter = gs_painter_new ();
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, GS_POINTS_PER_PIXEL, GS_POINTS_PER_PIXEL);
  for (int page = 0;
       page < layout->n_pages && gs_sink_report_progress (sink, (double) page / layout->n_pages);
       page++)
    {
      gs_sheet_draw (painter, cr, sink->render->subject, layout, page);
      cairo_show_page (cr);
    }
  gs_sink_check_status (sink, cairo_status (cr));
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  gs_sink_check_status (sink, cairo_surface_status (surface));
  cairo_surface_destroy (surface);
}

static cairo_status_t
write_to_sink (gpointer sink, const guchar *data, guint length)
{
  return gs_sink_write (sink, data, length) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

void
gs_write_pdf (GsSink *sink)
{
  const GsPoint size = sink->render->layout.sheet;
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      write_to_sink, sink, size.x * GS_POINTS_PER_PIXEL, size.y * GS_POINTS_PER_PIXEL);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Gridstep");
  /* Leaves the date out, which would differ from one run to the next. */
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
  draw_pages (sink, surface);
}

static cairo_status_t
append_to_string (gpointer string, const guchar *data, guint length)
{
  g_string_append_len (string, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* cairo numbers some ids by all the surfaces that the program has made so far. */
static void
write_renumbered (GsSink *sink, const GString *svg)
{
  g_autoptr (GRegex) regex = g_regex_new ("(?:id=\"|#)(?:surface|image|source)-?([0-9]+)",
                                          G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GMatchInfo) match = NULL;
  int written = 0;

  for (g_regex_match_full (regex, svg->str, (gssize) svg->len, 0, 0, &match, NULL);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *old = g_match_info_fetch (match, 1);
      int start = 0;
      int end = 0;

      if (!g_hash_table_contains (numbers, old))
        g_hash_table_insert (numbers, g_strdup (old),
                             g_strdup_printf ("%u", g_hash_table_size (numbers) + 1));

      const char *number = g_hash_table_lookup (numbers, old);

      g_match_info_fetch_pos (match, 1, &start, &end);
      gs_sink_write (sink, svg->str + written, start - written);
      gs_sink_write (sink, number, strlen (number));
      written = end;
    }
  gs_sink_write (sink, svg->str + written, svg->len - written);
}

void
gs_write_svg (GsSink *sink)
{
  const GsPoint size = sink->render->layout.sheet;
  g_autoptr (GString) svg = g_string_new (NULL);
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (
      append_to_string, svg, size.x * GS_POINTS_PER_PIXEL, size.y * GS_POINTS_PER_PIXEL);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
  draw_pages (sink, surface);
  write_renumbered (sink, svg);
}
