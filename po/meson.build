i18n.gettext('starchart', preset: 'glib')
