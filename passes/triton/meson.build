triton_passes_dep = declare_dependency(
  include_directories: '.',
  link_with: static_library(
    'triton-passes',
    files('TritonFamily.cpp'),
    dependencies: tts_dep,
  ),
  dependencies: tts_dep,
)
