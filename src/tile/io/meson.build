uses = [libs['tile/model'], libs['document'], json_dep, compression_dep, data_dep]

sources = files(
  'sc-built-in-art.c',
  'sc-cell-decoder.c',
  'sc-cell-encoder.c',
  'sc-fields.c',
  'sc-image-io.c',
  'sc-json-reader.c',
  'sc-json-schema.c',
  'sc-json-text.c',
  'sc-json-writer.c',
  'sc-layer-io.c',
  'sc-map-io.c',
  'sc-object-io.c',
  'sc-property-io.c',
  'sc-reading.c',
  'sc-tile-io.c',
  'sc-tile-links.c',
  'sc-tileset-io.c',
  'sc-wang-io.c',
  'sc-writing.c',
  'sc-xml-tree.c',
)
