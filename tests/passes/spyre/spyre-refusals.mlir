// RUN: stickler-opt "%s" --split-input-file --verify-diagnostics --spyre-physicalize

tt.func @f(%p: !tt.ptr<f16>, %n: i32, %s: i64, %x: tensor<4xf16>) {
  %d = tt.make_tensor_descriptor %p, [%n], [%s] : <f16>, <4xf16>
  // expected-error @below {{KTDP has no atomic reduction}}
  tt.descriptor_reduce add, %d[%n], %x : !tt.tensordesc<4xf16>, tensor<4xf16>
  tt.return
}

// -----

#b = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4} {
tt.func @f(%x: f32) {
  // expected-error @below {{for Spyre, which has no GPU layouts}}
  %0 = tt.splat %x : f32 -> tensor<4xf32, #b>
  tt.return
}
}

// -----

tt.func @f(%p: !tt.ptr<f16>, %n: i32, %s: i64) {
  // expected-note @below {{it may reach this tensor}}
  %d = tt.make_tensor_descriptor %p, [%n], [%s] : <f16>, <4xf16>
  tts.tensor_layout %d {phys_src = array<i64: 0>, phys_op = array<i64: 0>, phys_arg = array<i64: 0>} : !tt.tensordesc<4xf16>
  // expected-error @below {{an access through a pointer cannot follow a Spyre layout}}
  %0 = tt.load %p : !tt.ptr<f16>
  tt.return
}
