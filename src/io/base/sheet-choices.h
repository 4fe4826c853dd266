/* How a spreadsheet is to be read, and how it was. */
#pragma once

#include "core/base/setting.h"

typedef enum
{
  GS_SHEET_GRID,     /* a field for each cell */
  GS_SHEET_NUMBERED, /* the same, with the numbers of columns or rows in its margins */
  GS_SHEET_LIST,     /* a row for each cell */
} GsSheetKind;

/* What a column of a list can give. */
typedef enum
{
  GS_ROLE_CELL,
  GS_ROLE_COLUMN,
  GS_ROLE_ROW,
  GS_ROLE_Q,
  GS_ROLE_R,
  GS_ROLE_TERRAIN,
  GS_ROLE_COST,
  GS_ROLE_NAME,
  GS_ROLE_LEVEL,
  GS_ROLE_TEAM, /* makes the name a piece's. Those that follow count only with it */
  GS_ROLE_SIZE,
  GS_ROLE_ALTITUDE,
  GS_ROLE_PACE,
  GS_ROLE_STANDS_ON,
} GsRole;

#define GS_N_ROLES (GS_ROLE_STANDS_ON + 1)
#define GS_NO_COLUMN "none"

extern const GsChoice gs_sheet_kinds[];
extern const GsChoice gs_sheet_roles[];

/* What is left at zero goes by the content. */
typedef struct
{
  gboolean has_kind;
  GsSheetKind kind;
  gsize first_line;                /* the lines above it are left out */
  const char *columns[GS_N_ROLES]; /* interned: a heading, a position from 1, or GS_NO_COLUMN */
} GsSheetChoices;

/* Whether the two belong to different ways of giving the cell. */
gboolean gs_roles_are_rivals (GsRole a, GsRole b);

/* Whether @column is among those of the roles. */
gboolean gs_column_has_role (const guint columns[GS_N_ROLES], guint column);

/* Reads "terrain=Biome". */
gboolean gs_sheet_choices_set_column (GsSheetChoices *self, const char *text, GError **error);

gboolean gs_sheet_choices_have_columns (const GsSheetChoices *self);

typedef struct
{
  const char *title; /* static and translated; NULL for no answer */
  GsSheetKind kind;  /* unless it has a line */
  gsize first_line;
} GsSheetAnswer;

typedef struct
{
  GsSheetKind kind;
  gsize first_line;
  GPtrArray *titles;         /* of a list's columns: the heading, or else the first value */
  guint columns[GS_N_ROLES]; /* positions from 1, or 0 */

  /* While there is one, the map is only a guess or a stand-in, and must not be used. */
  char *question;
  GsSheetAnswer answers[2];
} GsSheetReading;

GsSheetReading *gs_sheet_reading_new (void);
GsSheetReading *gs_sheet_reading_copy (const GsSheetReading *self);
void gs_sheet_reading_free (GsSheetReading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSheetReading, gs_sheet_reading_free)
