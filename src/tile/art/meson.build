uses = [libs['tile/tools']]

sources = files(
)
