// RUN: stickler-opt "%s" --spyre-physicalize="strict assume-inside" --split-input-file --verify-diagnostics

tt.func @argument(%p: !tt.ptr<f32>, %d: !tt.tensordesc<64xf32>) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 64 : i32
  %one = arith.constant 1 : i64
  // expected-error @below {{the descriptor must come straight from tt.make_tensor_descriptor}}
  %x = tt.descriptor_load %d[%zero] : !tt.tensordesc<64xf32> -> tensor<64xf32>
  tt.return
}

// -----

tt.func @marked_argument(%p: !tt.ptr<f32>, %d: !tt.tensordesc<64xf32>) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 64 : i32
  %one = arith.constant 1 : i64
  // expected-error @below {{does not annotate a lowered tensor descriptor}}
  tts.tensor_layout %d {phys_src = array<i64: 0>, phys_op = array<i64: 0>, phys_arg = array<i64: 0>} : <64xf32>
  tt.return
}

// -----

tt.func @marked_twice(%p: !tt.ptr<f32>) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 64 : i32
  %one = arith.constant 1 : i64
  // expected-note @below {{the op both resolve to is here}}
  %d = tt.make_tensor_descriptor %p, [%n], [%one] : <f32>, <64xf32>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>} : <64xf32>
  // expected-error @below {{second tts.tensor_layout resolving to the same op}}
  tts.tensor_layout %d {phys_src = array<i64: 0>, phys_op = array<i64: 0>, phys_arg = array<i64: 0>} : <64xf32>
  tt.return
}

// -----

tt.func @computed_rows(%p: !tt.ptr<f32>, %q: !tt.ptr<i32>) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 8 : i32
  %one = arith.constant 1 : i64
  %rows = tt.make_tensor_descriptor %q, [%n], [%one] : <i32>, <4xi32>
  %table = tt.make_tensor_descriptor %p, [%n, %n], [%one, %one] : <f32>, <1x8xf32>
  %r = tt.descriptor_load %rows[%zero] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  %s = arith.addi %r, %r : tensor<4xi32>
  // expected-error @below {{the x offsets must come straight from a tt.descriptor_load}}
  %g = tt.descriptor_gather %table[%s, %zero] : (!tt.tensordesc<1x8xf32>, tensor<4xi32>, i32) -> tensor<4x8xf32>
  tt.return
}

// -----

tt.func @overwritten_rows(%p: !tt.ptr<f32>, %q: !tt.ptr<i32>) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 8 : i32
  %one = arith.constant 1 : i64
  %rows = tt.make_tensor_descriptor %q, [%n], [%one] : <i32>, <4xi32>
  %table = tt.make_tensor_descriptor %p, [%n, %n], [%one, %one] : <f32>, <1x8xf32>
  %r = tt.descriptor_load %rows[%zero] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  %s = arith.addi %r, %r : tensor<4xi32>
  // expected-note @below {{the write is here}}
  tt.descriptor_store %rows[%zero], %s : !tt.tensordesc<4xi32>, tensor<4xi32>
  // expected-error @below {{the x offsets may be overwritten after they are loaded}}
  %g = tt.descriptor_gather %table[%r, %zero] : (!tt.tensordesc<1x8xf32>, tensor<4xi32>, i32) -> tensor<4x8xf32>
  tt.return
}

// -----

// An access that a condition keeps inside is accepted.
tt.func @guarded(%p: !tt.ptr<f32>) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 100 : i32
  %one = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%n], [%one] : <f32>, <64xf32>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>} : <64xf32>
  %step = arith.constant 64 : i32
  scf.for %i = %zero to %n step %step : i32 {
    %fits = arith.cmpi eq, %i, %zero : i32
    scf.if %fits {
      %x = tt.descriptor_load %d[%i] : !tt.tensordesc<64xf32> -> tensor<64xf32>
    }
  }
  tt.return
}

// -----

tt.func private @clear(!tt.ptr<i32>)

tt.func @rows_overwritten_unseen(%p: !tt.ptr<f32>, %q: !tt.ptr<i32>, %n: i32, %one: i64, %c: i1) {
  %rows = tt.make_tensor_descriptor %q, [%n], [%one] : <i32>, <4xi32>
  %table = tt.make_tensor_descriptor %p, [%n, %n], [%one, %one] : <f32>, <1x8xf32>
  %r = tt.descriptor_load %rows[%n] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  // expected-note @below {{the write is here}}
  tt.call @clear(%q) : (!tt.ptr<i32>) -> ()
  // expected-error @below {{the x offsets may be overwritten}}
  %g = tt.descriptor_gather %table[%r, %n] : (!tt.tensordesc<1x8xf32>, tensor<4xi32>, i32) -> tensor<4x8xf32>

  %other = arith.select %c, %q, %q : !tt.ptr<i32>
  %alias = tt.make_tensor_descriptor %other, [%n], [%one] : <i32>, <4xi32>
  %s = tt.descriptor_load %rows[%n] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  // expected-note @below {{the write is here}}
  tt.descriptor_store %alias[%n], %r : !tt.tensordesc<4xi32>, tensor<4xi32>
  // expected-error @below {{the x offsets may be overwritten}}
  %h = tt.descriptor_gather %table[%s, %n] : (!tt.tensordesc<1x8xf32>, tensor<4xi32>, i32) -> tensor<4x8xf32>

  // A write late in a loop comes before the next iteration's gather.
  %t = tt.descriptor_load %rows[%n] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  scf.for %i = %n to %n step %n : i32 {
    // expected-error @below {{the x offsets may be overwritten}}
    %k = tt.descriptor_gather %table[%t, %n] : (!tt.tensordesc<1x8xf32>, tensor<4xi32>, i32) -> tensor<4x8xf32>
    // expected-note @below {{the write is here}}
    tt.descriptor_store %rows[%n], %r : !tt.tensordesc<4xi32>, tensor<4xi32>
  }

  // Neither a write to another argument nor a later one matters.
  %u = tt.descriptor_load %rows[%n] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  tt.descriptor_scatter %table[%u, %n], %g : !tt.tensordesc<1x8xf32>, tensor<4xi32>, i32, tensor<4x8xf32>
  %l = tt.descriptor_gather %table[%u, %n] : (!tt.tensordesc<1x8xf32>, tensor<4xi32>, i32) -> tensor<4x8xf32>
  tt.descriptor_store %rows[%n], %r : !tt.tensordesc<4xi32>, tensor<4xi32>
  tt.return
}

// -----

tt.func @unknown_function(%x: f32) -> f32 {
  // expected-error @below {{the function '__nv_j0f' is not supported}}
  %y = tt.extern_elementwise %x {libname = "", libpath = "", pure = true, symbol = "__nv_j0f"} : (f32) -> f32
  // expected-error @below {{the function '__nv_powf' does not have these types}}
  %z = tt.extern_elementwise %y {libname = "", libpath = "", pure = true, symbol = "__nv_powf"} : (f32) -> f32
  tt.return %z : f32
}

// -----

tt.func @pointers(%p: !tt.ptr<!tt.ptr<f16>>) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 64 : i32
  %one = arith.constant 1 : i64
  // expected-error @below {{a view of memory cannot hold '!tt.ptr<f16>'}}
  %d = tt.make_tensor_descriptor %p, [%n], [%one] : <!tt.ptr<f16>>, <64x!tt.ptr<f16>>
  %x = tt.descriptor_load %d[%zero] : !tt.tensordesc<64x!tt.ptr<f16>> -> tensor<64x!tt.ptr<f16>>
  tt.return
}
