#pragma once

#include <glib.h>

typedef struct _ScDocument ScDocument;
typedef struct _ScCommand ScCommand;

typedef struct {
  /* Exchanges the state that the command holds with the document's, and announces the change. So
   * it is do, undo and redo in one. It cannot fail: whoever makes a command validates first. */
  void (*swap) (ScCommand *self, ScDocument *document);

  /* About how many bytes the command holds, after its first swap. */
  gsize (*size) (const ScCommand *self);

  /* Frees the command, itself included. */
  void (*free) (ScCommand *self);
} ScCommandType;

/* The first member of every command. */
struct _ScCommand {
  const ScCommandType *type;
};
