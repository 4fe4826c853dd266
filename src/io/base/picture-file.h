/* What can be learnt from a picture's file, and taken out of it, without decoding any pixel. */
#pragma once

#include <glib.h>

typedef struct
{
  /* In pixels as they are stored; 0 unless it is a JPEG, PNG, WebP or TIFF. */
  guint32 width;
  guint32 height;

  gboolean is_cut_short;

  /* The same encoded pixels, with their colour profile and orientation and no other metadata. NULL
   * where that takes decoding them. */
  GBytes *stripped;
} GsPictureFile;

/* Damaged data is safe, and is read as far as it goes. */
GsPictureFile gs_picture_file_scan (GBytes *bytes);
void gs_picture_file_clear (GsPictureFile *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsPictureFile, gs_picture_file_clear)
