rule_roots += {'Tiling': files('Tiling.td')}

review_actions += {
  'Tiling': ['--gen-checker-decls', '--gen-checker-defs', '--gen-formulas'],
}
