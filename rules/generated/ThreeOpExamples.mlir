// RUN: stickler-opt "%s" -split-input-file -verify-diagnostics

// Generated from ThreeOp.td. Do not edit: change the rules and regenerate.

// -----

// ParallelArrays rejects this.
tt.func @layout(%desc: !tt.tensordesc<f16>) {
  // expected-error @below {{phys_src, phys_op and phys_arg must have the same number of entries, got 0, 0 and 1}}
  tt.spyre_tensor_layout %desc {phys_src = array<i64>, phys_op = array<i64>, phys_arg = array<i64: 0>} : !tt.tensordesc<f16>
  tt.return
}

// -----

// This is accepted.
tt.func @layout(%desc: !tt.tensordesc<64xf16>) {
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0>, phys_op = array<i64: 0>, phys_arg = array<i64: 0>} : !tt.tensordesc<64xf16>
  tt.return
}

// -----

// NotEmpty rejects this.
tt.func @layout(%desc: !tt.tensordesc<f16>) {
  // expected-error @below {{must describe at least one physical dim}}
  tt.spyre_tensor_layout %desc {phys_src = array<i64>, phys_op = array<i64>, phys_arg = array<i64>} : !tt.tensordesc<f16>
  tt.return
}

// -----

// This is accepted.
tt.func @layout(%desc: !tt.tensordesc<64xf16>) {
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0>, phys_op = array<i64: 0>, phys_arg = array<i64: 0>} : !tt.tensordesc<64xf16>
  tt.return
}

// -----

// SourceInRange rejects this.
tt.func @layout(%desc: !tt.tensordesc<f16>) {
  // expected-error @below {{phys_src[0] must be in [0, 0), got 0}}
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0>, phys_op = array<i64: 0>, phys_arg = array<i64: 0>} : !tt.tensordesc<f16>
  tt.return
}

// -----

// This is accepted.
tt.func @layout(%desc: !tt.tensordesc<64xf16>) {
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0>, phys_op = array<i64: 0>, phys_arg = array<i64: 0>} : !tt.tensordesc<64xf16>
  tt.return
}

// -----

// KnownOp rejects this.
tt.func @layout(%desc: !tt.tensordesc<64xf16>) {
  // expected-error @below {{phys_op[0] must be 0 (identity), 1 (floordiv) or 2 (mod), got -1}}
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0>, phys_op = array<i64: -1>, phys_arg = array<i64: 0>} : !tt.tensordesc<64xf16>
  tt.return
}

// -----

// This is accepted.
tt.func @layout(%desc: !tt.tensordesc<64xf16>) {
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0>, phys_op = array<i64: 0>, phys_arg = array<i64: 0>} : !tt.tensordesc<64xf16>
  tt.return
}

// -----

// PositiveArg rejects this.
tt.func @layout(%desc: !tt.tensordesc<64xf16>) {
  // expected-error @below {{phys_arg[0] must be > 0 for a floordiv/mod dim, got 0}}
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0>, phys_op = array<i64: 1>, phys_arg = array<i64: 0>} : !tt.tensordesc<64xf16>
  tt.return
}

// -----

// This is accepted.
tt.func @layout(%desc: !tt.tensordesc<64xf16>) {
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0>, phys_op = array<i64: 0>, phys_arg = array<i64: 0>} : !tt.tensordesc<64xf16>
  tt.return
}

// -----

// RepeatedDim rejects this.
tt.func @layout(%desc: !tt.tensordesc<64xf16>) {
  // expected-error @below {{logical dim 0 appears in 2 physical dims; a repeated logical dim is only valid as a stick split (exactly one floordiv entry and one mod entry), got 2 identity, 0 floordiv, 0 mod}}
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0, 0>, phys_op = array<i64: 0, 0>, phys_arg = array<i64: 0, 0>} : !tt.tensordesc<64xf16>
  tt.return
}

// -----

// This is accepted.
tt.func @layout(%desc: !tt.tensordesc<64x64xf16>) {
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0, 1>, phys_op = array<i64: 0, 0>, phys_arg = array<i64: 0, 0>} : !tt.tensordesc<64x64xf16>
  tt.return
}
