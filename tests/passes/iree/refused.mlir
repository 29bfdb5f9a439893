// RUN: stickler-opt --split-input-file --verify-diagnostics %s \
// RUN:   --iree-codegen-materialize-device-encoding

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0, 1], innerTileSizes = [4, 4], outerDimsPerm = [0, 1]}}>
#b = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [1, 0], innerTileSizes = [4, 4], outerDimsPerm = [1, 0]}}>
func.func @f(%x: tensor<?x?xf32, #a>, %y: tensor<?x?xf32, #b>) {
  %0 = linalg.exp ins(%x : tensor<?x?xf32, #a>) outs(%x : tensor<?x?xf32, #a>) -> tensor<?x?xf32, #a>
  // expected-error @+1 {{needs the extent of dim 1 of operand 0 to tell elements from padding}}
  %1 = linalg.matmul ins(%0, %y : tensor<?x?xf32, #a>, tensor<?x?xf32, #b>) outs(%x : tensor<?x?xf32, #a>) -> tensor<?x?xf32, #a>
  return
}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0, 1], innerTileSizes = [4, 4], outerDimsPerm = [0, 1]}}>
func.func @f(%x: tensor<?x?xf32, #a>) -> tensor<?x?xf32, #a> {
  %0 = linalg.exp ins(%x : tensor<?x?xf32, #a>) outs(%x : tensor<?x?xf32, #a>) -> tensor<?x?xf32, #a>
  // expected-error @+1 {{needs the extent of dim 0 of operand 0}}
  return %0 : tensor<?x?xf32, #a>
}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0, 1], innerTileSizes = [4, 4], outerDimsPerm = [0, 1]}}>
func.func @f(%x: tensor<?x?xf32, #a>, %y: tensor<?xf32>) {
  // expected-error @+1 {{needs the extent of loop 1}}
  %0 = linalg.reduce {arith.maximumf} ins(%x : tensor<?x?xf32, #a>) outs(%y : tensor<?xf32>) dimensions = [1]
  return
}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0, 1], innerTileSizes = [4, 4], outerDimsPerm = [0, 1]}}>
func.func @f(%x: tensor<?x4xi32, #a>) {
  // expected-error @+1 {{needs the extent of loop 0}}
  %0 = linalg.div ins(%x, %x : tensor<?x4xi32, #a>, tensor<?x4xi32, #a>) outs(%x : tensor<?x4xi32, #a>) -> tensor<?x4xi32, #a>
  return
}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0, 1], innerTileSizes = [4, 4], outerDimsPerm = [0, 1]}}>
func.func @f(%x: tensor<?x?xf32, #a>) {
  %c0 = arith.constant 0 : index
  // expected-error @+1 {{needs the extent of dim 0}}
  %0 = tensor.dim %x, %c0 : tensor<?x?xf32, #a>
  return
}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0, 1], innerTileSizes = [4, 4], outerDimsPerm = [0, 1]}}>
func.func @f(%x: tensor<5x5xf32, #a>, %i: index) {
  // expected-error @+1 {{needs a constant index below its rank}}
  %0 = tensor.dim %x, %i : tensor<5x5xf32, #a>
  return
}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0, 1], innerTileSizes = [4, 4], outerDimsPerm = [0, 1]}}>
func.func @f(%x: tensor<5x5xf32, #a>, %i: index) {
  // expected-error @+1 {{cannot be materialized on tiled tensors; use it on tensors without an encoding}}
  %0 = tensor.extract %x[%i, %i] : tensor<5x5xf32, #a>
  return
}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0, 1], innerTileSizes = [4, 4], outerDimsPerm = [0, 1]}}>
func.func @f(%x: tensor<5x5xf32, #a>) {
  // expected-error @+1 {{run --convert-elementwise-to-linalg first}}
  %0 = arith.addf %x, %x : tensor<5x5xf32, #a>
  return
}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0, 1], innerTileSizes = [4, 4], outerDimsPerm = [0, 1]}}>
#b = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [1, 0], innerTileSizes = [4, 4], outerDimsPerm = [1, 0]}}>
func.func @f(%x: tensor<5x5xf32, #a>) {
  // expected-error @+1 {{cannot change the layout of a tensor}}
  %0 = tensor.cast %x : tensor<5x5xf32, #a> to tensor<5x5xf32, #b>
  return
}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0, 1], innerTileSizes = [4, 4], outerDimsPerm = [0, 1]}}>
func.func @f(%x: tensor<5x5xf32, #a>, %y: tensor<3x3xf32>) {
  // expected-error @+1 {{convolutions are not supported}}
  %0 = linalg.conv_2d ins(%x, %y : tensor<5x5xf32, #a>, tensor<3x3xf32>) outs(%y : tensor<3x3xf32>) -> tensor<3x3xf32>
  return
}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [4], outerDimsPerm = [0]}}>
func.func @f() -> tensor<8x!hal.string, #a> {
  %0 = arith.constant dense<"a"> : tensor<8x!hal.string>
  // expected-error @+1 {{cannot tile a splat constant of '!hal.string', which is not a number}}
  %1 = iree_encoding.set_encoding %0 : tensor<8x!hal.string> -> tensor<8x!hal.string, #a>
  return %1 : tensor<8x!hal.string, #a>
}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0, 1], innerTileSizes = [4, 4], outerDimsPerm = [0, 1]}}>
func.func @f(%x: tensor<5x5xui8>) {
  // expected-error @+1 {{cannot pad a tensor of 'ui8'}}
  %0 = iree_encoding.set_encoding %x : tensor<5x5xui8> -> tensor<5x5xui8, #a>
  return
}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0, 1], innerTileSizes = [4, 4], outerDimsPerm = [0, 1]}}>
func.func @f() {
  // expected-error @+1 {{the width of 'vector<2xf32>' is unknown}}
  %0 = iree_encoding.sizeof tensor<5x5xvector<2xf32>, #a> : index
  return
}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0, 1], innerTileSizes = [4, 4], outerDimsPerm = [0, 1]}}>
func.func @f() {
  // expected-error @+1 {{overflows 64 bits}}
  %0 = iree_encoding.sizeof tensor<4294967296x4294967296xf32, #a> : index
  return
}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [4], outerDimsPerm = [0, 1]}}>
// expected-error @+1 {{overflows 64 bits}}
func.func private @f(tensor<9223372036854775807x1xi8, #a>)

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [4], outerDimsPerm = [0, 1], scalableTiles = [true]}}>
// expected-error @+1 {{scalable tiles are not supported}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [-9223372036854775808], outerDimsPerm = [0, 1]}}>
// expected-error @+1 {{a layout with a dynamic tile size cannot be materialized}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_encoding.layout<[#iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [4], outerDimsPerm = [0, 1]}}>,
  #iree_gpu.gpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [4], outerDimsPerm = [0, 1]}}>]>
// expected-error @+1 {{needs exactly one for the function's target, and this has 0}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [4], outerDimsPerm = [0, 1]}}>
// expected-error @+1 {{in a place where it cannot be materialized}}
func.func private @f(tuple<tensor<8x8xf32, #a>>)

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#target = #hal.executable.target<"a", "b", {target_triple = "aarch64", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>}>
func.func private @g(tensor<5x5xf32, #a>) attributes {hal.executable.target = #target}
func.func @f(%x: tensor<5x5xf32, #a>) {
  // expected-error @+1 {{to a function whose target gives it another layout}}
  call @g(%x) : (tensor<5x5xf32, #a>) -> ()
  return
}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [4611686018427387904], outerDimsPerm = [0]}}>
// expected-error @+1 {{overflows 64 bits}}
func.func private @f(tensor<?xf32, #a>)

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [4], outerDimsPerm = [0]}}>
func.func @f() {
  // expected-error @+1 {{cannot be materialized on tiled tensors}}
  %0 = arith.constant dense<"a"> : tensor<4x!hal.string, #a>
  return
}
