# What other projects find an installed Stickler by. Every path in these files
# is relative, so the prefix can be moved.

prefix = get_option('prefix')
rules_install_dir = get_option('datadir') / 'stickler/rules'
folders = {
  'BIN': get_option('bindir'),
  'CMAKE': get_option('datadir') / 'cmake/Stickler',
  'PKGCONFIG': get_option('datadir') / 'pkgconfig',
  'RULES': rules_install_dir,
}

relative = {'VERSION': meson.project_version()}
foreach pair : [
  ['BIN', 'RULES'],
  ['CMAKE', 'BIN'],
  ['CMAKE', 'RULES'],
  ['PKGCONFIG', 'BIN'],
  ['PKGCONFIG', 'RULES'],
]
  path = run_command(
    python,
    '-c', 'import os, sys; print(os.path.relpath(*sys.argv[1:]))',
    prefix / folders[pair[1]],
    prefix / folders[pair[0]],
    check: true,
  )
  relative += {'_TO_'.join(pair): path.stdout().strip()}
endforeach

foreach name, folder : {
  'SticklerConfig.cmake': 'CMAKE',
  'SticklerConfigVersion.cmake': 'CMAKE',
  'stickler.pc': 'PKGCONFIG',
}
  configure_file(
    input: name + '.in',
    output: name,
    configuration: relative,
    install_dir: folders[folder],
  )
endforeach

# A project that has this one as a subproject sees the same variables.
stickler_dep = declare_dependency(
  variables: {'bindir': meson.project_build_root() / 'gen', 'rulesdir': rules_dir},
)
meson.override_dependency('stickler', stickler_dep)
