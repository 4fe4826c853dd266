#include "config.h"

#include "io/base/staged-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_LINKS 40
#define NEW_FILE_MODE 0666
#define PERMISSION_BITS 07777
#define DRAFT_PREFIX ".gridstep-"
#define DESCRIPTOR_FOLDER "/proc/self/fd"

struct _GsStagedFile
{
  GOutputStream parent_instance;

  int descriptor;
  char *destination;   /* NULL where the bytes go straight to a pipe or a device */
  char *draft;         /* the path beside the destination that the bytes wait under */
  gboolean is_unnamed; /* the draft is not in its folder yet, so a killed process leaves nothing */
};

G_DEFINE_FINAL_TYPE (GsStagedFile, gs_staged_file, G_TYPE_OUTPUT_STREAM)

static gboolean
fail_with (int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static gssize
gs_staged_file_write (GOutputStream *stream, const void *buffer, gsize count,
                      GCancellable *cancellable, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return -1;

  const gssize written =
      TEMP_FAILURE_RETRY (write (GS_STAGED_FILE (stream)->descriptor, buffer, count));

  if (written < 0)
    fail_with (errno, error);
  return written;
}

static void
gs_staged_file_finalize (GObject *object)
{
  GsStagedFile *self = GS_STAGED_FILE (object);

  if (self->descriptor >= 0)
    {
      close (self->descriptor);
      if (self->draft != NULL && !self->is_unnamed)
        g_unlink (self->draft);
    }
  g_free (self->destination);
  g_free (self->draft);
  G_OBJECT_CLASS (gs_staged_file_parent_class)->finalize (object);
}

static void
gs_staged_file_class_init (GsStagedFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_staged_file_finalize;
  G_OUTPUT_STREAM_CLASS (klass)->write_fn = gs_staged_file_write;
}

static void
gs_staged_file_init (GsStagedFile *self)
{
  self->descriptor = -1;
}

/* Whether @link stands for a descriptor that is open already, as /dev/stdout does in the end. */
static gboolean
is_descriptor_link (const char *link)
{
  GStatBuf own, descriptors;

  return g_lstat (link, &own) == 0 && g_stat (DESCRIPTOR_FOLDER, &descriptors) == 0
         && own.st_dev == descriptors.st_dev;
}

/* Where @path leads, whether or not a file is there yet. NULL for an open descriptor. */
static char *
follow_links (const char *path)
{
  g_autofree char *current = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (target == NULL)
        break;
      if (is_descriptor_link (current))
        return NULL;
      g_free (current);
      current = g_build_filename (g_path_is_absolute (target) ? "/" : folder, target, NULL);
    }
  return g_steal_pointer (&current);
}

/* A draft is locked for as long as its writer lives, so any other was left by a killed one. */
static void
remove_abandoned_drafts (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name = NULL;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_prefix (name, DRAFT_PREFIX)
        && g_uuid_string_is_valid (name + strlen (DRAFT_PREFIX)))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);
        const int draft = open (path, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);

        if (draft < 0)
          continue;
        if (flock (draft, LOCK_EX | LOCK_NB) == 0)
          g_unlink (path);
        close (draft);
      }
}

static void
open_draft (GsStagedFile *self, mode_t mode)
{
  g_autofree char *folder = g_path_get_dirname (self->destination);
  g_autofree char *unique = g_uuid_string_random ();

  remove_abandoned_drafts (folder);
  self->draft = g_strconcat (folder, "/" DRAFT_PREFIX, unique, NULL);
#ifdef O_TMPFILE
  if (g_file_test (DESCRIPTOR_FOLDER, G_FILE_TEST_IS_DIR))
    self->descriptor = open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
#endif
  self->is_unnamed = self->descriptor >= 0;

  /* Memory sticks, network shares and the document portal have no unnamed files. */
  if (!self->is_unnamed)
    self->descriptor = open (self->draft, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
  if (self->descriptor >= 0)
    flock (self->descriptor, LOCK_EX | LOCK_NB);
}

/* Not every file system has owners and permissions, and that is no reason to refuse a save. */
static void
copy_permissions (const GsStagedFile *self, const GStatBuf *old)
{
  if (fchown (self->descriptor, old->st_uid, old->st_gid) != 0
      && fchown (self->descriptor, (uid_t) -1, old->st_gid) != 0)
    g_debug ("Could not keep the owner of %s", self->destination);
  if (fchmod (self->descriptor, old->st_mode & PERMISSION_BITS) != 0)
    g_debug ("Could not keep the permissions of %s", self->destination);
}

static gboolean
open_for (GsStagedFile *self, const char *path, GError **error)
{
  GStatBuf old = { 0 };
  const gboolean exists = g_stat (path, &old) == 0;

  /* Renaming would succeed over a read-only file, so that is asked about first. */
  if (exists ? g_access (path, W_OK) != 0 : errno != ENOENT)
    return fail_with (errno, error);

  if (!exists || S_ISREG (old.st_mode))
    self->destination = follow_links (path);
  if (self->destination == NULL)
    self->descriptor = open (path, O_WRONLY | O_APPEND | O_CLOEXEC);
  else
    open_draft (self, exists ? old.st_mode & NEW_FILE_MODE : NEW_FILE_MODE);
  if (self->descriptor < 0)
    return fail_with (errno, error);

  if (exists && self->destination != NULL)
    copy_permissions (self, &old);
  return TRUE;
}

GsStagedFile *
gs_staged_file_new (const char *path, GError **error)
{
  g_autoptr (GsStagedFile) self = g_object_new (GS_TYPE_STAGED_FILE, NULL);

  return open_for (self, path, error) ? g_steal_pointer (&self) : NULL;
}

gboolean
gs_staged_file_commit (GsStagedFile *self, GError **error)
{
  if (self->destination == NULL)
    return TRUE;
  if (fsync (self->descriptor) != 0 && errno != EINVAL)
    return fail_with (errno, error);

  if (self->is_unnamed)
    {
      g_autofree char *link = g_strdup_printf (DESCRIPTOR_FOLDER "/%d", self->descriptor);

      if (linkat (AT_FDCWD, link, AT_FDCWD, self->draft, AT_SYMLINK_FOLLOW) != 0)
        return fail_with (errno, error);
      self->is_unnamed = FALSE;
    }
  if (g_rename (self->draft, self->destination) != 0)
    return fail_with (errno, error);
  g_clear_pointer (&self->draft, g_free);
  return TRUE;
}
