ui_resources = gnome.compile_resources(
  'sc-ui-resources',
  'starchart.gresource.xml',
  c_name: 'sc_ui',
  source_dir: ['.', '../data'],
)
