subdir('spyre')

stickler_opt = executable(
  'stickler-opt',
  files('tools/stickler-opt.cpp'),
  dependencies: spyre_passes_dep,
)

subdir('run')

stickler_run = executable(
  'stickler-run',
  files('tools/stickler-run.cpp'),
  dependencies: [run_dep, spyre_passes_dep],
)
