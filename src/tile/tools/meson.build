uses = [libs['tile/edit']]

sources = files(
)
