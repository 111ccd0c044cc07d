/* Between elements and the model, part by part. XML and JSON both go through elements. A reader
 * always returns something, and notes any problem in @reading. */

#pragma once

#include "tile/io/sc-fields.h"
#include "tile/io/sc-writing.h"

/* sc-property-io.c: @owner is the element whose "properties" child holds them. */
void sc_read_properties (ScReading *reading, const ScElement *owner, ScProperties *properties);
void sc_write_properties (ScWriting *writing, ScElement *owner, const ScProperties *properties);

/* sc-image-io.c: of @owner's "image" child. NULL for none. */
ScImage *sc_read_image (ScReading *reading, const ScElement *owner);
void
sc_write_image (ScWriting *writing, ScElement *owner, const ScImage *image, gboolean update_size);

/* sc-object-io.c */
ScMapObject *sc_read_object (ScReading *reading, ScElement *element);
ScMapObject *sc_read_instance (ScReading *reading, ScElement *element, ScTemplate *template);
ScElement *sc_write_object (ScWriting *writing, const ScMapObject *object);
ScTemplate *sc_read_template (ScReading *reading, ScElement *root);
ScElement *sc_write_template (ScWriting *writing, const ScTemplate *template);

/* sc-wang-io.c: @element is a tileset's, with its tiles. */
void sc_read_wang_sets (ScReading *reading, const ScElement *element, ScTileset *tileset);
void sc_write_wang_sets (ScWriting *writing, ScElement *element, const ScTileset *tileset);

/* sc-tileset-io.c: an entry is a tileset as a map or a template lists it. */
ScTileset *sc_read_tileset_file (ScReading *reading, ScElement *root);
ScElement *sc_write_tileset_file (ScWriting *writing, const ScTileset *tileset);
ScMapTileset sc_read_tileset_entry (ScReading *reading, ScElement *element);
ScElement *sc_write_tileset_entry (ScWriting *writing, const ScMapTileset *entry);

/* sc-layer-io.c: @map is NULL for a tile's collision shapes. Cells are decoded later, together. */
ScLayer *sc_read_layer (ScReading *reading, ScElement *element, guint depth);
ScElement *sc_write_layer (ScWriting *writing, const ScTileMap *map, const ScLayer *layer);
void sc_read_layers (ScReading *reading, const ScElement *parent, ScLayer *group, guint depth);
void
sc_write_layers (ScWriting *writing, ScElement *parent, const ScTileMap *map, const ScLayer *group);

/* sc-map-io.c */
ScTileMap *sc_read_map (ScReading *reading, ScElement *root);
ScElement *sc_write_map (ScWriting *writing, const ScTileMap *map);
ScFileRef sc_read_export_target (ScReading *reading, const ScElement *root);
void sc_write_export_target (ScWriting *writing, ScElement *root, const ScFileRef *target);

/* The format that new files state. */
#define SC_TILE_FORMAT_VERSION "1.10"
