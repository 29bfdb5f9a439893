iree_generated = []

# What ODS makes: the start of each output's name, its input, and its options.
iree_ods = [
  ['IreeEnums', 'IreeAttrs.td', 'Enums', []],
  ['EncodingInterfaces', 'EncodingInterfaces.td', 'Interfaces', []],
  ['EncodingOps', 'EncodingOps.td', 'Ops', []],
  ['CodegenOps', 'CodegenOps.td', 'Ops', []],
]
foreach name, dialect : {
  'Encoding': 'iree_encoding',
  'CPU': 'iree_cpu',
  'GPU': 'iree_gpu',
  'Codegen': 'iree_codegen',
  'Spyre': 'iree_spyre',
  'HAL': 'hal',
  'Stream': 'stream',
}
  iree_ods += [[name + 'Dialect', 'IreeAttrs.td', 'Dialect', '--dialect=' + dialect]]
  if dialect not in ['iree_codegen', 'stream']
    iree_ods += [[name + 'Attrs', 'IreeAttrs.td', 'Attrs', '--attrdefs-dialect=' + dialect]]
  endif
endforeach

foreach suffix : ['.h.inc', '.cpp.inc']
  foreach part : iree_ods
    iree_generated += custom_target(
      input: part[1],
      output: part[0] + suffix,
      depfile: part[0] + suffix + '.d',
      command: [ods, ods_actions[part[2] + suffix], part[3]],
    )
  endforeach
endforeach

foreach action : review_actions['Iree']
  output = 'Iree' + output_suffixes[action]
  iree_generated += custom_target(
    'iree-' + output,
    input: rule_roots['Iree'],
    output: output,
    depfile: output + '.d',
    command: [generate, action],
  )
endforeach

# The Spyre resolver takes its layouts from the rules that tts compiles.
iree_lib = both_libraries(
  'iree',
  files(
    'CodegenDialect.cpp',
    'CpuResolver.cpp',
    'EncodingAttrs.cpp',
    'EncodingDialect.cpp',
    'EncodingInfo.cpp',
    'GpuDialect.cpp',
    'GpuResolver.cpp',
    'HalDialect.cpp',
    'IreeRules.cpp',
    'MatmulOperand.cpp',
    'MmaKind.cpp',
    'SpyreResolver.cpp',
    'StorageSize.cpp',
    'Verifiers.cpp',
  ),
  iree_generated,
  include_directories: '../common',
  dependencies: [tts_dep, precompiled['default']],
  override_options: linked_alone,
)

iree_dep = declare_dependency(
  sources: iree_generated,
  include_directories: '.',
  link_with: iree_lib.get_static_lib(),
  dependencies: tts_dep,
)
