// RUN: stickler-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{`operandIndex` exceeds the size of `user_indexing_maps`}}
#a = #iree_encoding.encoding<operand_index = -1, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>

// -----

// expected-error @+1 {{`operandIndex` exceeds the size of `user_indexing_maps`}}
#a = #iree_encoding.encoding<operand_index = 18446744073709551616 : i128, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>

// -----

// expected-error @+1 {{`operand_index` cannot be negative}}
#a = #iree_encoding.encoding<operand_index = -1, op_type = matmul, element_types = [f32, f32, f32]>

// -----

// expected-error @+1 {{non-composable attribute in `user_indexing_maps` at index: 1}}
#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m) -> (m)>, []]>

// -----

// expected-error @+1 {{non-composable attribute in `user_indexing_maps` at index: 0}}
#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [[affine_map<(m) -> (m)>, affine_map<(m, n) -> (m)>]]>

// -----

// expected-error @+1 {{found `iteration_sizes` without any corresponding}}
#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], iteration_sizes = []>

// -----

// expected-error @+1 {{found an encoding with 1 iteration sizes, but expected 3}}
#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iteration_sizes = [?]>

// -----

// expected-error @+1 {{loop 1 has the negative iteration size -1}}
#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iteration_sizes = [?, -1, 2]>

// -----

// expected-error @+1 {{entry 1 of `element_types` is not a type}}
#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, 1, f32]>

// -----

// expected-error @+1 {{expected non-empty layouts}}
#a = #iree_encoding.layout<[]>

// -----

// expected-error @+1 {{expected all the layout attributes to implement SerializableAttr}}
#a = #iree_encoding.layout<[#iree_encoding.identity_resolver]>

// -----

// expected-error @+1 {{iree.encoding.resolver must be a layout resolver, got "cpu"}}
#a = #hal.executable.target<"a", "b", {iree.encoding.resolver = "cpu"}>

// -----

// expected-error @+1 {{simds_per_wgp must be positive, got 0}}
#a = #iree_gpu.target_wgp<max_workgroup_memory_bytes = 1, simds_per_wgp = 0>

// -----

// expected-error @+1 {{wgp_count must be positive, got -1}}
#a = #iree_gpu.target_chip<wgp_count = -1>

// -----

// expected-error @+1 {{'hal.executable.target' must be a #hal.executable.target}}
func.func private @f() attributes {hal.executable.target = "x86"}

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [4], outerDimsPerm = [0]}}>
// expected-error @+1 {{outerDimsPerm size (1) does not match tensor rank 2}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [0], outerDimsPerm = [0, 1]}}>
// expected-error @+1 {{innerTileSizes[0] must be positive, got 0}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_encoding.layout<[#iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0, 1], innerTileSizes = [4, -4], outerDimsPerm = [0, 1]}}>]>
// expected-error @+1 {{innerTileSizes[1] must be positive, got -4}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [1, 1, 2], innerTileSizes = [4, 4, 4], outerDimsPerm = [0, 1]}}>
// expected-error @+1 {{innerDimsPos contains duplicate index 1}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [4], outerDimsPerm = [0, 1], scalableTiles = [true, false]}}>
// expected-error @+1 {{scalableTiles size (2) does not match innerTileSizes size (1)}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [4.0], outerDimsPerm = [0, 1]}}>
// expected-error @+1 {{invalid encoding_info in configuration}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [4], outerDimsPerm = [0, 1], swizle = {}}}>
// expected-error @+1 {{invalid encoding_info in configuration}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [4], outerDimsPerm = [0, 1], swizzle = {expandShape = [[["Sideways", 4]]], permutation = [0]}}}>
// expected-error @+1 {{invalid encoding_info in configuration}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [32768], outerDimsPerm = [0, 1], swizzle = {expandShape = [[["Internal", 32768]]], permutation = [0]}}}>
// expected-error @+1 {{invalid encoding_info in configuration}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [1], outerDimsPerm = [0, 1], swizzle = {expandShape = [[]], permutation = []}}}>
// expected-error @+1 {{swizzle expandShape[0] is empty or too large}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [4], outerDimsPerm = [0, 1], swizzle = {expandShape = [[["Internal", 32767], ["Internal", 32767], ["Internal", 32767], ["Internal", 32767], ["Internal", 32767]]], permutation = [0, 1, 2, 3, 4]}}}>
// expected-error @+1 {{swizzle expandShape[0] is empty or too large}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [4], outerDimsPerm = [0, 1], swizzle = {expandShape = [[["Internal", 2], ["Internal", 3]]], permutation = [1, 0]}}}>
// expected-error @+1 {{swizzle expandShape[0] product (6) does not match innerTileSizes[0] (4)}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_spyre.spyre_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [64], outerDimsPerm = [0, 1]}}>
// expected-error @+1 {{a stick is 128 bytes, which is 32 elements of 32 bits, but the width is 64}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_spyre.spyre_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [16], outerDimsPerm = [0, 1]}}>
// expected-error @+1 {{a stick is 128 bytes, which is 8 elements of 128 bits, but the width is 16}}
func.func private @f(tensor<8x8xcomplex<f64>, #a>)

// -----

#a = #iree_spyre.spyre_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [], innerTileSizes = [], outerDimsPerm = [0, 1]}}>
// expected-error @+1 {{the device needs a stick dim}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_spyre.spyre_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0, 1], innerTileSizes = [32, 32], outerDimsPerm = [0, 1]}}>
// expected-error @+1 {{a layout has at most one stick dim}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_spyre.spyre_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0], innerTileSizes = [32], outerDimsPerm = [0, 1], swizzle = {expandShape = [[["Internal", 32]]], permutation = [0]}}}>
// expected-error @+1 {{a Spyre layout cannot have a swizzle}}
func.func private @f(tensor<8x8xf32, #a>)

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32]>
func.func @f(%x: tensor<4xf32>) {
  // expected-error @+1 {{cannot change the element type of the tensor}}
  %0 = iree_encoding.set_encoding %x : tensor<4xf32> -> tensor<4xf16, #a>
  return
}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32]>
func.func @f(%x: tensor<4xf32>) {
  // expected-error @+1 {{expected to preserve the logical shape of the tensor}}
  %0 = iree_encoding.set_encoding %x : tensor<4xf32> -> tensor<5xf32, #a>
  return
}

// -----

#a = "lhs"
func.func @f(%x: tensor<4xf32>) {
  // expected-error @+1 {{result of set_encoding op expected to have a valid tensor encoding}}
  %0 = iree_encoding.set_encoding %x : tensor<4xf32> -> tensor<4xf32, #a>
  return
}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32]>
func.func @f(%x: tensor<4xf32>, %n: index) {
  // expected-error @+1 {{encoding expects 0 dynamic encoding dimension(s), but 1 provided}}
  %0 = iree_encoding.set_encoding %x encoding_dims{%n} : tensor<4xf32> -> tensor<4xf32, #a>
  return
}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32]>
func.func @f(%x: tensor<?xf32, #a>) {
  // expected-error @+1 {{result type set has 1 dynamic dimensions but only 0 dimension values are attached}}
  %0 = iree_encoding.unset_encoding %x : tensor<?xf32, #a> -> tensor<?xf32>
  return
}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32]>
func.func @f() {
  // expected-error @+1 {{tensor type has 1 dynamic dimensions but only 0 dimension values are attached}}
  %0 = iree_encoding.sizeof tensor<?xf32, #a> : index
  return
}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32]>
func.func @f() {
  // expected-error @+1 {{HAL and Stream ops are out of scope}}
  %0 = stream.tensor.sizeof tensor<4xf32, #a> : index
  return
}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32]>
func.func @f() {
  // expected-error @+1 {{HAL and Stream ops are out of scope}}
  %0 = hal.interface.workgroup.id[0] : index
  return
}

// -----

// expected-error @+1 {{`operand_index` cannot be negative}}
#a = #iree_encoding.encoding<operand_index = 0 : i0, op_type = matmul, element_types = [f32, f32, f32]>

// -----

#a = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [0 : si0], innerTileSizes = [4], outerDimsPerm = []}}>
// expected-error @+1 {{invalid encoding_info in configuration}}
func.func private @f(tensor<8xf32, #a>)
