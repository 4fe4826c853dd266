#include "core/map/places.h"

#include "core/base/words.h"

typedef struct
{
  gatomicrefcount references;
  GHashTable *plain; /* a set of Entry, by the cell that each begins with */
  GHashTable *pieces;
} Contents;

/* Never changed, so that contents can share it. */
typedef struct
{
  GsPlace place;
  char *name;
  char *team;
  char *pace;
} Entry;

struct _GsPlaces
{
  Contents *contents;
};

static char *
copy_unless_empty (const char *text)
{
  return text != NULL && *text != '\0' ? g_strdup (text) : NULL;
}

static Entry *
entry_new (const GsPlace *place)
{
  Entry *entry = g_atomic_rc_box_new0 (Entry);

  entry->place.cell = place->cell;
  entry->place.name = entry->name = copy_unless_empty (place->name);
  entry->place.team = entry->team = copy_unless_empty (place->team);
  if (entry->team != NULL)
    {
      entry->place.pace = entry->pace = copy_unless_empty (place->pace);
      entry->place.size = MAX (place->size, 1);
      entry->place.altitude = place->altitude;
    }
  return entry;
}

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_free (entry->name);
  g_free (entry->team);
  g_free (entry->pace);
}

static void
entry_unref (gpointer entry)
{
  g_atomic_rc_box_release_full (entry, entry_clear);
}

static Contents *
contents_new (void)
{
  Contents *contents = g_new0 (Contents, 1);

  g_atomic_ref_count_init (&contents->references);
  contents->plain = g_hash_table_new_full (gs_cell_key_hash, gs_cell_key_equal, entry_unref, NULL);
  contents->pieces = g_hash_table_new_full (gs_cell_key_hash, gs_cell_key_equal, entry_unref, NULL);
  return contents;
}

static void
contents_unref (Contents *contents)
{
  if (!g_atomic_ref_count_dec (&contents->references))
    return;
  g_hash_table_unref (contents->plain);
  g_hash_table_unref (contents->pieces);
  g_free (contents);
}

GsPlaces *
gs_places_new (void)
{
  GsPlaces *self = g_new (GsPlaces, 1);

  self->contents = contents_new ();
  return self;
}

GsPlaces *
gs_places_copy (const GsPlaces *self)
{
  g_atomic_ref_count_inc (&self->contents->references);
  return g_memdup2 (self, sizeof *self);
}

void
gs_places_free (GsPlaces *self)
{
  contents_unref (self->contents);
  g_free (self);
}

guint
gs_places_count (const GsPlaces *self)
{
  return g_hash_table_size (self->contents->plain) + gs_places_count_pieces (self);
}

guint
gs_places_count_pieces (const GsPlaces *self)
{
  return g_hash_table_size (self->contents->pieces);
}

const GsPlace *
gs_places_lookup (const GsPlaces *self, GsCell cell)
{
  const GsPlace *piece = g_hash_table_lookup (self->contents->pieces, &cell);

  return piece != NULL ? piece : g_hash_table_lookup (self->contents->plain, &cell);
}

const GsPlace *
gs_places_lookup_covered (const GsPlaces *self, GsCell cell)
{
  return g_hash_table_contains (self->contents->pieces, &cell)
             ? g_hash_table_lookup (self->contents->plain, &cell)
             : NULL;
}

gboolean
gs_places_is_covered (const GsPlaces *self, const GsPlace *place)
{
  return place->team == NULL && gs_places_lookup_covered (self, place->cell) != NULL;
}

const char *
gs_places_get (const GsPlaces *self, GsCell cell)
{
  const GsPlace *place = gs_places_lookup (self, cell);

  return place != NULL ? place->name : NULL;
}

static gboolean
place_equal (const GsPlace *a, const GsPlace *b)
{
  return a != NULL && g_strcmp0 (a->name, b->name) == 0 && g_strcmp0 (a->team, b->team) == 0
         && g_strcmp0 (a->pace, b->pace) == 0 && a->size == b->size && a->altitude == b->altitude;
}

static gboolean
differs_in (gpointer cell, gpointer place, gpointer other_entries)
{
  return !place_equal (g_hash_table_lookup (other_entries, cell), place);
}

static gboolean
entries_equal (GHashTable *a, GHashTable *b)
{
  return g_hash_table_size (a) == g_hash_table_size (b)
         && g_hash_table_find (a, differs_in, b) == NULL;
}

gboolean
gs_places_equal (const GsPlaces *a, const GsPlaces *b)
{
  return a->contents == b->contents
         || (entries_equal (a->contents->plain, b->contents->plain)
             && entries_equal (a->contents->pieces, b->contents->pieces));
}

static void
share_entry (gpointer cell, gpointer entry, gpointer entries)
{
  g_hash_table_add (entries, g_atomic_rc_box_acquire (entry));
}

static Contents *
own_contents (GsPlaces *self)
{
  if (!g_atomic_ref_count_compare (&self->contents->references, 1))
    {
      Contents *own = contents_new ();

      g_hash_table_foreach (self->contents->plain, share_entry, own->plain);
      g_hash_table_foreach (self->contents->pieces, share_entry, own->pieces);
      contents_unref (self->contents);
      self->contents = own;
    }
  return self->contents;
}

static GHashTable *
own_entries_like (GsPlaces *self, const GsPlace *place)
{
  const Contents *contents = own_contents (self);

  return place->team != NULL ? contents->pieces : contents->plain;
}

/* @old may be NULL. */
static void
replace (GsPlaces *self, const GsPlace *old, const GsPlace *place)
{
  Entry *entry = entry_new (place);

  if (!place_equal (old, &entry->place))
    {
      if (old != NULL)
        g_hash_table_remove (own_entries_like (self, old), entry);
      if (entry->name != NULL)
        share_entry (NULL, entry, own_entries_like (self, &entry->place));
    }
  entry_unref (entry);
}

void
gs_places_put (GsPlaces *self, const GsPlace *place)
{
  g_return_if_fail (self != NULL && place != NULL);

  replace (self, gs_places_lookup (self, place->cell), place);
}

void
gs_places_add (GsPlaces *self, const GsPlace *place)
{
  g_return_if_fail (self != NULL && place != NULL);

  replace (self, NULL, place);
}

void
gs_places_set (GsPlaces *self, GsCell cell, const char *name)
{
  const GsPlace *old = gs_places_lookup (self, cell);
  GsPlace place = old != NULL ? *old : (GsPlace){ cell };

  place.name = name;
  gs_places_put (self, &place);
}

static guint
count_namesakes (GHashTable *entries, const char *name, GsCell *cell)
{
  GHashTableIter iter;
  gpointer entry;
  guint count = 0;

  g_hash_table_iter_init (&iter, entries);
  while (g_hash_table_iter_next (&iter, &entry, NULL))
    {
      const GsPlace *place = entry;

      if (gs_name_matches (place->name, name))
        {
          *cell = place->cell;
          count++;
        }
    }
  return count;
}

guint
gs_places_find (const GsPlaces *self, const char *name, GsCell *cell)
{
  const guint n_plain = count_namesakes (self->contents->plain, name, cell);

  return n_plain + count_namesakes (self->contents->pieces, name, cell);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return gs_cell_compare (((const GsPlace *) a)->cell, ((const GsPlace *) b)->cell);
}

static void
append_place (gpointer cell, gpointer place, gpointer list)
{
  g_array_append_vals (list, place, 1);
}

/* The sort is stable, so a piece follows the place that it stands on. */
static GArray *
list_places (const GsPlaces *self, gboolean only_pieces)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (GsPlace));

  if (!only_pieces)
    g_hash_table_foreach (self->contents->plain, append_place, list);
  g_hash_table_foreach (self->contents->pieces, append_place, list);
  g_array_sort (list, compare_places);
  return list;
}

GArray *
gs_places_list (const GsPlaces *self)
{
  return list_places (self, FALSE);
}

GArray *
gs_places_list_pieces (const GsPlaces *self)
{
  return list_places (self, TRUE);
}
