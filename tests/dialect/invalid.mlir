// RUN: stickler-opt "%s" --split-input-file --verify-diagnostics

// expected-error @below {{tensor descriptors must not wrap tensor types}}
tt.func private @f(!tt.tensordesc<tensor<4xf16, "layout">>)

// -----

// expected-error @below {{expected static shape}}
tt.func private @f(!tt.tensordesc<?xf16>)

// -----

// expected-error @below {{pointer types cannot point to ranked tensor types}}
tt.func private @f(!tt.ptr<tensor<4xf16>>)

// -----

tt.func @f(%n: i32) -> f32 {
  // expected-error @below {{returns ('i32'), but @f has the results ('f32')}}
  tt.return %n : i32
}

// -----

tt.func @f() {
  // expected-error @below {{calls @g, which is not a tt.func}}
  tt.call @g() : () -> ()
  tt.return
}

// -----

tt.func @f(%n: i32) {
  // expected-error @below {{has the type '() -> ()', but @f has the type '(i32) -> ()'}}
  tt.call @f() : () -> ()
  tt.return
}

// -----

func.func @f(%p: index) {
  // expected-error @below {{expected 1 size values, got 2}}
  %0 = ktdp.construct_memory_view %p, sizes: [8, 8], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0)>, memory_space = #ktdp.memory_space<global>} : memref<8xf16>
  return
}

// -----

func.func @f(%p: index) {
  // expected-error @below {{expected 1 stride values, got 0}}
  %0 = ktdp.construct_memory_view %p, sizes: [8], strides: [] {coordinate_set = affine_set<(d0) : (d0 >= 0)>, memory_space = #ktdp.memory_space<global>} : memref<8xf16>
  return
}

// -----

func.func @f(%p: index) {
  // expected-error @below {{global memory does not belong to one core}}
  %0 = ktdp.construct_memory_view %p, sizes: [8], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0)>, memory_space = #ktdp.memory_space<global, ct_id = 0>} : memref<8xf16>
  return
}
