ttg_ods = [ods, '-I@CURRENT_SOURCE_DIR@/../tt']

ttg_generated = []
foreach part, input : {
  'Dialect': 'TritonGPUDialect.td',
  'Interfaces': 'TritonGPUAttrs.td',
  'Attrs': 'TritonGPUAttrs.td',
  'Types': 'TritonGPUOps.td',
  'Ops': 'TritonGPUOps.td',
}
  foreach suffix : [part + '.h.inc', part + '.cpp.inc']
    ttg_generated += custom_target(
      input: input,
      output: 'TritonGPU' + suffix,
      depfile: 'TritonGPU' + suffix + '.d',
      command: [ttg_ods, ods_actions[suffix]],
    )
  endforeach
endforeach

foreach action : [
  '--gen-op-verifier',
  '--gen-attr-verifier',
  '--gen-checker-decls',
  '--gen-checker-defs',
]
  output = 'Layouts' + output_suffixes[action]
  ttg_generated += custom_target(
    input: triton_rules['Layouts'],
    output: output,
    depfile: output + '.d',
    command: [generate, action],
  )
endforeach

ttg_lib = both_libraries(
  'ttg',
  files(
    'Body.cpp',
    'GpuVerifiers.cpp',
    'LayoutChecks.cpp',
    'Layouts.cpp',
    'LinearLayout.cpp',
    'Mappings.cpp',
    'Syntax.cpp',
    'TritonGPUDialect.cpp',
  ),
  ttg_generated,
  include_directories: '../common',
  dependencies: [tt_dep, precompiled['default']],
  override_options: linked_alone,
)

ttg_dep = declare_dependency(
  sources: ttg_generated,
  include_directories: '.',
  link_with: ttg_lib.get_static_lib(),
  dependencies: tt_dep,
)
