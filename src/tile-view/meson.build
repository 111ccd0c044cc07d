uses = [libs['widgets'], libs['tile/export']]

sources = files(
  'panels/sc-form.c',
  'panels/sc-property-editor.c',
  'panels/sc-value-field.c',
)
