// RUN: stickler-opt --iree-codegen-materialize-device-encoding %s | FileCheck %s

#rows = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {
  innerDimsPos = [0, 1], innerTileSizes = [4, 4], outerDimsPerm = [0, 1]}}>
#columns = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {
  innerDimsPos = [1, 0], innerTileSizes = [4, 4], outerDimsPerm = [1, 0]}}>
#stores_rows = #hal.executable.target<"a", "b", {iree.encoding.resolver = #rows}>
#lhs = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32]>
#matmul = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>,
                   affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]}
#elementwise = {
  indexing_maps = [affine_map<(m, n) -> (m, n)>],
  iterator_types = ["parallel", "parallel"]}

// linalg.mmt4d takes neither indices nor vectors.
// CHECK-LABEL: @matmul_of_indices
// CHECK: linalg.generic {{.*}} outs(%{{.*}} : tensor<1x1x4x4xindex>)
func.func @matmul_of_indices(%a: tensor<4x4xindex, #rows>, %b: tensor<4x4xindex, #columns>) -> tensor<4x4xindex, #rows> {
  %0 = linalg.generic #matmul ins(%a, %b : tensor<4x4xindex, #rows>, tensor<4x4xindex, #columns>) outs(%a : tensor<4x4xindex, #rows>) {
  ^bb0(%x: index, %y: index, %sum: index):
    %1 = arith.muli %x, %y : index
    %2 = arith.addi %1, %sum : index
    linalg.yield %2 : index
  } -> tensor<4x4xindex, #rows>
  return %0 : tensor<4x4xindex, #rows>
}

// CHECK-LABEL: @matmul_of_vectors
// CHECK: linalg.generic {{.*}} outs(%{{.*}} : tensor<1x1x4x4xvector<2xf32>>)
!rows = tensor<4x4xvector<2xf32>, #rows>
!columns = tensor<4x4xvector<2xf32>, #columns>
func.func @matmul_of_vectors(%a: !rows, %b: !columns) -> !rows {
  %0 = linalg.generic #matmul ins(%a, %b : !rows, !columns) outs(%a : !rows) {
  ^bb0(%x: vector<2xf32>, %y: vector<2xf32>, %sum: vector<2xf32>):
    %1 = arith.mulf %x, %y : vector<2xf32>
    %2 = arith.addf %1, %sum : vector<2xf32>
    linalg.yield %2 : vector<2xf32>
  } -> !rows
  return %0 : !rows
}

// Zero times zero is zero under any flags, so nothing is cleared.
// CHECK-LABEL: @fast_square
// CHECK: arith.mulf
// CHECK-NOT: arith.select
func.func @fast_square(%a: tensor<5x7xf32, #rows>) -> tensor<5x7xf32, #rows> {
  %0 = linalg.generic #elementwise outs(%a : tensor<5x7xf32, #rows>) {
  ^bb0(%x: f32):
    %1 = arith.mulf %x, %x fastmath<fast> : f32
    linalg.yield %1 : f32
  } -> tensor<5x7xf32, #rows>
  return %0 : tensor<5x7xf32, #rows>
}

// Both of these divide by an element, and padding is zero.
// CHECK-LABEL: @hidden_divisions
// CHECK: scf.if
// CHECK-NEXT: math.ipowi
// CHECK: scf.if
// CHECK-NEXT: affine.delinearize_index
func.func @hidden_divisions(%a: tensor<5x7xi32, #rows>, %b: tensor<5x7xindex, #rows>, %n: i32)
    -> (tensor<5x7xi32, #rows>, tensor<5x7xindex, #rows>) {
  %0 = linalg.generic #elementwise outs(%a : tensor<5x7xi32, #rows>) {
  ^bb0(%x: i32):
    %2 = math.ipowi %x, %n : i32
    linalg.yield %2 : i32
  } -> tensor<5x7xi32, #rows>
  %1 = linalg.generic #elementwise outs(%b : tensor<5x7xindex, #rows>) {
  ^bb0(%x: index):
    %2:2 = affine.delinearize_index %x into (%x) : index, index
    linalg.yield %2#0 : index
  } -> tensor<5x7xindex, #rows>
  return %0, %1 : tensor<5x7xi32, #rows>, tensor<5x7xindex, #rows>
}

// CHECK-LABEL: @use_above_definition
// CHECK: return %[[PACKED:.*]] : tensor<2x2x4x4xf32>
// CHECK: %[[PACKED]] = linalg.pack
func.func @use_above_definition(%a: tensor<5x7xf32>) -> tensor<5x7xf32, #rows> {
  cf.br ^define
^use:
  return %0 : tensor<5x7xf32, #rows>
^define:
  %0 = iree_encoding.set_encoding %a : tensor<5x7xf32> -> tensor<5x7xf32, #rows>
  cf.br ^use
}

// CHECK-LABEL: @scalar(tensor<f32>, tensor<2x2x4x4xf32>)
func.func private @scalar(tensor<f32, #lhs>, tensor<5x7xf32, #lhs>)
    attributes {hal.executable.target = #stores_rows}

// The size is that of the materialized type, even if the target completes it.
// CHECK-LABEL: @size_of_open_layout(%{{.*}}: tensor<2x2x4x4xf32>)
// CHECK-NEXT: arith.constant 256 : index
!open = tensor<5x7xf32, #iree_encoding.layout<[#iree_cpu.cpu_encoding_resolver<>]>>
func.func @size_of_open_layout(%a: !open) -> index
    attributes {hal.executable.target = #stores_rows} {
  %0 = iree_encoding.sizeof !open : index
  return %0 : index
}

// CHECK-LABEL: @no_elements
// CHECK-NOT: tensor.extract_slice
// CHECK: return %{{.*}} : tensor<5x0xf32>
func.func @no_elements(%a: tensor<5x0xf32, #rows>, %b: tensor<5x0xf32>) -> tensor<5x0xf32> {
  %0 = linalg.exp ins(%a : tensor<5x0xf32, #rows>) outs(%b : tensor<5x0xf32>) -> tensor<5x0xf32>
  return %0 : tensor<5x0xf32>
}

// CHECK-LABEL: @outer(%{{.*}}: tensor<5x7xf32>)
// CHECK: call @callee(%{{.*}}) : (tensor<2x2x4x4xf32>)
func.func @outer(%a: tensor<5x7xf32, #lhs>) {
  builtin.module attributes {hal.executable.target = #stores_rows} {
    func.func private @callee(tensor<5x7xf32, #lhs>)
    func.func @inner(%b: tensor<5x7xf32, #lhs>) {
      call @callee(%b) : (tensor<5x7xf32, #lhs>) -> ()
      return
    }
  }
  return
}
