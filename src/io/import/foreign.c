#include "config.h"

#include "io/import/foreign.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <string.h>

#define ZIP "\\APK\\x03\\x04"
#define OFFICE_97 "\\A\\xd0\\xcf\\x11\\xe0"
#define DXF "\\A(\\s*999\\n.*\\n)*+\\s*0\\nSECTION\\n"

/* An object, a list of objects or of lists, or a whole list of several plain values. */
#define JSON "\\A\\s*(\\{|\\[\\s*[[{]|\\[[^],]*,[^]]*\\]\\s*\\z)"

/* A Text Mapper file may begin with a tag too, but does not end with one. */
#define XML_PROLOG "\\A\\s*<[?!]"
#define XML_TAG "\\A\\s*<[A-Za-z][\\w:.-]*(\\s+[\\w:.-]+=|>\\s*<)"

/* An old Wesnoth map has a heading. A new one is codes, some with overlays (Gg^Fp) or keeps. */
#define WESNOTH_HEADING "\\A\\s*(border_size|usage)="
#define WESNOTH_CODES "\\A\\s*((\\d )?[A-Z_][a-z]{1,3}(\\^[A-Z_][^\\s,]*)? *[,\\n] *){12}"
#define WESNOTH_MARK "[a-z]\\^[A-Z]|\\b\\d K[a-z]{1,2}\\b"

typedef struct
{
  const char *start; /* a regular expression for how the file begins, */
  const char *mark;  /* and one for what it must have anywhere; or NULL */
  const char *message;
} Kind;

/* The first that fits is taken. */
static const Kind kinds[] = {
  { ZIP "|" OFFICE_97, "xl/workbook|opendocument\\.spreadsheet|W.o.r.k.b.o.o.k",
    N_ ("This is a workbook. Save the sheet as CSV, and open that.") },
  { ZIP, NULL,
    N_ ("This is a zip archive, which Gridstep does not read. If there is a map or a picture in "
        "it, unpack it and open that.") },
  { "\\A%PDF-", NULL,
    N_ ("This is a PDF, which Gridstep does not read. Save the page with the map as a picture, and "
        "open that.") },
  { DXF, NULL,
    N_ ("This is a DXF drawing, which Gridstep does not read. Export it as a picture, and open "
        "that.") },
  { WESNOTH_HEADING "|" WESNOTH_CODES, WESNOTH_HEADING "|" WESNOTH_MARK,
    N_ ("This is a Battle for Wesnoth map, which Gridstep does not read. Take a map screenshot in "
        "the game, and open that.") },
  { JSON, "\"infoLayer\"",
    N_ ("This is a Hex Kit map, which Gridstep does not read. Export it as a picture, and open "
        "that.") },
  { JSON, "\"(tokenVision|gridDistance|navName)\"",
    N_ ("This is a Foundry VTT scene, which Gridstep does not read. Open its background picture, "
        "or the Universal VTT file that it was made from.") },
  { JSON, NULL,
    N_ ("This is JSON of a kind that Gridstep does not read. If it is a map, export it as a "
        "picture, and open that.") },
  { XML_PROLOG "|" XML_TAG, XML_PROLOG "|>\\s*\\z",
    N_ ("This is XML or HTML of a kind that Gridstep does not read. Save its map as a picture or "
        "its table as CSV, and open that.") },
};

static gboolean
matches (const char *pattern, GBytes *file)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
  gsize size = 0;
  const char *data = g_bytes_get_data (file, &size);

  return size > 0
         && g_regex_match_full (regex, data, (gssize) size, 0, G_REGEX_MATCH_DEFAULT, NULL, NULL);
}

gboolean
gs_check_not_foreign (GBytes *file, const char *text, GError **error)
{
  g_return_val_if_fail (file != NULL, FALSE);

  g_autoptr (GBytes) content =
      text != NULL ? g_bytes_new_static (text, strlen (text)) : g_bytes_ref (file);

  for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++)
    if (matches (kind->start, content) && (kind->mark == NULL || matches (kind->mark, content)))
      return gs_fail (error, GS_ERROR_FORMAT, "%s", _ (kind->message));
  return TRUE;
}
