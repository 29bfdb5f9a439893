subdir('tiling')
subdir('spyre')
subdir('triton')
subdir('iree')
subdir('run')

families_dep = declare_dependency(
  link_with: static_library(
    'families',
    files('tools/Families.cpp', 'tools/SourceLines.cpp'),
    dependencies: [spyre_passes_dep, triton_passes_dep, iree_passes_dep],
  ),
  dependencies: [spyre_passes_dep, triton_passes_dep, iree_passes_dep],
)

stickler_opt = executable(
  'stickler-opt',
  files('tools/stickler-opt.cpp'),
  cpp_args: version_arg,
  dependencies: [families_dep, support_dep],
  install: true,
  install_rpath: mlir.get_variable('libdir'),
)

stickler_run = executable(
  'stickler-run',
  files('tools/stickler-run.cpp'),
  cpp_args: version_arg,
  dependencies: [run_dep, families_dep, support_dep],
  install: true,
  install_rpath: mlir.get_variable('libdir'),
)
