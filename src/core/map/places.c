#include "core/map/places.h"

#include "core/base/error.h"
#include "core/base/words.h"

/* A stack is a GArray of the GsPlace in one cell, from the top, which own their text. It is never
 * empty and never changed, so that contents can share it. */
typedef struct
{
  gatomicrefcount references;
  GHashTable *stacks; /* by the cell that their first place begins with */
  GHashTable *pieces; /* those that begin with a piece, borrowed */
  guint count;
  guint n_pieces;
  int largest; /* no piece is larger */
} Contents;

struct _GsPlaces
{
  Contents *contents;
};

static char *
copy_unless_empty (const char *text)
{
  return text != NULL && *text != '\0' ? g_strdup (text) : NULL;
}

static GsPlace
copy_place (const GsPlace *place)
{
  GsPlace copy = *place;

  copy.name = g_strdup (place->name);
  copy.size = MAX (place->size, 1);
  copy.reach = MAX (place->reach, 1);
  for (const GsSetting *field = gs_place_fields; field->key != NULL; field++)
    if (field->kind == GS_SETTING_TEXT)
      GS_SETTING_FIELD (const char *, field, &copy) =
          copy_unless_empty (GS_SETTING_FIELD (const char *, field, place));
  return copy;
}

static void
clear_place (gpointer data)
{
  GsPlace *place = data;

  g_free ((char *) place->name);
  for (const GsSetting *field = gs_place_fields; field->key != NULL; field++)
    if (field->kind == GS_SETTING_TEXT)
      g_free (GS_SETTING_FIELD (char *, field, place));
}

static const GsPlace *
place_at (const GArray *stack, guint depth)
{
  return stack != NULL && depth < stack->len ? &g_array_index (stack, GsPlace, depth) : NULL;
}

static guint
count_pieces_in (const GArray *stack)
{
  guint count = 0;

  while (place_at (stack, count) != NULL && gs_place_is_piece (place_at (stack, count)))
    count++;
  return count;
}

static Contents *
contents_new (void)
{
  Contents *contents = g_new0 (Contents, 1);

  g_atomic_ref_count_init (&contents->references);
  contents->stacks = g_hash_table_new_full (gs_cell_key_hash, gs_cell_key_equal, NULL,
                                            (GDestroyNotify) g_array_unref);
  contents->pieces = g_hash_table_new (gs_cell_key_hash, gs_cell_key_equal);
  return contents;
}

static void
contents_unref (Contents *contents)
{
  if (!g_atomic_ref_count_dec (&contents->references))
    return;
  g_hash_table_unref (contents->stacks);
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
  return self->contents->n_pieces;
}

int
gs_places_get_size_limit (const GsPlaces *self)
{
  return self->contents->n_pieces > 0 ? self->contents->largest : 0;
}

static gboolean
holds_secret (gpointer cell, gpointer stack, gpointer user_data)
{
  for (guint depth = 0; place_at (stack, depth) != NULL; depth++)
    if (place_at (stack, depth)->is_secret)
      return TRUE;
  return FALSE;
}

gboolean
gs_places_has_secrets (const GsPlaces *self)
{
  return g_hash_table_find (self->contents->stacks, holds_secret, NULL) != NULL;
}

const GsPlace *
gs_places_lookup_at (const GsPlaces *self, GsCell cell, guint depth)
{
  return place_at (g_hash_table_lookup (self->contents->stacks, &cell), depth);
}

const GsPlace *
gs_places_lookup (const GsPlaces *self, GsCell cell)
{
  return gs_places_lookup_at (self, cell, 0);
}

gboolean
gs_place_is (const GsPlace *a, const GsPlace *b)
{
  return a != NULL && b != NULL && gs_cell_equal (a->cell, b->cell)
         && gs_place_is_piece (a) == gs_place_is_piece (b) && g_strcmp0 (a->name, b->name) == 0;
}

int
gs_places_find_depth (const GsPlaces *self, const GsPlace *place)
{
  const GsPlace *other = NULL;

  for (guint depth = 0; (other = gs_places_lookup_at (self, place->cell, depth)) != NULL; depth++)
    if (gs_place_is (other, place))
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
differs_in (gpointer cell, gpointer stack, gpointer other_stacks)
{
  const GArray *a = stack;
  const GArray *b = g_hash_table_lookup (other_stacks, cell);

  if (b == NULL || a->len != b->len)
    return TRUE;
  for (guint depth = 0; a != b && depth < a->len; depth++)
    if (!g_str_equal (place_at (a, depth)->name, place_at (b, depth)->name)
        || !gs_settings_equal (gs_place_fields, place_at (a, depth), place_at (b, depth)))
      return TRUE;
  return FALSE;
}

gboolean
gs_places_equal (const GsPlaces *a, const GsPlaces *b)
{
  return a->contents == b->contents
         || (a->contents->count == b->contents->count
             && g_hash_table_find (a->contents->stacks, differs_in, b->contents->stacks) == NULL);
}

/* For a cell that has no stack yet. */
static void
add_stack (gpointer top, gpointer stack, gpointer user_data)
{
  Contents *contents = user_data;

  g_hash_table_insert (contents->stacks, top, g_array_ref (stack));
  if (gs_place_is_piece (top))
    g_hash_table_insert (contents->pieces, top, stack);
  contents->count += ((GArray *) stack)->len;
  for (guint depth = 0; depth < count_pieces_in (stack); depth++)
    {
      contents->n_pieces++;
      contents->largest = MAX (contents->largest, place_at (stack, depth)->size);
    }
}

static Contents *
own_contents (GsPlaces *self)
{
  if (!g_atomic_ref_count_compare (&self->contents->references, 1))
    {
      Contents *own = contents_new ();

      g_hash_table_foreach (self->contents->stacks, add_stack, own);
      contents_unref (self->contents);
      self->contents = own;
    }
  return self->contents;
}

/* A place goes to the bottom, and a piece below the other pieces. */
static void
add_to_stack (GArray *stack, const GsPlace *place)
{
  if (place->name == NULL || *place->name == '\0')
    return;

  const GsPlace copy = copy_place (place);

  g_array_insert_val (stack, gs_place_is_piece (place) ? count_pieces_in (stack) : stack->len,
                      copy);
}

/* Takes out what lies at @depth, if anything, and puts @place there or else on top of its kind. */
static void
restack (GsPlaces *self, guint depth, const GsPlace *place, gboolean goes_on_top)
{
  /* @place may borrow from the old stack, so that goes last. */
  const GsCell cell = place->cell;
  const GArray *before = g_hash_table_lookup (self->contents->stacks, &cell);
  const guint n_before = before != NULL ? before->len : 0;
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (GsPlace));

  g_array_set_clear_func (stack, clear_place);
  if (goes_on_top)
    add_to_stack (stack, place);
  for (guint i = 0; i < n_before; i++)
    if (i != depth || !goes_on_top)
      add_to_stack (stack, i == depth ? place : place_at (before, i));
  if (depth >= n_before && !goes_on_top)
    add_to_stack (stack, place);

  Contents *contents = own_contents (self);

  contents->count -= n_before;
  contents->n_pieces -= count_pieces_in (before);
  g_hash_table_remove (contents->pieces, &cell);
  g_hash_table_remove (contents->stacks, &cell);
  if (stack->len > 0)
    add_stack (stack->data, stack, contents);
}

void
gs_places_put_at (GsPlaces *self, guint depth, const GsPlace *place)
{
  g_return_if_fail (self != NULL && place != NULL);

  restack (self, depth, place, FALSE);
}

void
gs_places_raise (GsPlaces *self, const GsPlace *piece)
{
  g_return_if_fail (self != NULL && piece != NULL);

  const int depth = gs_places_find_depth (self, piece);

  if (depth > 0 && gs_place_is_piece (piece))
    restack (self, (guint) depth, gs_places_lookup_at (self, piece->cell, (guint) depth), TRUE);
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

  const int depth = gs_places_find_depth (self, place);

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

guint
gs_places_find (const GsPlaces *self, const char *name, GsCell *cell)
{
  GHashTableIter iter;
  gpointer stack;
  guint count = 0;

  g_hash_table_iter_init (&iter, self->contents->stacks);
  while (g_hash_table_iter_next (&iter, NULL, &stack))
    for (guint depth = 0; place_at (stack, depth) != NULL; depth++)
      if (gs_name_matches (place_at (stack, depth)->name, name))
        {
          *cell = place_at (stack, depth)->cell;
          count++;
          break;
        }
  return count;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return gs_cell_compare (((const GsPlace *) a)->cell, ((const GsPlace *) b)->cell);
}

/* The sort is stable, so a piece follows the places that it stands on. */
static GArray *
list_places (const GsPlaces *self, gboolean only_pieces)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (GsPlace));
  GHashTableIter iter;
  gpointer top, stack;

  g_hash_table_iter_init (&iter, only_pieces ? self->contents->pieces : self->contents->stacks);
  while (g_hash_table_iter_next (&iter, &top, &stack))
    {
      const guint n_pieces = count_pieces_in (stack);

      if (!only_pieces)
        g_array_append_vals (list, place_at (stack, n_pieces), ((GArray *) stack)->len - n_pieces);
      g_array_append_vals (list, top, n_pieces);
    }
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
