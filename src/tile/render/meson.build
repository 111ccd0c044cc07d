uses = [libs['tile/io'], libs['output']]

sources = files(
)
