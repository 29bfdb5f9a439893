// RUN: stickler-opt --iree-codegen-materialize-device-encoding %s | FileCheck %s

#cpu = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {
  innerDimsPos = [0, 1], innerTileSizes = [4, 2], outerDimsPerm = [0, 1]}}>
#gpu = #iree_gpu.gpu_encoding_resolver<configuration = {encoding_info = {
  innerDimsPos = [1], innerTileSizes = [8], outerDimsPerm = [1, 0]}}>
#both = #iree_encoding.layout<[#cpu, #gpu]>
#rocm = #hal.executable.target<"rocm", "hsaco",
  {iree.encoding.resolver = #iree_gpu.gpu_encoding_resolver<>}>
#lhs = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32]>

// A stored layout wins over the target. Of several, the target's own is taken.
// CHECK-LABEL: @stored(tensor<3x5x4x2xf32>, tensor<2x9x8xf32>)
func.func private @stored(tensor<9x9xf32, #iree_encoding.layout<[#cpu]>>, tensor<9x9xf32, #both>)
    attributes {hal.executable.target = #rocm}

// CHECK-LABEL: @identity
// CHECK-SAME: (%[[X:.*]]: tensor<?x3xf32>) -> tensor<2x?xf32>
// CHECK-NEXT: %[[Y:.*]] = tensor.cast %[[X]] : tensor<?x3xf32> to tensor<2x?xf32>
// CHECK-NEXT: return %[[Y]]
func.func @identity(%x: tensor<?x3xf32>) -> tensor<2x?xf32, #lhs> {
  %0 = iree_encoding.set_encoding %x : tensor<?x3xf32> -> tensor<2x?xf32, #lhs>
  return %0 : tensor<2x?xf32, #lhs>
}

// CHECK-LABEL: @no_encodings
// CHECK-NEXT: tensor.empty
func.func @no_encodings() {
  %0 = tensor.empty() : tensor<4xf32>
  return
}

// CHECK-LABEL: @extents
// CHECK-SAME: (%[[N:.*]]: index)
// CHECK: %[[NINE:.*]] = arith.constant 9 : index
// CHECK: return %[[N]], %[[NINE]]
func.func @extents(%n: index) -> (index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = tensor.empty(%n) : tensor<?x9xf32, #cpu>
  %1 = tensor.cast %0 : tensor<?x9xf32, #cpu> to tensor<?x?xf32, #cpu>
  %2 = tensor.dim %1, %c0 : tensor<?x?xf32, #cpu>
  %3 = tensor.dim %1, %c1 : tensor<?x?xf32, #cpu>
  return %2, %3 : index, index
}

// CHECK-LABEL: @branches
// CHECK: arith.select {{.*}} : tensor<2x4x4x2xf32>
// CHECK: ^bb1(%{{.*}}: tensor<2x4x4x2xf32>)
// CHECK: scf.if {{.*}} -> (tensor<2x4x4x2xf32>)
func.func @branches(%c: i1, %x: tensor<8x8xf32, #cpu>, %y: tensor<8x8xf32, #cpu>) -> tensor<8x8xf32, #cpu> {
  %0 = arith.select %c, %x, %y : tensor<8x8xf32, #cpu>
  cf.br ^next(%0 : tensor<8x8xf32, #cpu>)
^next(%z: tensor<8x8xf32, #cpu>):
  %1 = scf.if %c -> tensor<8x8xf32, #cpu> {
    scf.yield %z : tensor<8x8xf32, #cpu>
  } else {
    scf.yield %y : tensor<8x8xf32, #cpu>
  }
  return %1 : tensor<8x8xf32, #cpu>
}

#units = #iree_gpu.gpu_encoding_resolver<configuration = {encoding_info = {
  innerDimsPos = [0, 1], innerTileSizes = [4, 2], outerDimsPerm = [0, 1], swizzle = {
    expandShape = [[["CrossThread", 4]], [["Internal", 2], ["Internal", 1]]], permutation = [2, 0, 1]}}}>

// Only a factor of 1 moves, which a reshape can do.
// CHECK-LABEL: @unit_factor
// CHECK-NOT: padding_value
// CHECK: tensor.expand_shape {{.*}} into tensor<2x4x1x4x2xf32>
// CHECK-NEXT: return
func.func @unit_factor(%x: tensor<8x8xf32>) -> tensor<8x8xf32, #units> {
  %0 = iree_encoding.set_encoding %x : tensor<8x8xf32> -> tensor<8x8xf32, #units>
  return %0 : tensor<8x8xf32, #units>
}

#wide = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {
  innerDimsPos = [0, 1], innerTileSizes = [128, 16], outerDimsPerm = [0, 1]}}>
#dynamic = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {
  innerDimsPos = [0], innerTileSizes = [-9223372036854775808], outerDimsPerm = [0]}}>

// CHECK-LABEL: @sizes
// CHECK-DAG: %[[WIDE:.*]] = arith.constant 540672 :
// CHECK-DAG: %[[DYNAMIC:.*]] = arith.constant 32 :
// CHECK-DAG: %[[NIBBLES:.*]] = arith.constant 4 :
// CHECK-DAG: %[[ROW:.*]] = arith.constant 48 :
// CHECK: %[[TILES:.*]] = arith.ceildivsi %arg0, %[[TWO:.*]] :
// CHECK: %[[PADDED:.*]] = arith.muli %[[TILES]], %[[TWO]] overflow<nsw>
// CHECK: %[[BYTES:.*]] = arith.muli %[[PADDED]], %[[ROW]] overflow<nsw>
// CHECK: return %[[WIDE]], %[[DYNAMIC]], %[[NIBBLES]], %[[BYTES]]
func.func @sizes(%n: index) -> (index, index, index, index) {
  %0 = iree_encoding.sizeof tensor<255x513xf32, #wide> : index
  %1 = iree_encoding.sizeof tensor<17xi8, #dynamic> : index
  %2 = iree_encoding.sizeof tensor<7xi4, #lhs> : index
  %3 = iree_encoding.sizeof tensor<10x?xf32, #cpu>{%n} : index
  return %0, %1, %2, %3 : index, index, index, index
}
