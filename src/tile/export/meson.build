uses = [libs['tile/art']]

sources = files(
)
