#include "config.h"

#include "ui/files/recent-files.h"

#include "io/base/safe-file.h"
#include "ui/widgets/memory.h"

#include <glib/gi18n.h>

#define KEY "recent-files"
#define MAX_FILES 8
#define MAX_LABEL_CHARACTERS 44

static void
update (GFile *file, gboolean keeps)
{
  g_auto (GStrv) before = g_settings_get_strv (gs_get_settings (), KEY);
  g_autofree char *uri = g_file_get_uri (file);
  const char *after[MAX_FILES + 1] = { NULL };
  int count = 0;

  if (keeps)
    after[count++] = uri;
  for (int i = 0; before[i] != NULL && count < MAX_FILES; i++)
    if (!g_str_equal (before[i], uri))
      after[count++] = before[i];
  g_settings_set_strv (gs_get_settings (), KEY, after);
}

void
gs_recent_files_add (GFile *file)
{
  update (file, TRUE);
}

void
gs_recent_files_remove (GFile *file)
{
  update (file, FALSE);
}

static gboolean
has_namesake (const char *name, char *const *uris)
{
  int count = 0;

  for (; *uris != NULL; uris++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*uris);
      g_autofree char *other = gs_file_get_name (file);

      count += g_str_equal (name, other);
    }
  return count > 1;
}

static void
shorten_in_the_middle (GString *text)
{
  const char *end = text->str + text->len;

  if (g_utf8_strlen (text->str, -1) <= MAX_LABEL_CHARACTERS)
    return;

  const gssize from = g_utf8_offset_to_pointer (text->str, MAX_LABEL_CHARACTERS / 2) - text->str;
  const gssize to = g_utf8_offset_to_pointer (end, -MAX_LABEL_CHARACTERS / 2) - text->str;

  g_string_insert (g_string_erase (text, from, to - from), from, "…");
}

static char *
make_label (const char *uri, char *const *uris)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = gs_file_get_name (file);
  GString *label = g_string_new (name);

  if (folder != NULL && has_namesake (name, uris))
    {
      g_autofree char *folder_name = gs_file_get_name (folder);

      /* Translators: the name of a file, and of its folder. */
      g_string_printf (label, _ ("%s in %s"), name, folder_name);
    }
  shorten_in_the_middle (label);

  /* A single underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

static void
fill_menu (GMenu *menu)
{
  g_auto (GStrv) uris = g_settings_get_strv (gs_get_settings (), KEY);

  g_menu_remove_all (menu);
  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autofree char *label = make_label (*uri, uris);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "win.open-recent", "s", *uri);
      g_menu_append_item (menu, item);
    }
}

GMenuModel *
gs_recent_files_menu_new (void)
{
  GMenu *menu = g_menu_new ();

  g_signal_connect_object (gs_get_settings (), "changed::" KEY, G_CALLBACK (fill_menu), menu,
                           G_CONNECT_SWAPPED);
  fill_menu (menu);
  return G_MENU_MODEL (menu);
}
