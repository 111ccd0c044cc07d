uses = [libs['widgets'], libs['star/tools'], libs['battle'], gl_dep]

sources = files(
)
