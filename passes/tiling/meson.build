tiling_generated = []
foreach action : review_actions['Tiling']
  output = 'Tiling' + output_suffixes[action]
  tiling_generated += custom_target(
    'tiling-' + output,
    input: rule_roots['Tiling'],
    output: output,
    depfile: output + '.d',
    command: [generate, action],
  )
endforeach

tiling_dep = declare_dependency(
  include_directories: '..',
  link_with: static_library(
    'tiling',
    files(
      'Bodies.cpp',
      'Conversion.cpp',
      'Domain.cpp',
      'Layout.cpp',
      'LoopNest.cpp',
      'Reshapes.cpp',
    ),
    tiling_generated,
    include_directories: '..',
    dependencies: [mlir_dep, precompiled['portable']],
    override_options: portable,
  ),
  dependencies: mlir_dep,
)
