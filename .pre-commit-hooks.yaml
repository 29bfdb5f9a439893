# Hooks for pre-commit. Each runs the installed `stickler` on the root rule file
# that its `args` name, whenever a TableGen file changes.
- id: stickler-lint
  name: stickler lint
  description: Finds dead rules, empty rule sets and faults.
  entry: stickler lint
  language: system
  files: \.td$
  pass_filenames: false
- id: stickler-prove
  name: stickler prove
  description: Proves the properties of a rule file.
  entry: stickler prove
  language: system
  files: \.td$
  pass_filenames: false
