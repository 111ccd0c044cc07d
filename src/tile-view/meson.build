uses = [libs['widgets'], libs['tile/export']]

sources = files(
)
