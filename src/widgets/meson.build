uses = [libs['output'], gtk_dep, ui_dep]

sources = files(
)
