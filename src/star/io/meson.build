uses = [libs['star/campaign']]

sources = files(
)
