rule_roots += {'Triton': files('Triton.td')}
review_actions += {
  'Triton': [
    '--gen-op-verifier',
    '--gen-attr-verifier',
    '--gen-checker-decls',
    '--gen-checker-defs',
    '--gen-formulas',
  ],
}
example_formats += {'Triton': ['markdown']}
tested_roots += 'Triton'

# The parts of Triton.td that are compiled apart.
triton_rules = {}
foreach part : ['Descriptors', 'Im2Col', 'Layouts', 'Pointers', 'Upstream']
  triton_rules += {part: files(part + '.td')}
endforeach
