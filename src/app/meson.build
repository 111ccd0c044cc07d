uses = [libs['star-view'], libs['tile-view']]

sources = files(
)
