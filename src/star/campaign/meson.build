uses = [libs['star/model'], libs['document']]

sources = files(
)
