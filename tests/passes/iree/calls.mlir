// RUN: stickler-opt --iree-codegen-materialize-device-encoding %s | FileCheck %s
// RUN: stickler-opt --verify-diagnostics %s \
// RUN:   --pass-pipeline='builtin.module(func.func(iree-codegen-materialize-device-encoding))'

#rows = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {
  innerDimsPos = [0], innerTileSizes = [4], outerDimsPerm = [0]}}>

// CHECK: @callee(tensor<2x4xf32>) -> tensor<2x4xf32>
func.func private @callee(tensor<7xf32, #rows>) -> tensor<7xf32, #rows>

// The padding of an argument is zero. That of a result is not relied on.
// CHECK: %[[FIRST:.*]] = call @callee(%arg0)
// CHECK: %[[CLEARED:.*]] = linalg.generic {{.*}} outs(%[[FIRST]]
// CHECK: arith.select
// CHECK: call @callee(%[[CLEARED]])
func.func @caller(%x: tensor<7xf32, #rows>) {
  // expected-error @+1 {{the pass must run on the module}}
  %0 = call @callee(%x) : (tensor<7xf32, #rows>) -> tensor<7xf32, #rows>
  // expected-error @+1 {{the pass must run on the module}}
  %1 = call @callee(%0) : (tensor<7xf32, #rows>) -> tensor<7xf32, #rows>
  return
}
