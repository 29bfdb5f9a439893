ttng_generated = [
  custom_target(
    input: triton_rules['Im2Col'],
    output: 'Im2ColAttrVerifier.cpp.inc',
    depfile: 'Im2ColAttrVerifier.cpp.inc.d',
    command: [generate, '--gen-attr-verifier'],
  ),
]
foreach suffix : ['Dialect.h.inc', 'Dialect.cpp.inc', 'Types.h.inc', 'Types.cpp.inc']
  ttng_generated += custom_target(
    input: 'TritonNvidiaGPU.td',
    output: 'TritonNvidiaGPU' + suffix,
    depfile: 'TritonNvidiaGPU' + suffix + '.d',
    command: [ods, '-I@CURRENT_SOURCE_DIR@/../tt', ods_actions[suffix]],
  )
endforeach

ttng_lib = both_libraries(
  'ttng',
  files('TritonNvidiaGPU.cpp'),
  ttng_generated,
  dependencies: [tt_dep, precompiled['default']],
  override_options: linked_alone,
)

ttng_dep = declare_dependency(
  sources: ttng_generated,
  include_directories: '.',
  link_with: ttng_lib.get_static_lib(),
  dependencies: tt_dep,
)
