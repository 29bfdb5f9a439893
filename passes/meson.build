subdir('spyre')

stickler_opt = executable(
  'stickler-opt',
  files('tools/stickler-opt.cpp'),
  dependencies: spyre_passes_dep,
)
