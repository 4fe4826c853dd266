#include "ui/document/last-inputs.h"

#include "core/regrid.h"
#include "io/store/map-json.h"
#include "ui/widgets/memory.h"

#include <string.h>

#define SETTINGS_KEY "last-map"
#define KEEPER_KEY "gs-last-inputs"
#define DELAY_MS 400

typedef struct
{
  GsDocument *document;
  guint source;
} Keeper;

static void
keeper_free (gpointer data)
{
  Keeper *keeper = data;

  g_clear_handle_id (&keeper->source, g_source_remove);
  g_free (keeper);
}

static void
keep (gpointer data)
{
  Keeper *keeper = data;
  g_autoptr (GsMap) rules = gs_map_copy_rules (gs_document_get_map (keeper->document));

  keeper->source = 0;

  /* Without its paint, an opened map's sheet or a cave's solid rock would be a baffling start. */
  if (gs_document_get_title (keeper->document) != NULL
      || gs_palette_get (rules->terrains, rules->ground)->blocks_movement)
    return;

  g_autoptr (GBytes) json = gs_map_to_json (rules);
  g_autofree char *text = g_strndup (g_bytes_get_data (json, NULL), g_bytes_get_size (json));

  g_settings_set_string (gs_get_settings (), SETTINGS_KEY, text);
}

static void
on_changed (Keeper *keeper)
{
  if (keeper->source == 0)
    keeper->source = g_timeout_add_once (DELAY_MS, keep, keeper);
}

void
gs_last_inputs_flush (GsDocument *document)
{
  Keeper *keeper = g_object_get_data (G_OBJECT (document), KEEPER_KEY);

  if (keeper->source == 0)
    return;
  g_source_remove (keeper->source);
  keep (keeper);
}

GsDocument *
gs_document_new_from_last_inputs (void)
{
  g_autofree char *text = g_settings_get_string (gs_get_settings (), SETTINGS_KEY);
  g_autoptr (GBytes) json = g_bytes_new_static (text, strlen (text));
  g_autoptr (GsMap) map = *text != '\0' ? gs_map_from_json (json, NULL) : NULL;
  Keeper *keeper = g_new0 (Keeper, 1);

  if (map == NULL)
    {
      map = gs_map_new ();
      gs_map_set_preset (map, "skirmish");
    }
  keeper->document = gs_document_new (map);
  g_object_set_data_full (G_OBJECT (keeper->document), KEEPER_KEY, keeper, keeper_free);
  g_signal_connect_swapped (keeper->document, "changed", G_CALLBACK (on_changed), keeper);
  return keeper->document;
}
