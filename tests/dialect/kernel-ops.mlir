// RUN: stickler-opt "%s" | stickler-opt | FileCheck "%s"
// RUN: stickler-opt "%s" --mlir-print-op-generic | stickler-opt | FileCheck "%s"

#id = affine_map<(d0, d1) -> (d0, d1)>
#box = affine_set<(d0, d1)[s0] : (d0 >= 0, s0 - 1 - d0 >= 0, d1 >= 0, 7 - d1 >= 0)>

// CHECK-LABEL: @tiles
// CHECK-SAME: (%[[V:.*]]: memref<9x9xf16>, %[[ROWS:.*]]: memref<4x4xi32>, %[[I:.*]]: index, %[[N:.*]]: index)
func.func @tiles(%v: memref<9x9xf16>, %rows: memref<4x4xi32>, %i: index, %n: index) {
  // CHECK: ktdp.construct_access_tile %[[V]][%[[I]] * 8, %[[I]] + symbol(%[[N]])] symbols(%[[N]]) {access_tile_order = #{{.*}}, access_tile_set = #{{.*}}} : memref<9x9xf16> -> !ktdp.access_tile<?x8xindex>
  %0 = ktdp.construct_access_tile %v[%i * 8, %i + symbol(%n)] symbols(%n) {access_tile_order = #id, access_tile_set = #box} : memref<9x9xf16> -> !ktdp.access_tile<?x8xindex>
  // CHECK: intermediate_variables(%[[R:.*]], %[[C:.*]]) %[[V]][ind(%[[ROWS]][%[[N]] + %[[R]], 0]), (%[[C]] mod 3)] symbols(%[[I]]) {{.*}} : memref<9x9xf16>, memref<4x4xi32> -> !ktdp.access_tile<?x8xindex>
  %1 = ktdp.construct_indirect_access_tile intermediate_variables(%r, %c) %v[ind(%rows[%n + %r, 0]), (%c mod 3)] symbols(%i) {variables_space_order = #id, variables_space_set = #box} : memref<9x9xf16>, memref<4x4xi32> -> !ktdp.access_tile<?x8xindex>
  // CHECK: ktdp.load %{{.*}} : <?x8xindex> -> tensor<?x8xf16>
  %2 = ktdp.load %0 : !ktdp.access_tile<?x8xindex> -> tensor<?x8xf16>
  // CHECK: ktdp.store %{{.*}}, %{{.*}} : tensor<?x8xf16>, <?x8xindex>
  ktdp.store %2, %1 : tensor<?x8xf16>, <?x8xindex>
  // CHECK: :2 = ktdp.get_compute_tile_id : index, index
  %x, %y = ktdp.get_compute_tile_id : index, index
  return
}

// CHECK-LABEL: @hints
tt.func @hints(%p: !tt.ptr<f16>, %s: i64) {
  // CHECK: tt.get_num_programs z : i32
  %n = tt.get_num_programs z : i32
  // CHECK: {padding = 2 : i32} : <f16>, <4x4xf16>
  %d = tt.make_tensor_descriptor %p, [%n, %n], [%s, %s] {padding = 2 : i32} : !tt.ptr<f16>, !tt.tensordesc<4x4xf16>
  // CHECK: cacheModifier = ca evictionPolicy = evict_last : !tt.tensordesc<4x4xf16> -> tensor<4x4xf16>
  %x = tt.descriptor_load %d[%n, %n] evictionPolicy = evict_last cacheModifier = ca : !tt.tensordesc<4x4xf16> -> tensor<4x4xf16>
  // CHECK: inputPrecision = tf32 : tensor<4x4xf16> * tensor<4x4xf16> -> tensor<4x4xf16>
  %y = tt.dot %x, %x, %x, inputPrecision = tf32 : tensor<4x4xf16> * tensor<4x4xf16> -> tensor<4x4xf16>
  // CHECK: allow_reorder : tensor<4x4xf16> -> tensor<16xf16>
  %z = tt.reshape %y allow_reorder : tensor<4x4xf16> -> tensor<16xf16>
  tt.return
}
