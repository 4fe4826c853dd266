/* The grammar of one line of a Text Mapper file. */
#pragma once

#include "core/grid/cell.h"

typedef enum
{
  GS_MAPPER_LINE_OTHER,     /* not part of the format, and skipped */
  GS_MAPPER_LINE_BLANK,     /* or a comment */
  GS_MAPPER_LINE_CELL,      /* 0312 green forest "Mirkwood" */
  GS_MAPPER_LINE_WORLD,     /* Regina 1910 A788899-C, as Traveller lists them */
  GS_MAPPER_LINE_PATH,      /* 0101-0503 road */
  GS_MAPPER_LINE_COLOUR,    /* forest attributes fill="#228b22" */
  GS_MAPPER_LINE_INCLUDE,   /* include gnomeyland.txt */
  GS_MAPPER_LINE_OPTION,    /* option horizontal */
  GS_MAPPER_LINE_APPEARANCE /* anything else that only says how the map is drawn */
} GsMapperLineKind;

/* The strings point into the line that was read. */
typedef struct
{
  GsMapperLineKind kind;
  GsCell cell;
  gint64 level;
  char *words; /* a cell's types, a world's name, a coloured type, what follows a keyword, or all */
  char zone;   /* of a world: A, R or 0 */
  char *profile; /* of a world, with all that follows it */
  guint32 colour;
  char *points; /* of a path: those after its cell; NULL once one is found to be damaged */
} GsMapperLine;

/* Writes to @text. A cell's types and label are not told apart yet. */
GsMapperLine gs_mapper_line_read (char *text);

/* Takes the label out of the words of a cell line, and leaves only the types. NULL for none. */
char *gs_mapper_line_take_label (GsMapperLine *self);

/* Moves the cell of a path on to its next point. FALSE after the last, or at a damaged one. */
gboolean gs_mapper_line_next_point (GsMapperLine *self);
