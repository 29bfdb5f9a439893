spyre_generated = [
  custom_target(
    input: 'Passes.td',
    output: 'Passes.h.inc',
    depfile: 'Passes.h.inc.d',
    command: [ods, '--gen-pass-decls'],
  ),
  custom_target(
    input: 'layout/LayoutPasses.td',
    output: 'LayoutPasses.h.inc',
    depfile: 'LayoutPasses.h.inc.d',
    command: [ods, '--gen-pass-decls', '--name=Layout'],
  ),
  custom_target(
    'spyre-formulas',
    input: spyre_rules,
    output: 'SpyreFormulas.h.inc',
    depfile: 'SpyreFormulas.h.inc.d',
    command: [generate, '--gen-formulas'],
  ),
]
foreach action : review_actions['Scheduler']
  output = 'Scheduler' + output_suffixes[action]
  spyre_generated += custom_target(
    'spyre-' + output,
    input: rule_roots['Scheduler'],
    output: output,
    depfile: output + '.d',
    command: [generate, action],
  )
endforeach

layout_lib = static_library(
  'spyre-layout',
  files(
    'bounds/Alignment.cpp',
    'bounds/Bounds.cpp',
    'bounds/Constraints.cpp',
    'bounds/Executions.cpp',
    'bounds/Grid.cpp',
    'layout/Addresses.cpp',
    'layout/Boxes.cpp',
    'layout/Conversions.cpp',
    'layout/Flow.cpp',
    'layout/LowerMarkers.cpp',
    'layout/Markers.cpp',
    'layout/Offsets.cpp',
    'layout/Pass.cpp',
    'layout/PlanAccesses.cpp',
    'layout/PlanBuffers.cpp',
    'layout/Report.cpp',
    'layout/RewriteAccesses.cpp',
    'layout/RewriteCompute.cpp',
    'layout/Rewriter.cpp',
    'layout/StandIns.cpp',
    'layout/Survey.cpp',
    'layout/Tiles.cpp',
    'layout/Unsupported.cpp',
    'layout/ViewLayout.cpp',
  ),
  spyre_generated,
  dependencies: [tts_dep, tiling_dep, precompiled['portable']],
  override_options: portable,
)

spyre_passes_dep = declare_dependency(
  sources: spyre_generated,
  include_directories: '.',
  link_with: static_library(
    'spyre-passes',
    files(
      'CheckDeviceLayouts.cpp',
      'CheckScheduler.cpp',
      'Passes.cpp',
      'Reach.cpp',
      'assign/Buffers.cpp',
      'assign/Costs.cpp',
      'assign/Elimination.cpp',
      'assign/Pass.cpp',
      'assign/Problem.cpp',
      'lower/Blocks.cpp',
      'lower/Combiners.cpp',
      'lower/ComputeOps.cpp',
      'lower/Descriptors.cpp',
      'lower/DistributeWork.cpp',
      'lower/Elementwise.cpp',
      'lower/Functions.cpp',
      'lower/InlineCalls.cpp',
      'lower/MemorySpaces.cpp',
      'lower/Rows.cpp',
      'lower/ScalarMemory.cpp',
      'lower/Writes.cpp',
    ),
    spyre_generated,
    link_with: layout_lib,
    dependencies: [tts_dep, tiling_dep, precompiled['default']],
  ),
  dependencies: [tts_dep, tiling_dep],
)
