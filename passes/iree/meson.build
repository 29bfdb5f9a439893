iree_passes_dep = declare_dependency(
  include_directories: '.',
  link_with: static_library(
    'iree-passes',
    files('IreeFamily.cpp'),
    dependencies: tts_dep,
  ),
  dependencies: tts_dep,
)
