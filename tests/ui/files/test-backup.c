#include "random-map.h"
#include "scratch-home.h"

#include "core/map/map-compare.h"
#include "ui/files/backup.h"

static guint
count_orphans (void)
{
  g_autoptr (GPtrArray) orphans = gs_backup_claim_orphans ();

  return orphans->len;
}

static void
test_offered_only_once_nobody_holds_it (void)
{
  g_autoptr (GsScenario) scenario = gs_test_random_scenario ();
  g_autoptr (GFile) file = g_file_new_for_path ("/maps/a b\n.gridstep");
  const GsBackupOrigin origin = { file, " Höhle\n[x]", "12 34" };
  GsBackup *held = gs_backup_new ();

  g_assert_true (gs_backup_write (held, scenario, &origin, NULL));
  g_assert_true (gs_backup_write (held, scenario, &origin, NULL));
  g_assert_cmpuint (count_orphans (), ==, 0);
  gs_backup_unref (held);

  g_autoptr (GPtrArray) orphans = gs_backup_claim_orphans ();
  GsBackup *claimed = g_ptr_array_index (orphans, 0);
  g_autoptr (GsScenario) recovered = gs_backup_read (claimed, NULL);
  const GsBackupOrigin found = claimed->origin;

  g_assert_true (gs_map_equal (recovered->map, scenario->map));
  g_assert_true (g_file_equal (found.file, file));
  g_assert_cmpstr (found.title, ==, origin.title);
  g_assert_cmpstr (found.stamp, ==, origin.stamp);
  g_assert_cmpuint (count_orphans (), ==, 0);
  gs_backup_discard (claimed);
}

static void
test_a_late_write_does_not_bring_it_back (void)
{
  g_autoptr (GsScenario) scenario = gs_scenario_new ();
  GsBackup *backup = gs_backup_new ();

  gs_backup_discard (backup);
  g_assert_false (gs_backup_write (backup, scenario, &(GsBackupOrigin){ 0 }, NULL));
  gs_backup_unref (backup);
  g_assert_cmpuint (count_orphans (), ==, 0);
}

int
main (int argc, char **argv)
{
  g_autofree char *home = gs_scratch_home_new ("XDG_STATE_HOME");

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/backup/offered-only-once-nobody-holds-it",
                   test_offered_only_once_nobody_holds_it);
  g_test_add_func ("/backup/a-late-write-does-not-bring-it-back",
                   test_a_late_write_does_not_bring_it_back);
  return gs_scratch_home_run_tests (home, "backups");
}
