spyre_generated = [
  custom_target(
    input: 'Passes.td',
    output: 'Passes.h.inc',
    depfile: 'Passes.h.inc.d',
    command: [ods, '--gen-pass-decls'],
  ),
  custom_target(
    'spyre-formulas',
    input: rule_roots['Spyre'],
    output: 'SpyreFormulas.h.inc',
    depfile: 'SpyreFormulas.h.inc.d',
    command: [generate, '--gen-formulas'],
  ),
]

spyre_passes_dep = declare_dependency(
  sources: spyre_generated,
  include_directories: '.',
  link_with: static_library(
    'spyre-passes',
    files(
      'CheckDeviceLayouts.cpp',
      'LowerComputeOps.cpp',
      'LowerDescriptorMemory.cpp',
      'Markers.cpp',
      'Offsets.cpp',
      'Passes.cpp',
      'Unsupported.cpp',
      'layout/Conversions.cpp',
      'layout/Domain.cpp',
      'layout/Layout.cpp',
      'layout/Masks.cpp',
      'layout/Pass.cpp',
      'layout/PlanAccesses.cpp',
      'layout/PlanFlow.cpp',
      'layout/RewriteAccesses.cpp',
      'layout/RewriteCompute.cpp',
      'layout/Rewriter.cpp',
    ),
    spyre_generated,
    dependencies: tts_dep,
  ),
  dependencies: tts_dep,
)
