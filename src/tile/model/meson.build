uses = [libs['base'], cairo_dep, pixbuf_dep]

sources = files(
)
