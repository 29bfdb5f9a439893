# `tt` plays upstream Triton. It depends on MLIR and on no other dialect here.

tt_generated = []
foreach part, input : {
  'Dialect': 'TritonTypes.td',
  'Enums': 'TritonEnums.td',
  'Types': 'TritonTypes.td',
  'Ops': 'TritonOps.td',
}
  foreach suffix : [part + '.h.inc', part + '.cpp.inc']
    tt_generated += custom_target(
      input: input,
      output: 'Triton' + suffix,
      depfile: 'Triton' + suffix + '.d',
      command: [ods, ods_actions[suffix]],
    )
  endforeach
endforeach

foreach suffix, action : {'h': 'decls', 'cpp': 'defs'}
  output = 'TritonInterfaces.' + suffix + '.inc'
  tt_generated += custom_target(
    input: 'TritonInterfaces.td',
    output: output,
    depfile: output + '.d',
    command: [ods, '--gen-type-interface-' + action],
  )
endforeach

tt_verifiers = []
foreach action : ['--gen-op-verifier', '--gen-attr-verifier']
  output = 'Descriptors' + output_suffixes[action]
  tt_verifiers += custom_target(
    input: triton_rules['Descriptors'],
    output: output,
    depfile: output + '.d',
    command: [generate, action],
  )
endforeach

# All but the Spyre layout verifier, which tests swap for another.
tt_core_dep = declare_dependency(
  sources: tt_generated,
  include_directories: '.',
  dependencies: mlir_dep,
)
tt_core = static_library(
  'tt-core',
  files(
    'ComputeOps.cpp',
    'DescriptorVerifiers.cpp',
    'FunctionOps.cpp',
    'LayoutInterface.cpp',
    'PointerOps.cpp',
    'TritonDialect.cpp',
    'TritonTypes.cpp',
  ),
  tt_verifiers,
  dependencies: [tt_core_dep, precompiled['default']],
)

tt_lib = both_libraries(
  'tt',
  'LayoutVerifier.cpp',
  custom_target(
    'tt-layout-verifier',
    input: spyre_rules,
    output: 'SpyreOpVerifier.cpp.inc',
    depfile: 'SpyreOpVerifier.cpp.inc.d',
    command: [generate, '--gen-op-verifier'],
  ),
  objects: tt_core.extract_all_objects(recursive: false),
  dependencies: [tt_core_dep, precompiled['default']],
  override_options: linked_alone,
)

tt_dep = declare_dependency(
  link_with: tt_lib.get_static_lib(),
  dependencies: tt_core_dep,
)
