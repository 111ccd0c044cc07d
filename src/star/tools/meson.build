uses = [libs['star/render']]

sources = files(
)
