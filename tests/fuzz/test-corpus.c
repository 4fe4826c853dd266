/* Replays the corpus with any compiler. A seed must be accepted, or it would test little. */
#include "targets.h"

static void
test_target (gconstpointer data)
{
  const GsFuzzTarget *target = data;
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "fuzz/corpus", target->name, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n_seeds = 0;

  g_assert_nonnull (dir);
  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      const gboolean is_seed = g_str_has_prefix (name, "seed");
      char *contents;
      gsize size;

      g_test_message ("%s", name);
      g_assert_true (g_file_get_contents (path, &contents, &size, NULL));

      g_autoptr (GBytes) input = g_bytes_new_take (contents, size);

      g_assert_true (target->read (input) || !is_seed);
      n_seeds += is_seed;

      /* A download can stop anywhere. */
      for (gsize length = 0; is_seed && length < size; length += 1 + size / 200)
        {
          g_autoptr (GBytes) part = g_bytes_new (contents, length);

          target->read (part);
        }
    }
  g_assert_cmpuint (n_seeds, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const GsFuzzTarget *target = gs_fuzz_list_targets (); target->name != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/corpus/", target->name, NULL);

      g_test_add_data_func (path, target, test_target);
    }
  return g_test_run ();
}
