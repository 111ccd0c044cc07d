uses = [libs['star/io']]

sources = files(
)
