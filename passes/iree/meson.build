iree_passes_generated = custom_target(
  input: 'IreePasses.td',
  output: 'IreePasses.h.inc',
  depfile: 'IreePasses.h.inc.d',
  command: [ods, '--gen-pass-decls'],
)

iree_passes_dep = declare_dependency(
  include_directories: '.',
  link_with: static_library(
    'iree-passes',
    files(
      'IreeFamily.cpp',
      'ResolveEncodings.cpp',
      'Targets.cpp',
      'materialize/Contractions.cpp',
      'materialize/Generics.cpp',
      'materialize/Materializer.cpp',
      'materialize/Packing.cpp',
      'materialize/Padding.cpp',
      'materialize/Pass.cpp',
      'materialize/Tiling.cpp',
      'materialize/Views.cpp',
    ),
    iree_passes_generated,
    dependencies: [iree_dep, tiling_dep, precompiled['default']],
  ),
  dependencies: [iree_dep, tiling_dep],
)
