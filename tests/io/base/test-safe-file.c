#include "config.h"

#include "io/base/safe-file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define OLD "the old map"
#define NEW_BYTES 1000000
#define NOBODY 65534

typedef struct
{
  char *folder;
  char *path;
  GFile *file;
} Fixture;

/* Outside the test's own folders, which a user other than root could not enter. */
static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = g_dir_make_tmp ("gridstep-XXXXXX", NULL);
  fixture->path = g_build_filename (fixture->folder, "map", NULL);
  fixture->file = g_file_new_for_path (fixture->path);
  g_assert_true (g_file_set_contents (fixture->path, OLD, -1, NULL));
}

/* The folder can only go if no partial file was left in it. */
static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_chmod (fixture->folder, 0700);
  g_unlink (fixture->path);
  g_assert_no_errno (g_rmdir (fixture->folder));
  g_object_unref (fixture->file);
  g_free (fixture->path);
  g_free (fixture->folder);
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, expected);
}

static gboolean
write_text (const char *path, const char *text, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return gs_file_write_bytes (file, bytes, NULL, error);
}

static gboolean
write_much (GOutputStream *stream, gpointer data, GCancellable *cancellable, GError **error)
{
  g_autofree char *text = g_strnfill (NEW_BYTES, 'n');

  return g_output_stream_write_all (stream, text, NEW_BYTES, NULL, cancellable, error);
}

static gboolean
write_and_die (GOutputStream *stream, gpointer data, GCancellable *cancellable, GError **error)
{
  return write_much (stream, data, cancellable, error) && raise (SIGKILL) == 0;
}

static gboolean
write_and_cancel (GOutputStream *stream, gpointer data, GCancellable *cancellable, GError **error)
{
  const gboolean is_written = write_much (stream, data, cancellable, error);

  g_cancellable_cancel (cancellable);
  return is_written;
}

/* Returns the status of a child process that succeeds if @body does. */
static int
run_in_child (gboolean (*body) (const Fixture *), const Fixture *fixture)
{
  const pid_t child = fork ();
  int status = 0;

  if (child == 0)
    _exit (body (fixture) ? 0 : 1);
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  return status;
}

static gboolean
save_and_die (const Fixture *fixture)
{
  return gs_file_write (fixture->file, write_and_die, NULL, NULL, NULL);
}

/* Returns how many there were. */
static int
remove_drafts (const Fixture *fixture)
{
  g_autoptr (GDir) listing = g_dir_open (fixture->folder, 0, NULL);
  const char *name = NULL;
  int count = 0;

  while ((name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *path = g_build_filename (fixture->folder, name, NULL);

      count += g_str_has_prefix (name, ".gridstep-") && g_unlink (path) == 0;
    }
  return count;
}

static void
test_killed (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpint (WTERMSIG (run_in_child (save_and_die, fixture)), ==, SIGKILL);
  assert_holds (fixture->path, OLD);

  g_unlink (fixture->path);
  g_assert_cmpint (WTERMSIG (run_in_child (save_and_die, fixture)), ==, SIGKILL);
  g_assert_false (g_file_test (fixture->path, G_FILE_TEST_EXISTS));
  g_assert_cmpint (remove_drafts (fixture), ==, 2);
}

static gboolean
write_during_another_save (GOutputStream *stream, gpointer path, GCancellable *cancellable,
                           GError **error)
{
  return write_text (path, "inner", error)
         && g_output_stream_printf (stream, NULL, NULL, error, "outer");
}

static void
test_two_saves_at_once (Fixture *fixture, gconstpointer data)
{
  g_assert_true (
      gs_file_write (fixture->file, write_during_another_save, fixture->path, NULL, NULL));
  assert_holds (fixture->path, "outer");
}

/* A limit on file size stops a write part of the way, as a full disk does. */
static gboolean
fail_for_lack_of_room (const Fixture *fixture)
{
  const struct rlimit room = { NEW_BYTES - 10, NEW_BYTES - 10 };
  g_autoptr (GError) error = NULL;

  return signal (SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit (RLIMIT_FSIZE, &room) == 0
         && !gs_file_write (fixture->file, write_much, NULL, NULL, &error)
         && g_str_has_prefix (error->message, "Could not write “map”");
}

static void
test_full_disk (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (run_in_child (fail_for_lack_of_room, fixture), ==, 0);
  assert_holds (fixture->path, OLD);

  g_assert_false (write_text ("/dev/full", "new", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
  g_assert_cmpstr (error->message, ==, "Could not write “full”: No space left on device");
}

/* Root may write anywhere, so it becomes an ordinary user first. */
static gboolean
fail_for_lack_of_rights (const Fixture *fixture)
{
  g_autoptr (GError) error = NULL;

  return (geteuid () != 0 || setuid (NOBODY) == 0) && !write_text (fixture->path, "new", &error)
         && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
}

static void
test_read_only (Fixture *fixture, gconstpointer data)
{
  g_chmod (fixture->path, 0666);
  g_chmod (fixture->folder, 0555);
  g_assert_cmpint (run_in_child (fail_for_lack_of_rights, fixture), ==, 0);

  g_chmod (fixture->path, 0444);
  g_chmod (fixture->folder, 0777);
  g_assert_cmpint (run_in_child (fail_for_lack_of_rights, fixture), ==, 0);
  assert_holds (fixture->path, OLD);
}

static void
test_cancelled (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (gs_file_write (fixture->file, write_and_cancel, NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_holds (fixture->path, OLD);
}

static void
test_link_and_permissions (Fixture *fixture, gconstpointer data)
{
  g_autofree char *link = g_build_filename (fixture->folder, "link", NULL);
  GStatBuf status;

  g_chmod (fixture->path, 0662);
  g_assert_no_errno (symlink ("map", link));
  g_assert_true (write_text (link, "new", NULL));
  assert_holds (fixture->path, "new");
  g_assert_no_errno (g_stat (fixture->path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0662);

  g_unlink (fixture->path);
  g_assert_true (write_text (link, "newer", NULL));
  assert_holds (fixture->path, "newer");
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_unlink (link);
}

static gboolean
append_through_stdout (const Fixture *fixture)
{
  return freopen (fixture->path, "a", stdout) != NULL && write_text ("/dev/stdout", " grew", NULL);
}

static void
test_standard_output_and_pipe (Fixture *fixture, gconstpointer data)
{
  char received[4] = "";
  int ends[2];

  g_assert_no_errno (fflush (stdout));
  g_assert_cmpint (run_in_child (append_through_stdout, fixture), ==, 0);
  assert_holds (fixture->path, OLD " grew");

  g_assert_no_errno (pipe (ends));

  g_autofree char *path = g_strdup_printf ("/dev/fd/%d", ends[1]);

  g_assert_true (write_text (path, "new", NULL));
  g_assert_cmpint (read (ends[0], received, 3), ==, 3);
  g_assert_cmpstr (received, ==, "new");
  close (ends[0]);
  close (ends[1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/safe-file/killed", Fixture, NULL, set_up, test_killed, tear_down);
  g_test_add ("/safe-file/two-saves-at-once", Fixture, NULL, set_up, test_two_saves_at_once,
              tear_down);
  g_test_add ("/safe-file/full-disk", Fixture, NULL, set_up, test_full_disk, tear_down);
  g_test_add ("/safe-file/read-only", Fixture, NULL, set_up, test_read_only, tear_down);
  g_test_add ("/safe-file/cancelled", Fixture, NULL, set_up, test_cancelled, tear_down);
  g_test_add ("/safe-file/link-and-permissions", Fixture, NULL, set_up, test_link_and_permissions,
              tear_down);
  g_test_add ("/safe-file/standard-output-and-pipe", Fixture, NULL, set_up,
              test_standard_output_and_pipe, tear_down);
  return g_test_run ();
}
