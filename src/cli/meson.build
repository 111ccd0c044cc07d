uses = [libs['battle']]

sources = files(
)
