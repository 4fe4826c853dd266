/* GLib never frees a table of quarks that it has outgrown, which a long run does. A suppression
 * cannot name that leak, since its stack ends at g_malloc(). So the leak checker looks away where
 * such tables are made: while the libraries load, and while a string is interned.
 */
#include <glib.h>

/* NULL without the leak checker. */
void __lsan_disable (void) __attribute__ ((weak));
void __lsan_enable (void) __attribute__ ((weak));

const char *__real_g_intern_string (const char *string);
const char *__wrap_g_intern_string (const char *string);

static void
look_away (void)
{
  if (__lsan_disable != NULL)
    __lsan_disable ();
}

__attribute__ ((used,
                section (".preinit_array"))) static void (*before_libraries) (void) = look_away;

/* A program's constructors run after those of its libraries. */
__attribute__ ((constructor)) static void
look_back (void)
{
  if (__lsan_enable != NULL)
    __lsan_enable ();
}

const char *
__wrap_g_intern_string (const char *string)
{
  look_away ();

  const char *interned = __real_g_intern_string (string);

  look_back ();
  return interned;
}
