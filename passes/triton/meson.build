triton_generated = [
  custom_target(
    input: 'TritonPasses.td',
    output: 'TritonPasses.h.inc',
    depfile: 'TritonPasses.h.inc.d',
    command: [ods, '--gen-pass-decls', '--name=Triton'],
  ),
]
checker_actions = ['--gen-checker-decls', '--gen-checker-defs']
foreach part, actions : {
  'Pointers': checker_actions + ['--gen-formulas'],
  'Upstream': checker_actions,
}
  foreach action : actions
    output = part + output_suffixes[action]
    triton_generated += custom_target(
      input: triton_rules[part],
      output: output,
      depfile: output + '.d',
      command: [generate, action],
    )
  endforeach
endforeach

triton_dialects = [tts_dep, ttg_dep, ttng_dep]

triton_passes_dep = declare_dependency(
  include_directories: '.',
  link_with: static_library(
    'triton-passes',
    files(
      'PassCheckers.cpp',
      'PrintLayouts.cpp',
      'Relations.cpp',
      'TritonFamily.cpp',
      'VerifyUpstream.cpp',
      'pointer/Accesses.cpp',
      'pointer/Checks.cpp',
      'pointer/Fields.cpp',
      'pointer/Pass.cpp',
    ),
    triton_generated,
    dependencies: [triton_dialects, precompiled['default']],
  ),
  dependencies: triton_dialects,
)
