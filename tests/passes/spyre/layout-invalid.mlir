// RUN: stickler-opt "%s" --rewrite-descriptor-layout-generic --split-input-file --verify-diagnostics

func.func @f(%p: index) {
  // expected-error @below {{make coordinate_set the box}}
  %v = ktdp.construct_memory_view %p, sizes: [64], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 31 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>}} : memref<64xf32>
  return
}

// -----

func.func @f(%p: index) {
  // expected-error @below {{the sizes of this view are not those of its type}}
  %v = ktdp.construct_memory_view %p, sizes: [64], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 63 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>}} : memref<32xf32>
  return
}

// -----

func.func @f(%p: index) {
  %v = ktdp.construct_memory_view %p, sizes: [64], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 63 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>}} : memref<64xf32>
  // expected-error @below {{only an access tile can take a view with a layout}}
  %d = memref.cast %v : memref<64xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%p: index) {
  %v = ktdp.construct_memory_view %p, sizes: [64], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 63 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>}} : memref<64xf32>
  // expected-error @below {{must be the box of the tile's shape}}
  %t = ktdp.construct_access_tile %v[0] {access_tile_order = affine_map<(d0) -> (d0)>, access_tile_set = affine_set<(d0) : (d0 >= 0, 15 - d0 >= 0)>} : memref<64xf32> -> !ktdp.access_tile<32xindex>
  return
}

// -----

func.func @f(%p: index) {
  %v = ktdp.construct_memory_view %p, sizes: [64], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 63 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>}} : memref<64xf32>
  // expected-error @below {{needs the identity order}}
  %t = ktdp.construct_access_tile %v[0] {access_tile_order = affine_map<(d0) -> (31 - d0)>, access_tile_set = affine_set<(d0) : (d0 >= 0, 31 - d0 >= 0)>} : memref<64xf32> -> !ktdp.access_tile<32xindex>
  return
}

// -----

func.func @f(%p: index) {
  %v = ktdp.construct_memory_view %p, sizes: [64], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 63 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>}} : memref<64xf32>
  // expected-error @below {{needs a static shape}}
  %t = ktdp.construct_access_tile %v[0] {access_tile_order = affine_map<(d0) -> (d0)>, access_tile_set = affine_set<(d0) : (d0 >= 0, 31 - d0 >= 0)>} : memref<64xf32> -> !ktdp.access_tile<?xindex>
  return
}

// -----

func.func @f(%p: index) {
  %v = ktdp.construct_memory_view %p, sizes: [64], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 63 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>}} : memref<64xf32>
  // expected-error @below {{needs the rank of its view}}
  %t = ktdp.construct_access_tile %v[0, 0] {access_tile_order = affine_map<(d0, d1) -> (d0, d1)>, access_tile_set = affine_set<(d0, d1) : (d0 >= 0, 0 - d0 >= 0, d1 >= 0, 31 - d1 >= 0)>} : memref<64xf32> -> !ktdp.access_tile<1x32xindex>
  return
}

// -----

func.func @f(%p: index) {
  %v = ktdp.construct_memory_view %p, sizes: [64], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 63 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>}} : memref<64xf32>
  // expected-error @below {{a block of 32 that starts at 33 overhangs dim 0, of extent 64}}
  %t = ktdp.construct_access_tile %v[33] {access_tile_order = affine_map<(d0) -> (d0)>, access_tile_set = affine_set<(d0) : (d0 >= 0, 31 - d0 >= 0)>} : memref<64xf32> -> !ktdp.access_tile<32xindex>
  return
}

// -----

func.func private @g(!ktdp.access_tile<32xindex>)
func.func @f(%p: index) {
  %v = ktdp.construct_memory_view %p, sizes: [64], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 63 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>}} : memref<64xf32>
  %t = ktdp.construct_access_tile %v[0] {access_tile_order = affine_map<(d0) -> (d0)>, access_tile_set = affine_set<(d0) : (d0 >= 0, 31 - d0 >= 0)>} : memref<64xf32> -> !ktdp.access_tile<32xindex>
  // expected-error @below {{only ktdp.load and ktdp.store can take a tile}}
  call @g(%t) : (!ktdp.access_tile<32xindex>) -> ()
  return
}

// -----

%p = arith.constant 0 : index
// expected-error @below {{must be inside a function}}
%v = ktdp.construct_memory_view %p, sizes: [64], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 63 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>}} : memref<64xf32>
