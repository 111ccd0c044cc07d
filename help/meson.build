install_subdir('C', strip_directory: true, install_dir: datadir / 'help/C/starchart')
