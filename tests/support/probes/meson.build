evaluator_probe = executable(
  'evaluator-probe',
  'evaluator-probe.cpp',
  dependencies: gen_dep,
)

if z3_dep.found()
  guard_probe = executable('guard-probe', 'guard-probe.cpp', dependencies: analysis_dep)
endif

spyre_probe = executable(
  'spyre-probe',
  'spyre-probe.cpp',
  cpp_args: '-DCHECKER_DECLS="LayoutRules.h"',
  dependencies: tts_dep,
)

# `tt` as a fork that is still on three coordinate ops would have it.
three_op_generated = []
foreach action : ['--gen-op-verifier', '--gen-checker-decls', '--gen-checker-defs']
  output = 'ThreeOp' + output_suffixes[action]
  three_op_generated += custom_target(
    'test-' + output,
    input: rule_roots['ThreeOp'],
    output: output,
    depfile: output + '.d',
    command: [generate, action],
  )
endforeach
three_op_dep = declare_dependency(
  sources: three_op_generated,
  link_with: static_library(
    'three-op',
    'ThreeOp.cpp',
    three_op_generated,
    objects: tt_core.extract_all_objects(recursive: false),
    dependencies: tt_core_dep,
  ),
  dependencies: tt_core_dep,
)

three_op_probe = executable(
  'three-op-probe',
  'spyre-probe.cpp',
  cpp_args: '-DCHECKER_DECLS="ThreeOpChecker.h.inc"',
  dependencies: three_op_dep,
)

three_op_opt = executable(
  'three-op-opt',
  'three-op-opt.cpp',
  dependencies: three_op_dep,
)
