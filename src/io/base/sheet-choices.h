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
  GS_ROLE_SECRET,
  GS_ROLE_STANDS_ON,

  /* The first of the fields of a piece, which makes the name a piece's. The others follow it, and
   * count only with it. */
  GS_ROLE_TEAM,
  GS_ROLE_NONE = 32, /* leaves room for them */
} GsRole;

#define GS_N_ROLES GS_ROLE_NONE
#define GS_NO_COLUMN "none"

extern const GsChoice gs_sheet_kinds[];

/* By GsRole, up to a NULL word. */
const GsChoice *gs_sheet_list_roles (void);

/* The line of gs_place_fields for a role from GS_ROLE_TEAM on. NULL for any other. */
const GsSetting *gs_role_get_field (GsRole role);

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

/* The role that has @column among @columns, or GS_ROLE_NONE. */
GsRole gs_column_get_role (const guint columns[GS_N_ROLES], guint column);

/* Reads "terrain=Biome". */
gboolean gs_sheet_choices_set_column (GsSheetChoices *self, const char *text, GError **error);

gboolean gs_sheet_choices_have_columns (const GsSheetChoices *self);

/* Adds what @change says, and drops the earlier choices that it contradicts. */
void gs_sheet_choices_update (GsSheetChoices *self, const GsSheetChoices *change);

/* The choice of the column at @position, or of none for 0. */
const char *gs_column_to_choice (guint position);

#define GS_MAX_ANSWERS 2
#define GS_MAX_LIST_COLUMNS 256

typedef struct
{
  const char *title; /* static and translated; NULL for no answer */
  GsSheetChoices change;
} GsSheetAnswer;

typedef struct
{
  GsSheetKind kind;
  gsize first_line;
  GPtrArray *titles; /* of the columns: the heading, or else the position */
  gboolean is_filled[GS_MAX_LIST_COLUMNS + 1]; /* by position: has more than a heading */
  guint columns[GS_N_ROLES];                   /* positions from 1, or 0 */
  gboolean is_hex_key;                         /* a list whose cells are plainly hexes */
  gboolean is_export;                          /* Gridstep's own list of cells */

  /* A few rows from the top, to show. Each is a GStrv of the number of its line, and then of a
   * shortened field for each title. */
  GPtrArray *excerpt;

  /* While there is one, the map is a stand-in, and must not be used. */
  char *question;
  GsSheetAnswer answers[GS_MAX_ANSWERS];
} GsSheetReading;

GsSheetReading *gs_sheet_reading_new (void);
GsSheetReading *gs_sheet_reading_copy (const GsSheetReading *self);
void gs_sheet_reading_free (GsSheetReading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSheetReading, gs_sheet_reading_free)
