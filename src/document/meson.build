uses = [libs['base']]

sources = files(
)
