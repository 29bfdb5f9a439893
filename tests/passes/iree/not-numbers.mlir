// RUN: stickler-opt --iree-codegen-materialize-device-encoding %s | FileCheck %s

// MLIR would crash if it folded these constants into the ops that tile them.

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [2], outerDimsPerm = [0]}}>

// CHECK-LABEL: @selected
// CHECK: linalg.pack {{.*}} -> tensor<2x2x!hal.string>
func.func @selected(%c: i1) -> tensor<4x!hal.string, #a> {
  %0 = arith.constant dense<"a"> : tensor<4x!hal.string>
  %1 = arith.select %c, %0, %0 : tensor<4x!hal.string>
  %2 = iree_encoding.set_encoding %1 : tensor<4x!hal.string> -> tensor<4x!hal.string, #a>
  return %2 : tensor<4x!hal.string, #a>
}

// CHECK-LABEL: @reshaped_to_fit
// CHECK: tensor.expand_shape {{.*}} into tensor<2x2x!hal.string>
func.func @reshaped_to_fit(%x: tensor<4x!hal.string, #a>) -> tensor<4x!hal.string, #a> {
  %0 = arith.constant dense<["a", "b", "c", "d"]> : tensor<4x!hal.string>
  %1 = linalg.copy ins(%0 : tensor<4x!hal.string>) outs(%x : tensor<4x!hal.string, #a>) -> tensor<4x!hal.string, #a>
  return %1 : tensor<4x!hal.string, #a>
}

// CHECK-LABEL: @vectors
// CHECK: linalg.pack {{.*}} -> tensor<1x2xvector<3xf32>>
func.func @vectors() -> tensor<2xvector<3xf32>, #a> {
  %0 = arith.constant dense<1.0> : vector<3xf32>
  %1 = tensor.from_elements %0, %0 : tensor<2xvector<3xf32>>
  %2 = iree_encoding.set_encoding %1 : tensor<2xvector<3xf32>> -> tensor<2xvector<3xf32>, #a>
  return %2 : tensor<2xvector<3xf32>, #a>
}
