# What the window and the command line both need: art, samples, shaders and handout templates.
data_resources = gnome.compile_resources(
  'sc-data-resources',
  'starchart-data.gresource.xml',
  c_name: 'sc_data',
)

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
compiled_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: app_id + '.gschema.xml',
)
