#include "widgets/sc-chooser.h"

#include <glib/gi18n.h>

#include "document/sc-file.h"
#include "widgets/sc-alert.h"

#define EXTENSIONS_KEY "sc-extensions"

typedef struct {
  ScChosenFunc chosen;
  gpointer data;
} Request;

static void
add_filter (GtkFileChooser *dialog, const ScFileFilter *filter)
{
  g_autoptr (GtkFileFilter) added = gtk_file_filter_new ();
  GStrv extensions = g_strsplit (filter->extensions, " ", -1);

  gtk_file_filter_set_name (added, filter->name);
  for (char **extension = extensions; *extension != NULL; extension++)
    gtk_file_filter_add_suffix (added, *extension + 1);
  g_object_set_data_full (G_OBJECT (added), EXTENSIONS_KEY, extensions,
                          (GDestroyNotify) g_strfreev);
  gtk_file_chooser_add_filter (dialog, added);
}

/* The extension that @file lacks, or NULL. */
static const char *
find_missing_extension (GtkFileChooser *dialog, GFile *file)
{
  g_autoptr (GListModel) filters = gtk_file_chooser_get_filters (dialog);
  const char *missing = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);
      char **extensions = g_object_get_data (G_OBJECT (filter), EXTENSIONS_KEY);

      for (char **extension = extensions; *extension != NULL; extension++)
        if (sc_file_has_extension (file, *extension))
          return NULL;
      if (missing == NULL || filter == gtk_file_chooser_get_filter (dialog))
        missing = extensions[0];
    }
  return missing;
}

static void
on_replace_response (const char *response, gpointer data)
{
  g_autoptr (GTask) task = data;
  GFile *file =
    g_str_equal (response, "replace") ? g_object_ref (g_task_get_task_data (task)) : NULL;

  g_task_return_pointer (task, file, g_object_unref);
}

/* The chooser has only asked about the name as it was typed. */
static void
return_with_extension (GTask *task, GtkWindow *window, GFile *typed, const char *extension)
{
  g_autofree char *typed_uri = g_file_get_uri (typed);
  g_autofree char *uri = g_strconcat (typed_uri, extension, NULL);
  GFile *file = g_file_new_for_uri (uri);

  if (!g_file_query_exists (file, NULL))
    {
      g_task_return_pointer (task, file, g_object_unref);
      return;
    }

  g_autofree char *name = sc_file_get_name (file);
  g_autofree char *body = g_strdup_printf (_ ("There is already a file named “%s”."), name);

  g_task_set_task_data (task, file, g_object_unref);
  sc_ask (GTK_WIDGET (window), "/org/starchart/Starchart/ui/widgets/ask-replace.ui", body,
          on_replace_response, g_object_ref (task));
}

static void
on_response (GtkNativeDialog *native, int response, gpointer data)
{
  g_autoptr (GTask) task = data;
  GtkFileChooser *dialog = GTK_FILE_CHOOSER (native);
  g_autoptr (GFile) file =
    response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (dialog) : NULL;
  gboolean saves =
    file != NULL && gtk_file_chooser_get_action (dialog) == GTK_FILE_CHOOSER_ACTION_SAVE;
  const char *extension = saves ? find_missing_extension (dialog, file) : NULL;

  if (extension != NULL)
    return_with_extension (task, gtk_native_dialog_get_transient_for (native), file, extension);
  else
    g_task_return_pointer (task, g_steal_pointer (&file), g_object_unref);
  g_object_unref (native);
}

void
sc_choose_file_async (GtkWidget *parent,
                      const ScChooser *chooser,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  GtkFileChooserNative *native = gtk_file_chooser_native_new (
    chooser->title, GTK_WINDOW (gtk_widget_get_root (parent)), chooser->action, NULL, NULL);
  GtkFileChooser *dialog = GTK_FILE_CHOOSER (native);
  g_autoptr (GFile) folder = chooser->beside != NULL ? g_file_get_parent (chooser->beside) : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (chooser->filters) && chooser->filters[i].name != NULL; i++)
    add_filter (dialog, &chooser->filters[i]);
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (dialog, folder, NULL);
  if (chooser->action == GTK_FILE_CHOOSER_ACTION_SAVE && chooser->name != NULL)
    gtk_file_chooser_set_current_name (dialog, chooser->name);

  g_signal_connect (native, "response", G_CALLBACK (on_response),
                    g_task_new (parent, NULL, callback, user_data));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (native), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (native));
}

GFile *
sc_choose_file_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

static void
on_chosen (GObject *parent, GAsyncResult *result, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (GFile) file = sc_choose_file_finish (result);

  if (file != NULL && gtk_widget_get_realized (GTK_WIDGET (parent)))
    request->chosen (GTK_WIDGET (parent), file, request->data);
}

void
sc_choose_file (GtkWidget *parent, const ScChooser *chooser, ScChosenFunc chosen, gpointer data)
{
  Request request = { chosen, data };

  sc_choose_file_async (parent, chooser, on_chosen, g_memdup2 (&request, sizeof request));
}
