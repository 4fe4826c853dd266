/* The cells that have names, some of which are pieces. A cell's names form a stack: its pieces on
 * top, and then its places. Copies share their contents until one of them writes.
 */
#pragma once

#include "core/base/setting.h"
#include "core/grid/cell.h"

typedef struct _GsPlaces GsPlaces;

/* See facing.h. */
typedef enum
{
  GS_FACING_ANY, /* none is given, so a move sets out the best way */
  GS_FACING_N,
  GS_FACING_NE,
  GS_FACING_E,
  GS_FACING_SE,
  GS_FACING_S,
  GS_FACING_SW,
  GS_FACING_W,
  GS_FACING_NW,
} GsFacing;

extern const GsChoice gs_facing_choices[];

/* Takes a word of those, or its name in English, such as "north-east". */
gboolean gs_setting_parse_facing (const GsSetting *self, gpointer holder, const char *text,
                                  GError **error);

typedef struct
{
  GsCell cell;
  const char *name;

  /* A team makes it a piece; see pieces.h. Without one the next ones are kept but unused. */
  const char *team;
  const char *pace; /* NULL for the one in force */
  int size;         /* from 1 */
  int altitude;     /* in cells above its ground */
  GsFacing facing;
  const char *speed; /* in points, as speeds.h lists them; NULL for those of the paces */
  int reach;         /* how far it strikes, in cells, from 1 */
  const char *range; /* its own band limits in cells, as "16/64"; NULL for the map's */

  gboolean is_secret; /* see handout.h */
} GsPlace;

/* Over a GsPlace: all its fields but the cell and the name. Those that only a piece has are the
 * lines with an `applies`. Files, lists of cells, reports, the editor, copying and comparison all
 * follow this table. */
extern const GsSetting gs_place_fields[];

/* Has each of those at its default. */
extern const GsPlace gs_blank_place;

static inline gboolean
gs_place_is_piece (const GsPlace *self)
{
  return self->team != NULL && *self->team != '\0';
}

/* Whether the two, which may be copies or NULL, are one: of one cell, name and kind. */
gboolean gs_place_is (const GsPlace *a, const GsPlace *b);

/* The size in force, which for a mere place is one cell. */
static inline int
gs_place_get_size (const GsPlace *self)
{
  return self->team != NULL ? self->size : 1;
}

GsPlaces *gs_places_new (void);
GsPlaces *gs_places_copy (const GsPlaces *self);
void gs_places_free (GsPlaces *self);
gboolean gs_places_equal (const GsPlaces *a, const GsPlaces *b);

guint gs_places_count (const GsPlaces *self);
guint gs_places_count_pieces (const GsPlaces *self);
gboolean gs_places_has_secrets (const GsPlaces *self);

/* A size that no piece exceeds; 0 without pieces. */
int gs_places_get_size_limit (const GsPlaces *self);

/* What is on top, or NULL for a cell without a name. Good until @self next changes. */
const GsPlace *gs_places_lookup (const GsPlaces *self, GsCell cell);

/* The same for the one that lies under @depth others. */
const GsPlace *gs_places_lookup_at (const GsPlaces *self, GsCell cell, guint depth);

/* How many lie on @place, as gs_place_is() knows it; -1 if it is not there. */
int gs_places_find_depth (const GsPlaces *self, const GsPlace *place);

/* Copies @place over whatever is on top in its cell. An empty name takes that away, an empty team
 * or pace is none, and size and reach are at least 1. */
void gs_places_put (GsPlaces *self, const GsPlace *place);
void gs_places_put_at (GsPlaces *self, guint depth, const GsPlace *place);

/* The same, but it replaces only its namesake: otherwise it goes under all of its kind. FALSE,
 * changing nothing, past GS_MAX_NAMES_IN_CELL. */
gboolean gs_places_add (GsPlaces *self, const GsPlace *place);

/* Puts @piece on top of the others in its cell. */
void gs_places_raise (GsPlaces *self, const GsPlace *piece);

/* gs_places_lookup() and gs_places_put() for the name alone. A piece that is renamed stays a piece.
 */
const char *gs_places_get (const GsPlaces *self, GsCell cell);
void gs_places_set (GsPlaces *self, GsCell cell, const char *name);

/* How many cells have @name, in any letter case. @cell is set to one of them. */
guint gs_places_find (const GsPlaces *self, const char *name, GsCell *cell);

/* Every GsPlace, or every piece, in reading order. Their text is good until @self next changes. */
GArray *gs_places_list (const GsPlaces *self);
GArray *gs_places_list_pieces (const GsPlaces *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPlaces, gs_places_free)
