#pragma once

#include <gtk/gtk.h>

/* Tells of a failure that needs more room than a toast. Long @details scroll and can be copied. */
void sc_show_alert (GtkWidget *parent, const char *heading, const char *details);

/* @response is one of the dialog's ids, or "close" if it was dismissed or its parent went. */
typedef void (*ScAnswerFunc) (const char *response, gpointer data);

/* Shows the AdwMessageDialog with the id "dialog" of a GtkBuilder resource, with the plain text
 * @body unless that is NULL. @answer is called exactly once. */
void sc_ask (GtkWidget *parent,
             const char *resource_path,
             const char *body,
             ScAnswerFunc answer,
             gpointer data);
