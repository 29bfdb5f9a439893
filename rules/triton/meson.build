rule_roots += {'Triton': files('Triton.td')}
review_actions += {'Triton': ['--gen-op-verifier', '--gen-attr-verifier']}

# The parts of Triton.td that are compiled apart.
triton_rules = {}
foreach part : ['Descriptors']
  triton_rules += {part: files(part + '.td')}
endforeach
