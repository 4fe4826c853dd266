#include "cli/listing.h"

#include "cli/command.h"
#include "core/points/cell-set.h"

typedef struct
{
  GString *text;
  const char *separator;
  gboolean has_begun;
  GsListFunc append;
  gconstpointer user_data;
  GError **error;
} Listing;

static gboolean
list_cell (GsCell cell, gpointer user_data)
{
  Listing *listing = user_data;

  if (listing->has_begun)
    g_string_append (listing->text, listing->separator);
  listing->has_begun = TRUE;
  listing->append (listing->text, cell, listing->user_data);
  return gs_command_stream (listing->text, listing->error);
}

gboolean
gs_list_cells (GString *text, const GsLayer *cells, gboolean is_json, GsListFunc append,
               gconstpointer user_data, GError **error)
{
  Listing listing = { text, is_json ? ", " : "", FALSE, append, user_data, error };

  return gs_cell_set_foreach (&(GsCellSet){ .members = cells }, GS_ORDER_READING, list_cell,
                              &listing)
         && gs_command_flush (g_string_append (text, is_json ? "]}\n" : ""), error);
}
