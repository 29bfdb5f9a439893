// RUN: stickler-opt "%s" -split-input-file -verify-diagnostics

// Generated from Spyre.td. Do not edit: change the rules and regenerate.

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
  // expected-error @below {{phys_op[0] must be 0 (identity), 1 (floordiv), 2 (mod) or 3 (splat), got -1}}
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
  // expected-error @below {{phys_arg[0] must be > 0 for a floordiv/mod/splat dim, got 0}}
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
  // expected-error @below {{logical dim 0 appears in 2 physical dims; a repeated logical dim is only valid as a stick split (exactly one floordiv entry and one mod entry) or a splat re-stick (exactly one identity entry and one splat entry), got 2 identity, 0 floordiv, 0 mod, 0 splat}}
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0, 0>, phys_op = array<i64: 0, 0>, phys_arg = array<i64: 0, 0>} : !tt.tensordesc<64xf16>
  tt.return
}

// -----

// This is accepted.
tt.func @layout(%desc: !tt.tensordesc<64xf16>) {
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0, 0>, phys_op = array<i64: 0, 3>, phys_arg = array<i64: 0, 1>} : !tt.tensordesc<64xf16>
  tt.return
}

// -----

// OneStickDim rejects this.
tt.func @layout(%desc: !tt.tensordesc<64x64xf16>) {
  // expected-error @below {{a layout has at most one stick dim (a mod or splat entry), got 2}}
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0, 1>, phys_op = array<i64: 2, 2>, phys_arg = array<i64: 1, 1>} : !tt.tensordesc<64x64xf16>
  tt.return
}

// -----

// This is accepted.
tt.func @layout(%desc: !tt.tensordesc<64x64xf16>) {
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0, 1>, phys_op = array<i64: 0, 2>, phys_arg = array<i64: 1, 1>} : !tt.tensordesc<64x64xf16>
  tt.return
}

// -----

// StickDimLast rejects this.
tt.func @layout(%desc: !tt.tensordesc<64xf16>) {
  // expected-error @below {{the stick dim must be the last physical dim, got it at phys dim 0 of 2}}
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0, 0>, phys_op = array<i64: 2, 1>, phys_arg = array<i64: 1, 1>} : !tt.tensordesc<64xf16>
  tt.return
}

// -----

// This is accepted.
tt.func @layout(%desc: !tt.tensordesc<64xf16>) {
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0, 0>, phys_op = array<i64: 0, 3>, phys_arg = array<i64: 1, 1>} : !tt.tensordesc<64xf16>
  tt.return
}

// -----

// EqualWidths rejects this.
tt.func @layout(%desc: !tt.tensordesc<64xf16>) {
  // expected-error @below {{logical dim 0 is split with floordiv 1 but mod 2; the two must be the same stick width}}
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 1, 2>} : !tt.tensordesc<64xf16>
  tt.return
}

// -----

// This is accepted.
tt.func @layout(%desc: !tt.tensordesc<64xf16>) {
  tt.spyre_tensor_layout %desc {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 1, 1>} : !tt.tensordesc<64xf16>
  tt.return
}
