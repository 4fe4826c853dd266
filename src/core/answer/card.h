/* The words on one card, in the user's locale. */
#pragma once

#include <glib.h>

typedef struct
{
  char *value;   /* "6 MP" */
  char *working; /* "4 Light rough hexes × 1½" */
  char *remark;  /* "1 turn at 6 MP"; may be "" */
} GsResultText;

static inline void
gs_result_text_clear (GsResultText *text)
{
  g_clear_pointer (&text->value, g_free);
  g_clear_pointer (&text->working, g_free);
  g_clear_pointer (&text->remark, g_free);
}

/* Appends @part, which it takes, after a dot if anything came before. NULL adds nothing. */
static inline void
gs_append_part (GString *text, char *part)
{
  if (part != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", part);
  g_free (part);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsResultText, gs_result_text_clear)
