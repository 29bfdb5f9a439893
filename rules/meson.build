install_data('Stickler.td', install_dir: rules_install_dir)

rule_includes = ['-I' + rules_dir, '-I' + mlir.get_variable('includedir')]
generate_files = [rule_includes, '-d', '@DEPFILE@', '-o', '@OUTPUT@', '@INPUT@']

# The command of a custom_target with a depfile. Add an action to it.
generate = [stickler_tblgen, '--write-if-changed', generate_files]

# How the name of each action's output ends.
output_suffixes = {
  '--gen-op-verifier': 'OpVerifier.cpp.inc',
  '--gen-attr-verifier': 'AttrVerifier.cpp.inc',
  '--gen-checker-decls': 'Checker.h.inc',
  '--gen-checker-defs': 'Checker.cpp.inc',
  '--gen-formulas': 'Formulas.h.inc',
  '--gen-python': 'Checker.py',
}

# Each family adds its roots, by the name that their outputs start with: the
# file, the actions that the review copy has of it, and the formats in which
# `stickler examples` describes it there. Those with tests say so.
rule_roots = {}
review_actions = {}
example_formats = {}
tested_roots = []
# The outputs that this build cannot make keep their review copies.
kept_outputs = []
foreach family : ['tiling', 'spyre', 'triton', 'iree', 'linalg']
  subdir(family)
  install_subdir(family, exclude_files: 'meson.build', install_dir: rules_install_dir)
endforeach

if meson.is_subproject()
  subdir_done()
endif

# Each dialect generates what it compiles into its own folder, which keeps one
# dialect's code off another's include path. These outputs run one after the
# other, so that a mistake is reported once.
fresh_outputs = []
foreach name, actions : review_actions
  foreach action : actions
    output = name + output_suffixes[action]
    fresh_outputs += custom_target(
      input: rule_roots[name],
      output: output,
      depfile: output + '.d',
      command: [generate, action],
      depends: fresh_outputs.length() > 0 ? fresh_outputs[-1] : [],
    )
  endforeach
endforeach

# The reference and the op's tests have examples, which take the solver.
foreach name, formats : example_formats
  foreach format : formats
    output = name + {'markdown': '.md', 'lit': 'Examples.mlir'}[format]
    if not z3_dep.found()
      kept_outputs += '--keep=' + output
      continue
    endif
    fresh_outputs += custom_target(
      input: rule_roots[name],
      output: output,
      depfile: output + '.d',
      command: [stickler, 'examples', '--format=' + format, generate_files],
      depends: fresh_outputs[-1],
    )
  endforeach
endforeach

# A failing test stops `regen` before the review copy changes.
rule_tests = []
foreach name : tested_roots
  rule_tests += custom_target(
    input: rule_roots[name],
    output: name + 'Tests.txt',
    depfile: name + 'Tests.txt.d',
    command: [stickler, 'test', generate_files],
    depends: fresh_outputs[-1],
  )
  test(name + ' rules', stickler, args: ['test', rule_includes, rule_roots[name]], suite: 'generator')
endforeach

review_copy_args = [
  review_copy,
  kept_outputs,
  meson.project_source_root(),
  fresh_outputs,
]
run_target('regen', command: [python, review_copy_args], depends: rule_tests)
test('review copy', python, args: [review_copy_args, '--check'], suite: 'generator')
