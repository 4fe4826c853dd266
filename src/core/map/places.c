#include "config.h"

#include "core/map/places.h"

#include "core/base/error.h"
#include "core/base/words.h"

#include <glib/gi18n.h>

static gboolean
is_piece (gconstpointer owner)
{
  const GsPlace *place = owner;

  return place->team != NULL && *place->team != '\0';
}

#define PLACE(field) GS_FIELD (GsPlace, field)

/* A summary is the field's phrase in gs_place_append_summary(). */
const GsSetting gs_place_fields[] = {
  { "team", N_ ("Team"), N_ ("team %s"), .help = N_ ("Makes it a piece"), PLACE (team),
    .fallback = "", .applies = is_piece },
  { "size", N_ ("Size"), N_ ("size %d"), PLACE (size), GS_AS_COUNT (1, GS_MAX_PIECE_SIZE),
    .fallback = "1", .applies = is_piece },
  { "altitude", N_ ("Altitude"), N_ ("altitude %d"), .help = N_ ("In cells"), PLACE (altitude),
    GS_AS_COUNT (0, GS_MAX_LEVEL), .fallback = "0", .applies = is_piece },
  { "pace", N_ ("Pace"), PLACE (pace), .fallback = "", .applies = is_piece },
  { "secret", N_ ("Secret"), .help = N_ ("Left out of pictures and prints"), PLACE (is_secret),
    GS_AS_FLAG, .fallback = "false" },
  { NULL },
};

const GsPlace gs_blank_place = { .size = 1 };

void
gs_place_append_summary (const GsPlace *self, GString *text)
{
  g_return_if_fail (self != NULL && text != NULL);

  if (self->is_secret)
    g_string_append_printf (text, " · %s", _ ("secret"));
  for (const GsSetting *field = gs_place_fields; field->key != NULL; field++)
    {
      if (field->applies == NULL || !field->applies (self) || gs_setting_is_default (field, self))
        continue;

      g_autofree char *value = gs_setting_get (field, self);
      g_autoptr (GString) phrase =
          g_string_new (field->summary != NULL ? _ (field->summary) : gs_name_to_display (value));

      if (field->summary != NULL)
        g_string_replace (phrase, field->kind == GS_SETTING_COUNT ? "%d" : "%s", value, 1);
      g_string_append_printf (text, " · %s", phrase->str);
    }
}

typedef struct
{
  gatomicrefcount references;
  GHashTable *plain; /* a set of Entry, by the cell that each begins with: its first place */
  GHashTable *pieces;
  guint count;
} Contents;

/* Never changed, so that contents can share it. */
typedef struct Entry
{
  GsPlace place;      /* owns its text */
  struct Entry *next; /* the next place in its cell, or NULL */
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

  entry->place = *place;
  entry->place.name = g_strdup (place->name);
  entry->place.size = MAX (place->size, 1);
  for (const GsSetting *field = gs_place_fields; field->key != NULL; field++)
    if (field->kind == GS_SETTING_TEXT)
      GS_SETTING_FIELD (const char *, field, &entry->place) =
          copy_unless_empty (GS_SETTING_FIELD (const char *, field, place));
  return entry;
}

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_free ((char *) entry->place.name);
  for (const GsSetting *field = gs_place_fields; field->key != NULL; field++)
    if (field->kind == GS_SETTING_TEXT)
      g_free (GS_SETTING_FIELD (char *, field, &entry->place));
  if (entry->next != NULL)
    g_atomic_rc_box_release_full (entry->next, entry_clear);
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
  return self->contents->count;
}

guint
gs_places_count_pieces (const GsPlaces *self)
{
  return g_hash_table_size (self->contents->pieces);
}

static gboolean
holds_secret (gpointer cell, gpointer first, gpointer user_data)
{
  for (const Entry *entry = first; entry != NULL; entry = entry->next)
    if (entry->place.is_secret)
      return TRUE;
  return FALSE;
}

gboolean
gs_places_has_secrets (const GsPlaces *self)
{
  return g_hash_table_find (self->contents->pieces, holds_secret, NULL) != NULL
         || g_hash_table_find (self->contents->plain, holds_secret, NULL) != NULL;
}

const GsPlace *
gs_places_lookup_at (const GsPlaces *self, GsCell cell, guint depth)
{
  const Entry *entry = g_hash_table_lookup (self->contents->pieces, &cell);

  if (entry != NULL && depth-- == 0)
    return &entry->place;
  entry = g_hash_table_lookup (self->contents->plain, &cell);
  for (; entry != NULL && depth > 0; depth--)
    entry = entry->next;
  return entry != NULL ? &entry->place : NULL;
}

const GsPlace *
gs_places_lookup (const GsPlaces *self, GsCell cell)
{
  return gs_places_lookup_at (self, cell, 0);
}

const GsPlace *
gs_places_lookup_covered (const GsPlaces *self, GsCell cell)
{
  return g_hash_table_contains (self->contents->pieces, &cell)
             ? g_hash_table_lookup (self->contents->plain, &cell)
             : NULL;
}

int
gs_places_find_depth (const GsPlaces *self, const GsPlace *place)
{
  const GsPlace *other = NULL;

  for (guint depth = 0; (other = gs_places_lookup_at (self, place->cell, depth)) != NULL; depth++)
    if (is_piece (other) == is_piece (place) && g_strcmp0 (other->name, place->name) == 0)
      return (int) depth;
  return -1;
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
  return a == b || (g_str_equal (a->name, b->name) && gs_settings_equal (gs_place_fields, a, b));
}

static gboolean
differs_in (gpointer cell, gpointer entry, gpointer other_entries)
{
  const Entry *a = entry;
  const Entry *b = g_hash_table_lookup (other_entries, cell);

  for (; a != NULL && b != NULL && place_equal (&a->place, &b->place); a = a->next)
    b = b->next;
  return a != NULL || b != NULL;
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
      own->count = self->contents->count;
      contents_unref (self->contents);
      self->contents = own;
    }
  return self->contents;
}

/* Each GsPlace in @cell, from the top. */
static GPtrArray *
list_stack (const GsPlaces *self, GsCell cell)
{
  GPtrArray *stack = g_ptr_array_new ();
  Entry *entry = g_hash_table_lookup (self->contents->pieces, &cell);

  if (entry != NULL)
    g_ptr_array_add (stack, &entry->place);
  for (entry = g_hash_table_lookup (self->contents->plain, &cell); entry != NULL;
       entry = entry->next)
    g_ptr_array_add (stack, &entry->place);
  return stack;
}

static void
store_entry (GHashTable *entries, GsCell cell, Entry *entry)
{
  if (entry != NULL)
    g_hash_table_add (entries, entry);
  else
    g_hash_table_remove (entries, &cell);
}

/* Copies @stack in place of the @n_before names in @cell, which it may borrow from. */
static void
store_stack (GsPlaces *self, GsCell cell, const GPtrArray *stack, guint n_before)
{
  Entry *piece = NULL;
  Entry *first_place = NULL;
  guint count = 0;

  for (guint i = stack->len; i-- > 0;)
    {
      const GsPlace *place = stack->pdata[i];

      if (place->name == NULL || *place->name == '\0' || (is_piece (place) && piece != NULL))
        continue;

      Entry *entry = entry_new (place);

      if (is_piece (place))
        piece = entry;
      else
        {
          entry->next = first_place;
          first_place = entry;
        }
      count++;
    }

  Contents *contents = own_contents (self);

  store_entry (contents->pieces, cell, piece);
  store_entry (contents->plain, cell, first_place);
  contents->count += count - n_before;
}

void
gs_places_put_at (GsPlaces *self, guint depth, const GsPlace *place)
{
  g_return_if_fail (self != NULL && place != NULL);

  g_autoptr (GPtrArray) stack = list_stack (self, place->cell);
  const guint n_before = stack->len;

  if (depth < stack->len)
    stack->pdata[depth] = (gpointer) place;
  else
    g_ptr_array_add (stack, (gpointer) place);
  store_stack (self, place->cell, stack, n_before);
}

void
gs_places_put (GsPlaces *self, const GsPlace *place)
{
  gs_places_put_at (self, 0, place);
}

gboolean
gs_places_add (GsPlaces *self, const GsPlace *place)
{
  g_return_val_if_fail (self != NULL && place != NULL, FALSE);

  const int depth = is_piece (place) && g_hash_table_contains (self->contents->pieces, &place->cell)
                        ? 0
                        : gs_places_find_depth (self, place);

  if (depth < 0 && gs_places_lookup_at (self, place->cell, GS_MAX_NAMES_IN_CELL - 1) != NULL)
    return FALSE;
  gs_places_put_at (self, depth < 0 ? G_MAXUINT : (guint) depth, place);
  return TRUE;
}

void
gs_places_set (GsPlaces *self, GsCell cell, const char *name)
{
  const GsPlace *old = gs_places_lookup (self, cell);
  GsPlace place = old != NULL ? *old : (GsPlace){ cell };

  place.name = name;
  gs_places_put (self, &place);
}

/* Adds to @count. A cell that has the name twice counts once. */
static void
count_namesakes (GHashTable *entries, const char *name, GsCell *cell, guint *count)
{
  GHashTableIter iter;
  gpointer first;

  g_hash_table_iter_init (&iter, entries);
  while (g_hash_table_iter_next (&iter, &first, NULL))
    for (const Entry *entry = first; entry != NULL; entry = entry->next)
      if (gs_name_matches (entry->place.name, name)
          && (*count == 0 || !gs_cell_equal (*cell, entry->place.cell)))
        {
          *cell = entry->place.cell;
          ++*count;
        }
}

guint
gs_places_find (const GsPlaces *self, const char *name, GsCell *cell)
{
  guint count = 0;

  count_namesakes (self->contents->plain, name, cell, &count);
  count_namesakes (self->contents->pieces, name, cell, &count);
  return count;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return gs_cell_compare (((const GsPlace *) a)->cell, ((const GsPlace *) b)->cell);
}

static void
append_place (gpointer cell, gpointer first, gpointer list)
{
  for (const Entry *entry = first; entry != NULL; entry = entry->next)
    g_array_append_vals (list, &entry->place, 1);
}

/* The sort is stable, so a piece follows the places that it stands on. */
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
