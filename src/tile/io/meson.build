uses = [libs['tile/model'], libs['document'], json_dep, compression_dep, data_dep]

sources = files(
)
