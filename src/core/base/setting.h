/* The one description of a setting, from which come its row, its command-line option, its member
 * in files and its comparison.
 *
 * A table is an array of settings, ended by a NULL key, over one kind of struct: their owner.
 * Values are read and written as text that does not depend on the locale. They are set in the
 * order of the table, so each may depend on those before it.
 */
#pragma once

#include <glib.h>

/* A list of choices is in the order of its enum, and is ended by a NULL word. */
typedef struct
{
  const char *word;  /* in files and on the command line */
  const char *title; /* untranslated */
} GsChoice;

/* Decides the row, and how the field is read and written unless the setting has its own way. */
typedef enum
{
  GS_SETTING_TEXT,   /* a const char * that borrows the text it is set to, and is NULL for "" */
  GS_SETTING_UNIT,   /* the same; a row offers the known units */
  GS_SETTING_FLAG,   /* a gboolean: "true" or "false" */
  GS_SETTING_CHOICE, /* an enum */
  GS_SETTING_SET,   /* a bit for each choice: "one,two" or "none". A %s in the summary lists them */
  GS_SETTING_COUNT, /* an int or a gint64, from min to max */
  GS_SETTING_COST,  /* a GsAmount within the limits on costs */
} GsSettingKind;

typedef struct _GsSetting GsSetting;

struct _GsSetting
{
  const char *key;
  const char *title;       /* of its row; untranslated, like the next three */
  const char *summary;     /* its line in --help; NULL if it is no option */
  const char *placeholder; /* stands for the value in --help; NULL for the usual one of its kind */
  const char *help;        /* what the window says about it, or NULL */

  const char *fallback;   /* the default, spelt as gs_setting_get() does; NULL for none */
  const char *suggestion; /* what a row starts with, if not the default */

  GsSettingKind kind;
  const GsChoice *choices;
  gint64 min;
  gint64 max;
  gboolean allows_zero; /* of a cost; and a colour may be left empty */

  gboolean has_own_member; /* files hold more of it than its text, outside their options */
  gboolean is_list;        /* its option may be repeated, which joins the values with commas */

  /* Both are optional: whether it has any effect now, and whether one choice is on offer. */
  gboolean (*applies) (gconstpointer owner);
  gboolean (*offers) (gconstpointer owner, int choice);

  /* The field lies in its holder: the owner itself, unless this leads to another struct. */
  gpointer (*get_holder) (gconstpointer owner);
  gsize offset;
  gsize size;

  /* Its own way, in place of its kind's. A parser that fails changes nothing. */
  gboolean (*parse) (const GsSetting *self, gpointer holder, const char *text, GError **error);
  char *(*format) (const GsSetting *self, gconstpointer holder);

  /* Optional. Sees the new value in place, and has the field put back by failing. */
  gboolean (*check) (gconstpointer holder, GError **error);
};

/* The parts of a table's line. */
#define GS_FIELD(Holder, field)                                                                    \
  .offset = G_STRUCT_OFFSET (Holder, field), .size = G_SIZEOF_MEMBER (Holder, field)
#define GS_AS_FLAG .kind = GS_SETTING_FLAG
#define GS_AS_CHOICE(list) .kind = GS_SETTING_CHOICE, .choices = (list)
#define GS_AS_SET(list) .kind = GS_SETTING_SET, .choices = (list)
#define GS_AS_COUNT(least, most) .kind = GS_SETTING_COUNT, .min = (least), .max = (most)
#define GS_AS_COST .kind = GS_SETTING_COST
#define GS_AS_TEXT(parser, formatter) .parse = (parser), .format = (formatter)
#define GS_AS_UNIT(parser, formatter) .kind = GS_SETTING_UNIT, GS_AS_TEXT (parser, formatter)

/* The field of a setting, for its parser and its formatter. */
#define GS_SETTING_FIELD(Type, setting, holder) G_STRUCT_MEMBER (Type, holder, (setting)->offset)

/* The position of @word in any letter case, or -1 with an error that lists the choices. */
int gs_choice_parse (const GsChoice *choices, const char *word, GError **error);
char *gs_choices_join (const GsChoice *choices, const char *separator);

/* On failure nothing changes. The error gives the cause; the caller names the field. */
gboolean gs_setting_set (const GsSetting *self, gpointer owner, const char *text, GError **error);
char *gs_setting_get (const GsSetting *self, gconstpointer owner);

/* What a setting without a parser does, for a parser to build on. */
gboolean gs_setting_parse_by_kind (const GsSetting *self, gpointer holder, const char *text,
                                   GError **error);
char *gs_setting_format_by_kind (const GsSetting *self, gconstpointer holder);

gboolean gs_setting_applies (const GsSetting *self, gconstpointer owner);
gboolean gs_setting_offers (const GsSetting *self, gconstpointer owner, int choice);
gboolean gs_setting_is_default (const GsSetting *self, gconstpointer owner);
gboolean gs_setting_equal (const GsSetting *self, gconstpointer a, gconstpointer b);

/* What a new row holds: the suggestion, or else the default, or else "". */
const char *gs_setting_get_first_text (const GsSetting *self);

/* NULL for an unknown key. */
const GsSetting *gs_settings_find (const GsSetting *table, const char *key);
gsize gs_settings_count (const GsSetting *table);

/* gs_setting_set() and gs_setting_get(), by a key that the table has. */
gboolean gs_settings_set (const GsSetting *table, gpointer owner, const char *key, const char *text,
                          GError **error);
char *gs_settings_get (const GsSetting *table, gconstpointer owner, const char *key);

/* Sets all that have a default to it. */
void gs_settings_reset (const GsSetting *table, gpointer owner);

gboolean gs_settings_equal (const GsSetting *table, gconstpointer a, gconstpointer b);
