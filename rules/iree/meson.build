rule_roots += {'Iree': files('Iree.td')}

review_actions += {
  'Iree': [
    '--gen-op-verifier',
    '--gen-attr-verifier',
    '--gen-checker-decls',
    '--gen-checker-defs',
    '--gen-formulas',
  ],
}
example_formats += {'Iree': ['markdown']}
tested_roots += 'Iree'
