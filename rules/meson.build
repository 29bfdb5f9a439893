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
  '--gen-docs': '.md',
}

# These are for the review copy. Each dialect generates what it compiles into
# its own folder, which keeps one dialect's code off another's include path.
fresh_outputs = []
foreach name, root : rule_roots
  foreach action, suffix : output_suffixes
    fresh_outputs += custom_target(
      input: root,
      output: name + suffix,
      depfile: name + suffix + '.d',
      command: [generate, action],
    )
  endforeach
endforeach

review_copy_args = [review_copy, meson.project_source_root(), fresh_outputs]
run_target('regen', command: [python, review_copy_args])
test('review copy', python, args: [review_copy_args, '--check'])
