tts_generated = []
foreach suffix : ['Dialect.h.inc', 'Dialect.cpp.inc', 'Ops.h.inc', 'Ops.cpp.inc']
  tts_generated += custom_target(
    input: 'TTSOps.td',
    output: 'TTS' + suffix,
    depfile: 'TTS' + suffix + '.d',
    command: [ods, '-I@CURRENT_SOURCE_DIR@/../tt', '--dialect=tts', ods_actions[suffix]],
  )
endforeach

foreach action : ['--gen-checker-decls', '--gen-checker-defs']
  output = 'Spyre' + output_suffixes[action]
  tts_generated += custom_target(
    'tts-' + output,
    input: spyre_rules,
    output: output,
    depfile: output + '.d',
    command: [generate, action],
  )
endforeach

tts_lib = both_libraries(
  'tts',
  files('LayoutAttribute.cpp', 'LayoutChecker.cpp', 'TTSOps.cpp'),
  tts_generated,
  dependencies: [tt_dep, ktdp_dep, precompiled['default']],
  override_options: linked_alone,
)

tts_dep = declare_dependency(
  sources: tts_generated,
  include_directories: '.',
  link_with: tts_lib.get_static_lib(),
  dependencies: [tt_dep, ktdp_dep],
)
