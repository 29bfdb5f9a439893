// RUN: stickler-opt "%s" --split-input-file --verify-diagnostics

func.func @f(%p: !tt.ptr<f32>, %n: i32, %s: i64) {
  // expected-error @below {{needs 2 sizes and 2 strides}}
  %0 = tt.make_tensor_descriptor %p, [%n], [%s] : <f32>, <2x3xf32>
  return
}

// -----

func.func @f(%d: !tt.tensordesc<2x3xf32>, %n: i32, %rows: tensor<4xi32>) {
  // expected-error @below {{needs 2 indices, got 1}}
  %0 = tt.descriptor_load %d[%n] : !tt.tensordesc<2x3xf32> -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%d: !tt.tensordesc<2x3xf32>, %n: i32, %rows: tensor<4xi32>) {
  // expected-error @below {{element types must match}}
  %0 = tt.descriptor_load %d[%n, %n] : !tt.tensordesc<2x3xf32> -> tensor<2x3xi32>
  return
}

// -----

func.func @f(%d: !tt.tensordesc<2x3xf32>, %n: i32, %rows: tensor<4xi32>) {
  // expected-error @below {{same number of elements}}
  %0 = tt.descriptor_load %d[%n, %n] : !tt.tensordesc<2x3xf32> -> tensor<5xf32>
  return
}

// -----

func.func @f(%d: !tt.tensordesc<2x3xf32>, %n: i32, %rows: tensor<4xi32>) {
  // expected-error @below {{must have exactly 1 row}}
  %0 = tt.descriptor_gather %d[%rows, %n] : (!tt.tensordesc<2x3xf32>, tensor<4xi32>, i32) -> tensor<4x3xf32>
  return
}

// -----

func.func @f(%x: tensor<2x3xf32>) {
  // expected-error @below {{cannot multiply}}
  %0 = tt.dot %x, %x, %x : tensor<2x3xf32> * tensor<2x3xf32> -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%x: tensor<2x3xf32>) {
  // expected-error @below {{order must be a permutation}}
  %0 = tt.trans %x {order = array<i32: 1, -1>} : tensor<2x3xf32> -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%x: tensor<2x3xf32>) {
  // expected-error @below {{gives 'tensor<3x2xf32>'}}
  %0 = tt.trans %x {order = array<i32: 1, 0>} : tensor<2x3xf32> -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%x: tensor<2x3xf32>) {
  // expected-error @below {{has no axis -1}}
  %0 = tt.expand_dims %x {axis = -1 : i32} : tensor<2x3xf32> -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%x: tensor<2x3xf32>) {
  // expected-error @below {{Broadcast requires the source dimension to be 1}}
  %0 = tt.broadcast %x : tensor<2x3xf32> -> tensor<4x3xf32>
  return
}

// -----

func.func @f(%x: tensor<2x3xf32>) {
  // expected-error @below {{number of src and dst elements}}
  %0 = tt.reshape %x : tensor<2x3xf32> -> tensor<5xf32>
  return
}

// -----

func.func @f(%x: tensor<2x3xf32>) {
  // expected-error @below {{needs a region that takes}}
  %0 = "tt.reduce"(%x) <{axis = 0 : i32}> ({ ^bb0(%a: f32): tt.reduce.return %a : f32 }) : (tensor<2x3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%t: !ktdp.access_tile<4xindex>) {
  // expected-error @below {{data tile shape must match access tile shape}}
  %0 = ktdp.load %t : <4xindex> -> tensor<5xf32>
  return
}

// -----

func.func @f(%v: memref<8xf32>) {
  // expected-error @below {{needs a subscript for each of the tile's 1 dims}}
  %t = ktdp.construct_access_tile %v[0, 0] {access_tile_order = affine_map<(d0) -> (d0)>, access_tile_set = affine_set<(d0) : (d0 >= 0, 3 - d0 >= 0)>} : memref<8xf32> -> !ktdp.access_tile<4xindex>
  return
}

// -----

func.func @f(%v: memref<8xf32>) {
  // expected-error @below {{needs a subscript for each of the base's 1 dims}}
  %t = ktdp.construct_indirect_access_tile intermediate_variables(%i) %v[(%i), (%i)] {variables_space_order = affine_map<(d0) -> (d0)>, variables_space_set = affine_set<(d0) : (d0 >= 0, 3 - d0 >= 0)>} : memref<8xf32> -> !ktdp.access_tile<4xindex>
  return
}

// -----

// The counts are compared exactly, even where 64 bits cannot hold them.
!huge = tensor<4294967296x4294967296xf32>
func.func @f(%x: !huge) {
  %0 = tt.reshape %x : !huge -> tensor<2147483648x8589934592xf32>
  // expected-error @below {{number of src and dst elements}}
  %1 = tt.reshape %x : !huge -> tensor<4294967296x8589934592xf32>
  return
}
