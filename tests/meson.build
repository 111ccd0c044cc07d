python = find_program('/usr/bin/python3', 'python3')

test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
  'STARCHART_BUILD': meson.project_build_root(),
})

core_dep = [libs['cli'], libs['star/tools']]

support_sources = files(
  'support/sc-test.c',
)
support_dep = declare_dependency(
  link_with: static_library('sc-test-support', support_sources, dependencies: core_dep, include_directories: '.'),
  include_directories: '.',
  dependencies: core_dep,
)

core_tests = [
  'output/test-output',
  'star/model/test-route',
]
foreach name : core_tests
  program = executable(name.replace('/', '-'), name + '.c', dependencies: support_dep)
  test(name, program, env: test_env, protocol: 'tap', suite: 'core', timeout: 180)
endforeach

# Tests of the floors that see GTK.
gtk_tests = [
]
foreach name : gtk_tests
  program = executable(name.replace('/', '-'), name + '.c', dependencies: [support_dep, libs['app']])
  test(name, program, env: test_env, protocol: 'tap', suite: 'gtk', timeout: 180)
endforeach

# Without libFuzzer, each target is a test that replays its cases.
fuzz_targets = [
]
foreach name : fuzz_targets
  program = executable('fuzz-' + name, 'fuzz/fuzz-@0@.c'.format(name), 'fuzz/replay.c', dependencies: support_dep)
  test('fuzz/' + name, program, args: name, env: test_env, protocol: 'tap', suite: 'core', timeout: 180)
endforeach

bench_programs = [
]
foreach name : bench_programs
  executable(name.replace('/', '-'), name + '.c', dependencies: [support_dep, libs['app']], build_by_default: false)
endforeach

script_tests = [
]
foreach name : script_tests
  test(name, python, args: files(name + '.py'), env: test_env, suite: name.split('/')[0], timeout: 400)
endforeach
