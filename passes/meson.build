stickler_opt = executable(
  'stickler-opt',
  files('tools/stickler-opt.cpp'),
  dependencies: tts_dep,
)
