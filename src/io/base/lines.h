/* Walks through a text line by line. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *rest;
  GString *line; /* without its end; the reader may write to it */
  gsize number;  /* of that line, from 1 */
} GsLines;

static inline GsLines
gs_lines_start (const char *text)
{
  return (GsLines){ text, g_string_new (NULL), 0 };
}

static inline gboolean
gs_lines_next (GsLines *self)
{
  const char *end = self->rest;

  if (*end == '\0')
    return FALSE;

  while (*end != '\0' && *end != '\n')
    end++;
  g_string_append_len (g_string_truncate (self->line, 0), self->rest, end - self->rest);
  self->rest = end + (*end == '\n');
  self->number++;
  return TRUE;
}

static inline void
gs_lines_clear (GsLines *self)
{
  g_string_free (self->line, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsLines, gs_lines_clear)

static inline gboolean
gs_is_blank (char c)
{
  return c == ' ' || c == '\t';
}
