#include "config.h"

#include "ui/export/paper-panel.h"

#include "io/base/safe-file.h"
#include "paint/paper/render.h"
#include "ui/document/worker.h"
#include "ui/export/printer.h"
#include "ui/files/file-dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/progress-bar.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/toasts.h"

#include <glib/gi18n.h>

#define LEAST_PREVIEW_SIZE 64

#define GS_TYPE_PAPER_PANEL (gs_paper_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsPaperPanel, gs_paper_panel, GS, PAPER_PANEL, GsOutputPanel)

struct _GsPaperPanel
{
  GsOutputPanel parent_instance;

  GtkBox *groups;
  GtkWidget *space;
  GtkWidget *picture;
  GtkWidget *pager;
  GtkLabel *position;
  GtkWidget *next;
  GtkWidget *progress;

  char *title; /* or NULL */
  GsPrintForm form;
  GsPrintChoices choices;
  gboolean has_choices;
  GsSubject *known; /* of their request, if that has been worked out */
  int page;
  GsJob *proving;
  GsProof proof; /* the latest, which is of these choices only once settled */
  gboolean is_settled;

  gboolean is_waiting; /* the button has been pressed, but the preview had not caught up */
  GFile *file;         /* chosen, and not yet written */
  GsJob *saving;
};

G_DEFINE_FINAL_TYPE (GsPaperPanel, gs_paper_panel, GS_TYPE_OUTPUT_PANEL)

typedef struct
{
  GsRender render; /* holds references to its subject and its progress bar */
  GFile *file;
} Save;

typedef struct
{
  GsPrintChoices choices; /* its request holds a copies of scenarios, and references */
  GsSubject *known;
  int page;
  GsPoint size;
  GsProof proof;
} Proving;

/* Closes the dialog with @news, or stays open to say what went wrong, if anything did. */
static void
finish (GsPaperPanel *self, const char *news, const char *heading, const GError *error)
{
  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;

  gtk_widget_set_visible (self->progress, FALSE);
  g_object_set (self, "busy", FALSE, NULL);
  if (error != NULL)
    gs_show_error (GTK_WIDGET (self), heading, error->message);
  if (news == NULL)
    return;
  gs_show_toast (gs_output_panel_get_main_window (GS_OUTPUT_PANEL (self)), news);
  gs_output_panel_close (GS_OUTPUT_PANEL (self));
}

/* Printing runs the main loop, so it waits until the click that asked for it is over. */
static void
print_when_idle (gpointer user_data)
{
  g_autoptr (GsPaperPanel) self = user_data;

  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;

  g_autoptr (GtkWindow) window = g_object_ref (gs_get_window (GTK_WIDGET (self)));
  g_autoptr (GError) error = NULL;
  const GsPrintChoices choices = self->choices;
  const gboolean is_printed = self->is_settled && self->proof.subject != NULL
                              && gs_print_pages (window, &choices, &self->proof, &error);

  finish (self, is_printed ? _ ("Sent to the printer") : NULL, _ ("Could Not Print"), error);
}

static void
save_clear (gpointer data)
{
  const Save *save = data;

  gs_subject_unref ((GsSubject *) save->render.subject);
  g_object_unref (save->render.user_data);
  g_object_unref (save->file);
}

static void
write_picture (gpointer data, GCancellable *cancellable, GError **error)
{
  Save *save = data;

  gs_file_write (save->file, gs_render_write, &save->render, cancellable, error);
}

static void
on_saved (gpointer self, gpointer data, const GError *error)
{
  const Save *save = data;
  g_autofree char *name = gs_file_get_name (save->file);
  g_autofree char *news = g_strdup_printf (_ ("Saved “%s”"), name);

  finish (self, error == NULL ? news : NULL, _ ("Could Not Save the Picture"), error);
}

static void
start_saving (GsPaperPanel *self)
{
  static const GsJobType job = { sizeof (Save), write_picture, on_saved, save_clear,
                                 .holds_application = TRUE };
  const Save save = { { gs_subject_ref (self->proof.subject), self->proof.layout,
                        gs_progress_bar_report, g_object_ref (self->progress) },
                      g_steal_pointer (&self->file) };

  gs_progress_bar_report (0, self->progress);
  gtk_widget_set_visible (self->progress, TRUE);
  gs_job_start (&self->saving, &job, &save, self);
}

static void proceed (GsPaperPanel *self);

static gboolean
has_ending (GFile *file, int output)
{
  g_autofree char *name = g_file_get_basename (file);

  return strchr (name, '.') != NULL;
}

/* An ending that is typed has the last word on the format. */
static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GsPaperPanel *self = GS_PAPER_PANEL (source);
  g_autoptr (GFile) file = gs_choose_file_finish (result);
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  g_autoptr (GError) error = NULL;
  GsOutput output = GS_OUTPUT_PNG;

  if (name == NULL || !gs_output_for_name (name, &output, &error))
    {
      finish (self, NULL, _ ("Could Not Save the Picture"), error);
      return;
    }
  self->file = g_steal_pointer (&file);
  if (output != self->choices.output)
    gs_form_set_text (self->form.inputs, "format", gs_output_choices[output].word);
  proceed (self);
}

static void
choose_file (GsPaperPanel *self)
{
  const GsSubject *subject = self->proof.subject;
  const GsChoice *format = &gs_output_choices[self->proof.layout.output];
  const GsFileKind kind = { _ ("Save Picture"), _ (format->title), { format->word }, has_ending };
  /* Translators: the suggested names of files. */
  const char *stem = subject->is_blank          ? C_ ("file name", "grid")
                     : self->title != NULL      ? self->title
                     : subject->pattern != NULL ? C_ ("file name", "pattern")
                                                : C_ ("file name", "map");

  gs_choose_file_to_write (GTK_WIDGET (self), &kind, NULL, stem, on_file_chosen, NULL);
}

/* Takes the next step with what the preview shows, once that is what the inputs say. */
static void
proceed (GsPaperPanel *self)
{
  self->is_waiting = !self->is_settled;
  if (self->is_waiting)
    return;

  g_object_set (self, "busy", self->proof.subject != NULL, NULL);
  if (self->proof.subject == NULL)
    {
      g_clear_object (&self->file);
      return;
    }
  gs_print_form_remember (&self->form);
  if (self->proof.layout.output == GS_OUTPUT_PRINTER)
    g_idle_add_once (print_when_idle, g_object_ref (self));
  else if (self->file != NULL)
    start_saving (self);
  else
    choose_file (self);
}

/* Takes and shows @proof, or with an empty one the @problem. */
static void
settle (GsPaperPanel *self, GsProof proof, const char *problem)
{
  g_autofree char *summary = problem == NULL ? gs_proof_describe (&proof) : NULL;

  gs_proof_clear (&self->proof);
  self->proof = proof;
  self->is_settled = TRUE;
  if (problem == NULL)
    {
      g_autofree char *position =
          proof.page == GS_ALL_PAGES
              ? g_strdup (_ ("All Pages"))
              : g_strdup_printf (_ ("Page %d of %d"), proof.page + 1, proof.layout.n_pages);

      self->page = proof.page;
      gtk_picture_set_paintable (GTK_PICTURE (self->picture), GDK_PAINTABLE (proof.picture));
      gtk_label_set_text (self->position, position);
    }
  gtk_widget_set_visible (self->picture, problem == NULL);
  gtk_widget_set_visible (self->pager, problem == NULL && proof.layout.n_pages > 1);
  g_object_set (self, "problem", problem, "summary", summary, NULL);
  if (self->is_waiting)
    proceed (self);
}

static void
proving_clear (gpointer data)
{
  Proving *proving = data;

  gs_scenario_free ((GsScenario *) proving->choices.request.scenario);
  g_clear_pointer ((GsScenario **) &proving->choices.request.move, gs_scenario_free);
  g_clear_pointer (&proving->choices.request.pattern, gs_pattern_unref);
  g_clear_pointer (&proving->choices.request.table, gs_place_table_unref);
  g_clear_pointer (&proving->known, gs_subject_unref);
  gs_proof_clear (&proving->proof);
}

static void
prove (gpointer data, GCancellable *cancellable, GError **error)
{
  Proving *proving = data;

  if (gs_proof_lay_out (&proving->proof, &proving->choices, proving->known, cancellable, error))
    gs_proof_draw (&proving->proof, proving->page, proving->size, cancellable);
}

static void
on_proved (gpointer owner, gpointer data, const GError *error)
{
  GsPaperPanel *self = owner;
  Proving *proving = data;
  const GsProof proof = proving->proof;

  proving->proof = (GsProof){ NULL };
  if (error == NULL && self->known == NULL && !self->choices.request.is_blank)
    self->known = gs_subject_ref (proof.subject);
  settle (self, proof, error != NULL ? error->message : NULL);
}

static void
refresh (GsPaperPanel *self)
{
  static const GsJobType job = { sizeof (Proving), prove, on_proved, proving_clear,
                                 .takes_turns = TRUE };
  const int scale = gtk_widget_get_scale_factor (self->space);

  if (!self->has_choices || gtk_widget_get_width (self->space) == 0)
    {
      gs_job_drop (&self->proving);
      return;
    }

  Proving proving = {
    .choices = self->choices,
    .known = self->known != NULL ? gs_subject_ref (self->known) : NULL,
    .page = self->page,
    .size = { MAX (gtk_widget_get_width (self->space), LEAST_PREVIEW_SIZE) * scale,
              MAX (gtk_widget_get_height (self->space), LEAST_PREVIEW_SIZE) * scale },
  };
  GsSubjectRequest *request = &proving.choices.request;

  request->scenario = gs_scenario_copy (request->scenario);
  request->move = request->move != NULL ? gs_scenario_copy (request->move) : NULL;
  if (request->pattern != NULL)
    gs_pattern_ref (request->pattern);
  if (request->table != NULL)
    gs_place_table_ref (request->table);
  gs_job_start (&self->proving, &job, &proving, self);
}

static gboolean
requests_equal (const GsSubjectRequest *a, const GsSubjectRequest *b)
{
  return a->scenario == b->scenario && gs_box_equal (a->block, b->block) && a->shown == b->shown
         && a->turns == b->turns && a->hidden == b->hidden && a->table == b->table
         && a->pattern == b->pattern;
}

static void
on_form_changed (GsPaperPanel *self)
{
  const GsSubjectRequest before = self->choices.request;
  const char *problem = gs_print_form_read (&self->form, &self->choices);

  self->has_choices = problem == NULL;
  self->is_waiting = self->is_settled = FALSE;
  if (!requests_equal (&before, &self->choices.request))
    g_clear_pointer (&self->known, gs_subject_unref);
  refresh (self);
  if (problem != NULL)
    settle (self, (GsProof){ NULL }, problem);
  else
    g_object_set (self, "problem", NULL, NULL);
}

/* The pages go round, with the view of all of them between the last and the first. */
static void
turn_page (GsPaperPanel *self, GtkWidget *button)
{
  if (self->proof.subject == NULL)
    return;

  const int n_views = self->proof.layout.n_pages + 1;

  self->page = (self->page + 1 + (button == self->next ? 1 : n_views - 1)) % n_views - 1;
  refresh (self);
}

static void
gs_paper_panel_run (GsOutputPanel *panel)
{
  proceed (GS_PAPER_PANEL (panel));
}

static void
stop (GsPaperPanel *self)
{
  self->has_choices = FALSE;
  gs_job_drop (&self->proving);
  gs_job_drop (&self->saving);
}

static void
gs_paper_panel_finalize (GObject *object)
{
  GsPaperPanel *self = GS_PAPER_PANEL (object);

  stop (self);
  gs_proof_clear (&self->proof);
  g_clear_pointer (&self->known, gs_subject_unref);
  g_clear_object (&self->file);
  g_free (self->title);
  gs_print_form_clear (&self->form);
  G_OBJECT_CLASS (gs_paper_panel_parent_class)->finalize (object);
}

static void
gs_paper_panel_class_init (GsPaperPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_paper_panel_finalize;
  GS_OUTPUT_PANEL_CLASS (klass)->run = gs_paper_panel_run;
  g_type_ensure (GS_TYPE_PROGRESS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "/export/paper-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GsPaperPanel, groups);
  gtk_widget_class_bind_template_child (widget_class, GsPaperPanel, space);
  gtk_widget_class_bind_template_child (widget_class, GsPaperPanel, picture);
  gtk_widget_class_bind_template_child (widget_class, GsPaperPanel, pager);
  gtk_widget_class_bind_template_child (widget_class, GsPaperPanel, position);
  gtk_widget_class_bind_template_child (widget_class, GsPaperPanel, next);
  gtk_widget_class_bind_template_child (widget_class, GsPaperPanel, progress);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, turn_page);
  gtk_widget_class_bind_template_callback (widget_class, stop);
}

static void
gs_paper_panel_init (GsPaperPanel *self)
{
  self->page = GS_ALL_PAGES;
  gtk_widget_init_template (GTK_WIDGET (self));
}

GsOutputPanel *
gs_paper_panel_new (const GsPageContents *contents, gboolean is_for_printer)
{
  g_return_val_if_fail (contents != NULL, NULL);

  GsPaperPanel *self = g_object_new (GS_TYPE_PAPER_PANEL, NULL);

  self->title = g_strdup (contents->title);
  gs_print_form_init (&self->form, contents, is_for_printer, self->groups);
  g_signal_connect_object (self->form.inputs, "notify", G_CALLBACK (on_form_changed), self,
                           G_CONNECT_SWAPPED);
  on_form_changed (self);
  return GS_OUTPUT_PANEL (self);
}
