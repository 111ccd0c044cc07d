uses = [libs['output'], gtk_dep, ui_dep]

sources = files(
  'sc-activity.c',
  'sc-alert.c',
  'sc-chooser.c',
  'sc-desktop.c',
  'sc-dialog.c',
  'sc-encodings.c',
  'sc-host.c',
  'sc-id-list.c',
  'sc-menus.c',
  'sc-notices.c',
  'sc-page.c',
  'sc-pane.c',
  'sc-print.c',
)
