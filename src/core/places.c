#include "core/places.h"

#include "core/words.h"

typedef struct
{
  gatomicrefcount references;
  GHashTable *names; /* GsCell to string */
} Contents;

struct _GsPlaces
{
  Contents *contents;
};

static Contents *
contents_new (void)
{
  Contents *contents = g_new (Contents, 1);

  g_atomic_ref_count_init (&contents->references);
  contents->names = g_hash_table_new_full (gs_cell_key_hash, gs_cell_key_equal, g_free, g_free);
  return contents;
}

static void
contents_unref (Contents *contents)
{
  if (!g_atomic_ref_count_dec (&contents->references))
    return;
  g_hash_table_unref (contents->names);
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
  return g_hash_table_size (self->contents->names);
}

const char *
gs_places_get (const GsPlaces *self, GsCell cell)
{
  return g_hash_table_lookup (self->contents->names, &cell);
}

static gboolean
differs_in (gpointer cell, gpointer name, gpointer other_names)
{
  return g_strcmp0 (g_hash_table_lookup (other_names, cell), name) != 0;
}

gboolean
gs_places_equal (const GsPlaces *a, const GsPlaces *b)
{
  return a->contents == b->contents
         || (gs_places_count (a) == gs_places_count (b)
             && g_hash_table_find (a->contents->names, differs_in, b->contents->names) == NULL);
}

static void
insert_copy (gpointer cell, gpointer name, gpointer names)
{
  g_hash_table_insert (names, g_memdup2 (cell, sizeof (GsCell)), g_strdup (name));
}

void
gs_places_set (GsPlaces *self, GsCell cell, const char *name)
{
  g_autofree char *wanted = name != NULL && *name != '\0' ? g_strdup (name) : NULL;

  if (g_strcmp0 (gs_places_get (self, cell), wanted) == 0)
    return;

  if (!g_atomic_ref_count_compare (&self->contents->references, 1))
    {
      Contents *own = contents_new ();

      g_hash_table_foreach (self->contents->names, insert_copy, own->names);
      contents_unref (self->contents);
      self->contents = own;
    }
  if (wanted != NULL)
    insert_copy (&cell, wanted, self->contents->names);
  else
    g_hash_table_remove (self->contents->names, &cell);
}

guint
gs_places_find (const GsPlaces *self, const char *name, GsCell *cell)
{
  GHashTableIter iter;
  gpointer key, value;
  guint count = 0;

  g_hash_table_iter_init (&iter, self->contents->names);
  while (g_hash_table_iter_next (&iter, &key, &value))
    if (gs_name_matches (value, name))
      {
        *cell = *(const GsCell *) key;
        count++;
      }
  return count;
}

static void
append_place (gpointer cell, gpointer name, gpointer list)
{
  const GsPlace place = { *(const GsCell *) cell, name };

  g_array_append_val (list, place);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return gs_cell_compare (((const GsPlace *) a)->cell, ((const GsPlace *) b)->cell);
}

GArray *
gs_places_list (const GsPlaces *self)
{
  GArray *list = g_array_sized_new (FALSE, FALSE, sizeof (GsPlace), gs_places_count (self));

  g_hash_table_foreach (self->contents->names, append_place, list);
  g_array_sort (list, compare_places);
  return list;
}
