// RUN: stickler-opt "%s" --split-input-file --verify-diagnostics

// Each carrier runs the generated rules.

tt.func @f(%d: !tt.tensordesc<128xf16>) {
  // expected-error @below {{'tt.spyre_tensor_layout' op logical dim 0 is split with floordiv 64 but mod 32; the two must be the same stick width}}
  tt.spyre_tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 32>} : <128xf16>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<128xf16>) {
  // expected-error @below {{tts.tensor_layout: logical dim 0 is split with floordiv 64 but mod 32; the two must be the same stick width}}
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 32>} : <128xf16>
  tt.return
}

// -----

func.func @f(%p: index) {
  // expected-error @below {{tts.tensor_layout: phys_src[0] must be in [0, 1), got 1}}
  %0 = ktdp.construct_memory_view %p, sizes: [8], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 1>, phys_op = array<i64: 0>, phys_arg = array<i64: 0>}} : memref<8xf16>
  return
}

// -----

// The form of the attribute.

// expected-error @below {{attribute 'tts.layout' is not one the tts dialect defines}}
module attributes {tts.layout} {}

// -----

// expected-error @below {{'tts.tensor_layout' is only meaningful on a ktdp.construct_memory_view, which this op is not}}
module attributes {tts.tensor_layout} {}

// -----

// expected-error @below {{'tts.tensor_layout' is only meaningful on a ktdp.construct_memory_view}}
func.func private @f(index {tts.tensor_layout})

// -----

// expected-error @below {{'tts.tensor_layout' is only meaningful on a ktdp.construct_memory_view}}
func.func private @f() -> (index {tts.tensor_layout})

// -----

func.func @f(%p: index) {
  // expected-error @below {{tts.tensor_layout: must be a dictionary of phys_src, phys_op and phys_arg}}
  %0 = ktdp.construct_memory_view %p, sizes: [8], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = []} : memref<8xf16>
  return
}

// -----

func.func @f(%p: index) {
  // expected-error @below {{tts.tensor_layout: missing 'phys_src' entry}}
  %0 = ktdp.construct_memory_view %p, sizes: [8], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_op = 0}} : memref<8xf16>
  return
}

// -----

func.func @f(%p: index) {
  // expected-error @below {{tts.tensor_layout: 'phys_src' must be a dense i64 array}}
  %0 = ktdp.construct_memory_view %p, sizes: [8], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i32: 0>}} : memref<8xf16>
  return
}

// -----

func.func @f(%p: index) {
  // expected-error @below {{tts.tensor_layout: expected exactly the entries phys_src, phys_op and phys_arg, got 5 entries}}
  %0 = ktdp.construct_memory_view %p, sizes: [8], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0>, phys_op = array<i64: 0>, phys_arg = array<i64: 0>, a, b}} : memref<8xf16>
  return
}

// -----

func.func @f(%p: index) {
  // expected-error @below {{requires one result}}
  "ktdp.construct_memory_view"(%p) {tts.tensor_layout = {phys_src = array<i64: 0>, phys_op = array<i64: 0>, phys_arg = array<i64: 0>}} : (index) -> ()
  return
}
