#include "config.h"

#include "ui/files/examples.h"

#include "io/native/map-json.h"

#include <glib/gi18n.h>

static const GsExample examples[] = {
  { "hexcrawl", N_ ("Valley Hexcrawl") },
  { "dungeon", N_ ("Crypt Dungeon") },
  { "triangles", N_ ("Triangle Island") },
};

const GsExample *
gs_example_find (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    if (g_str_equal (examples[i].id, id))
      return &examples[i];
  return NULL;
}

GsScenario *
gs_example_load (const GsExample *self)
{
  g_autofree char *path = g_strdup_printf ("/gridstep/examples/%s.gridstep", self->id);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) json = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  GsScenario *scenario = json != NULL ? gs_scenario_from_json (json, &error) : NULL;

  if (scenario == NULL)
    g_error ("The example %s is broken: %s", self->id, error->message);
  return scenario;
}

GMenuModel *
gs_examples_menu_new (void)
{
  GMenu *menu = g_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autofree char *detailed = g_strconcat ("win.open-example::", examples[i].id, NULL);

      g_menu_append (menu, _ (examples[i].title), detailed);
    }
  return G_MENU_MODEL (menu);
}
