# The ODS files are MLIR's.
if has_mlir
  rule_roots += {'Linalg': files('Linalg.td')}
  review_actions += {'Linalg': ['--gen-op-verifier']}
  tested_roots += 'Linalg'
else
  kept_outputs += '--keep=LinalgOpVerifier.cpp.inc'
endif
