uses = [libs['star/report'], libs['tile/export']]

sources = files(
)
