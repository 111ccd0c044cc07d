uses = [libs['document'], cairo_dep, png_dep, compression_dep]

sources = files(
)
