#include "ui/inputs/place-completion.h"

#include "core/base/words.h"

#define COMPLETION_KEY "gs-completion"

typedef struct
{
  GtkEditable *entry;
  GsDocument *document;
  guint source;
} Completion;

static void
completion_free (gpointer data)
{
  Completion *self = data;

  g_clear_handle_id (&self->source, g_source_remove);
  g_object_unref (self->document);
  g_free (self);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (*(const char *const *) a, *(const char *const *) b);
}

/* In alphabetical order. The names are good until the map changes. */
static GPtrArray *
list_names (const GsMap *map, const char *start)
{
  g_autoptr (GArray) places = gs_places_list (map->places);
  const glong length = g_utf8_strlen (start, -1);
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < places->len; i++)
    {
      const char *name = g_array_index (places, GsPlace, i).name;
      g_autofree char *head = g_utf8_substring (name, 0, MIN (length, g_utf8_strlen (name, -1)));

      if (gs_name_matches (head, start))
        g_ptr_array_add (names, (gpointer) name);
    }
  g_ptr_array_sort (names, compare_names);
  return names;
}

static void on_inserted (Completion *self);

static void
offer (Completion *self, const char *name, int n_typed)
{
  g_autofree char *text = g_strdup (name);
  GtkEditable *inner = gtk_editable_get_delegate (self->entry);

  g_signal_handlers_block_by_func (inner, on_inserted, self);
  gtk_editable_set_text (self->entry, text);
  g_signal_handlers_unblock_by_func (inner, on_inserted, self);
  gtk_editable_select_region (self->entry, n_typed, -1);
}

/* What was typed keeps its letter case, since it may yet become a cell's label. */
static void
complete (gpointer data)
{
  Completion *self = data;
  const GsMap *map = gs_document_get_map (self->document);
  const GsNumbering numbering = gs_map_get_numbering (map);
  const char *typed = gtk_editable_get_text (self->entry);
  const int length = (int) g_utf8_strlen (typed, -1);
  GsCell cell;

  self->source = 0;
  if (length == 0 || gtk_editable_get_position (self->entry) != length
      || gs_cell_parse (&numbering, typed, &cell, NULL)
      || gs_places_find (map->places, typed, &cell) > 0)
    return;

  g_autoptr (GPtrArray) names = list_names (map, typed);

  if (names->len > 0)
    {
      g_autofree char *whole =
          g_strconcat (typed, g_utf8_offset_to_pointer (names->pdata[0], length), NULL);

      offer (self, whole, length);
    }
}

/* The entry moves its cursor after this signal; a high priority still comes before the next key. */
static void
on_inserted (Completion *self)
{
  if (self->source == 0
      && gtk_widget_has_focus (GTK_WIDGET (gtk_editable_get_delegate (self->entry))))
    {
      self->source = g_idle_add_once (complete, self);
      g_source_set_priority (g_main_context_find_source_by_id (NULL, self->source),
                             G_PRIORITY_HIGH);
    }
}

static gboolean
on_key_pressed (Completion *self, guint key)
{
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;

  const char *text = gtk_editable_get_text (self->entry);
  int n_typed = 0;

  if (!gtk_editable_get_selection_bounds (self->entry, &n_typed, NULL))
    n_typed = 0;

  g_autofree char *typed = g_utf8_substring (text, 0, n_typed);
  g_autoptr (GPtrArray) names = list_names (gs_document_get_map (self->document), typed);
  guint next = key == GDK_KEY_Down ? 0 : names->len - 1;

  if (names->len == 0)
    return GDK_EVENT_PROPAGATE;

  /* Namesakes lie together, and are passed in one step. */
  for (guint i = 0; i < names->len; i++)
    {
      const guint at = key == GDK_KEY_Down ? i : names->len - 1 - i;

      if (gs_name_matches (names->pdata[at], text))
        next = (at + (key == GDK_KEY_Down ? 1 : names->len - 1)) % names->len;
    }
  offer (self, names->pdata[next], n_typed);
  return GDK_EVENT_STOP;
}

void
gs_complete_places (GtkEntry *entry, GsDocument *document)
{
  g_return_if_fail (GTK_IS_ENTRY (entry) && GS_IS_DOCUMENT (document));

  Completion *self = g_new (Completion, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();

  *self = (Completion){ GTK_EDITABLE (entry), g_object_ref (document) };
  g_object_set_data_full (G_OBJECT (entry), COMPLETION_KEY, self, completion_free);
  g_signal_connect_swapped (gtk_editable_get_delegate (self->entry), "insert-text",
                            G_CALLBACK (on_inserted), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (entry), keys);
}
