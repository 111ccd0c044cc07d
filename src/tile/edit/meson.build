uses = [libs['tile/render']]

sources = files(
)
