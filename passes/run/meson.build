run_lib = static_library(
  'run',
  files(
    'Arguments.cpp',
    'Compare.cpp',
    'Copies.cpp',
    'Elements.cpp',
    'Expansions.cpp',
    'Floats.cpp',
    'Guards.cpp',
    'Hooks.cpp',
    'Kernel.cpp',
    'Lowering.cpp',
    'Memory.cpp',
    'Npy.cpp',
    'Outputs.cpp',
    'Packing.cpp',
    'Pointers.cpp',
    'Program.cpp',
    'Runtime.cpp',
    'ShapeGuards.cpp',
    'Supported.cpp',
    'Survey.cpp',
  ),
  dependencies: [spyre_passes_dep, iree_dep, support_dep, precompiled['default']],
)

run_dep = declare_dependency(
  include_directories: '.',
  link_with: run_lib,
  dependencies: [tts_dep, mlir.get_variable('execution_engine_dep')],
)
