uses = [libs['star/edit'], libs['output']]

sources = files(
)
