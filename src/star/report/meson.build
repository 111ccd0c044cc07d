uses = [libs['star/render'], json_dep, data_dep]

sources = files(
)
