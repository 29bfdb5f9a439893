rule_roots += {
  'Spyre': files('Spyre.td'),
  'ThreeOp': files('ThreeOp.td'),
  'Scheduler': files('Scheduler.td'),
}

# What the dialects and the passes are built from.
spyre_rules = {
  'Spyre': rule_roots['Spyre'],
  'ThreeOp': files('ThreeOpTools.td'),
}[get_option('spyre_rules')]

verifier_actions = [
  '--gen-op-verifier',
  '--gen-checker-decls',
  '--gen-checker-defs',
  '--gen-python',
]
review_actions += {
  'Spyre': verifier_actions + ['--gen-formulas'],
  'ThreeOp': verifier_actions,
  'Scheduler': ['--gen-checker-decls', '--gen-checker-defs'],
}
example_formats += {'Spyre': ['markdown', 'lit'], 'ThreeOp': ['markdown', 'lit']}
tested_roots += 'Spyre'
