/* From a tile layer's cells to their text. */

#pragma once

#include "tile/io/sc-writing.h"

/* The cells that go inside one "data" or "chunk" element. */
typedef struct {
  const ScCells *cells;
  ScRect area;
  ScLayerFormat format;
  int level;      /* of compression; -1 for the default */
  GBytes *packed; /* once it is compressed */
} ScCellBlock;

void sc_cell_block_free (ScCellBlock *self);

/* Gives the layer's @element its size and its "data" child, and notes the blocks in @writing. */
void sc_cell_encoder_queue (ScWriting *writing,
                            ScElement *element,
                            const ScTileMap *map,
                            const ScLayer *layer);

/* Compresses those of a writing's blocks that need it, on all cores. */
gboolean sc_cell_blocks_compress (GHashTable *blocks, GCancellable *cancellable, GError **error);

/* Numbers and commas, a line for each row, with no newline at either end. */
void sc_cell_block_append_csv (const ScCellBlock *self, GString *out);
void sc_cell_block_append_base64 (const ScCellBlock *self, GString *out);
