rules_dir = meson.current_source_dir()

# The files that are generated from, by the name that their outputs start with.
rule_roots = {
  'Spyre': files('spyre/Spyre.td'),
  'ThreeOp': files('spyre/ThreeOp.td'),
}

# The command of a custom_target with a depfile. Add an action to it.
generate = [
  stickler_tblgen,
  '-I' + rules_dir,
  '--write-if-changed',
  '-d', '@DEPFILE@',
  '-o', '@OUTPUT@',
  '@INPUT@',
]

# How the name of each action's output ends.
output_suffixes = {
  '--gen-op-verifier': 'OpVerifier.cpp.inc',
  '--gen-checker-decls': 'Checker.h.inc',
  '--gen-checker-defs': 'Checker.cpp.inc',
  '--gen-formulas': 'Formulas.h.inc',
  '--gen-docs': '.md',
}

# What the review copy has of each root.
verifier_actions = [
  '--gen-docs',
  '--gen-op-verifier',
  '--gen-checker-decls',
  '--gen-checker-defs',
]
review_actions = {
  'Spyre': verifier_actions + ['--gen-formulas'],
  'ThreeOp': verifier_actions,
}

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

review_copy_args = [review_copy, meson.project_source_root(), fresh_outputs]
run_target('regen', command: [python, review_copy_args])
test('review copy', python, args: [review_copy_args, '--check'])
