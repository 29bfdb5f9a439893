// RUN: stickler-opt --split-input-file --verify-diagnostics %s \
// RUN:   --iree-llvmcpu-enable-scalable-vectorization --resolve-encodings
// RUN: stickler-opt --split-input-file --verify-diagnostics %s \
// RUN:   --iree-llvmcpu-enable-scalable-vectorization --iree-codegen-materialize-device-encoding

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#target = #hal.executable.target<"a", "b", {iree.encoding.resolver = #iree_encoding.unsupported_resolver}>
// expected-error @+1 {{failed to resolve recognized layout}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = conv, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#target = #hal.executable.target<"a", "b", {target_triple = "aarch64", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>}>
// expected-error @+1 {{encodings with op_type = conv are not supported}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = scaled_matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#target = #hal.executable.target<"a", "b", {target_triple = "aarch64", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>}>
// expected-error @+1 {{encodings with op_type = scaled_matmul are not supported}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 3, op_type = matmul, element_types = [f32, f32, f32]>
#target = #hal.executable.target<"a", "b", {target_triple = "aarch64", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>}>
// expected-error @+1 {{the operand_index of a matmul must be 0 (LHS), 1 (RHS) or 2 (result), got 3}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#target = #hal.executable.target<"a", "b", {target_triple = "aarch64", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>}>
// expected-error @+1 {{a matmul has 3 element_types, got 1}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m) -> (m)>]>
#target = #hal.executable.target<"a", "b", {target_triple = "aarch64", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>}>
// expected-error @+1 {{a matmul has 3 user_indexing_maps, got 1}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#target = #hal.executable.target<"a", "b", {target_triple = "aarch64", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>}>
// expected-error @+1 {{the encoding's map has 2 results, but the tensor has rank 1}}
func.func private @f(tensor<8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], original_element_type = f16>
#target = #hal.executable.target<"a", "b", {target_triple = "aarch64", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>}>
// expected-error @+1 {{do not fill stored elements of 32 bits}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#target = #hal.executable.target<"a", "b", {target_triple = "aarch64", enable_inner_tiled = true, iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>}>
// expected-error @+1 {{enable_inner_tiled is not supported}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#target = #hal.executable.target<"a", "b", {target_triple = "aarch64", cpu_features = "+sve2", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>}>
// expected-error @+1 {{scalable vectors are not supported}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#target = #hal.executable.target<"a", "b", {target_triple = "aarch64", cpu_features = ["+sve"], iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>}>
// expected-error @+1 {{the target's cpu_features must be a string}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#target = #hal.executable.target<"a", "b", {iree.encoding.resolver = #iree_gpu.gpu_encoding_resolver<>}>
// expected-error @+1 {{the GPU resolver needs a GPU}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#target = #hal.executable.target<"a", "b", {iree_codegen.target_info = #iree_gpu.target<arch = "a", features = "", wgp = <mma = [<WMMAR3_F32_16x16x16_F16>], simds_per_wgp = 4, vgpr_space_bits = 8192, max_workgroup_memory_bytes = 2147483647, max_load_instruction_bits = 128>>, iree.encoding.resolver = #iree_gpu.gpu_encoding_resolver<>}>
// expected-error @+1 {{the intrinsic WMMAR3_F32_16x16x16_F16 is not supported}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#target = #hal.executable.target<"a", "b", {iree_codegen.target_info = #iree_gpu.target<arch = "a", features = "", wgp = <mma = [<MFMA_F32_16x16x4_F32>], simds_per_wgp = 65536, vgpr_space_bits = 2147483647, max_workgroup_memory_bytes = 2147483647, max_load_instruction_bits = 128>>, iree.encoding.resolver = #iree_gpu.gpu_encoding_resolver<>}>
// expected-error @+1 {{subgroups along N, and a swizzle can record only 127}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iteration_sizes = [?, ?, ?]>
#target = #hal.executable.target<"a", "b", {iree_codegen.target_info = #iree_gpu.target<arch = "a", features = "", wgp = <mma = [<MFMA_F32_16x16x4_F32>], simds_per_wgp = 4, vgpr_space_bits = 16384, max_workgroup_memory_bytes = 2147483647, max_load_instruction_bits = 1048576>>, iree.encoding.resolver = #iree_gpu.gpu_encoding_resolver<>}>
// expected-error @+1 {{the tile needs 32768 intrinsics along K, and a swizzle can record only 32767; check the target's max_load_instruction_bits}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iteration_sizes = [?, 1024, ?]>
#target = #hal.executable.target<"a", "b", {iree_codegen.target_info = #iree_gpu.target<arch = "a", features = "", wgp = <mma = [<MFMA_F32_16x16x4_F32>], simds_per_wgp = 1048576, vgpr_space_bits = 2147483647, max_workgroup_memory_bytes = 2147483647, max_load_instruction_bits = 128>>, iree.encoding.resolver = #iree_gpu.gpu_encoding_resolver<>}>
// expected-error @+1 {{subgroups along M, and a swizzle can record only 32767; check the target's simds_per_wgp}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iteration_sizes = [?, 1, ?]>
#target = #hal.executable.target<"a", "b", {iree_codegen.target_info = #iree_gpu.target<arch = "a", features = "", wgp = <mma = [<MFMA_F32_16x16x4_F32>], simds_per_wgp = 4, vgpr_space_bits = 2147483647, max_workgroup_memory_bytes = 2147483647, max_load_instruction_bits = 128>>, iree.encoding.resolver = #iree_gpu.gpu_encoding_resolver<>}>
// expected-error @+1 {{intrinsics along M, and a swizzle can record only 32767; check the target's vgpr_space_bits}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 1, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iteration_sizes = [1, ?, ?]>
#target = #hal.executable.target<"a", "b", {iree_codegen.target_info = #iree_gpu.target<arch = "a", features = "", wgp = <mma = [<MFMA_F32_16x16x4_F32>], simds_per_wgp = 4, vgpr_space_bits = 2147483647, max_workgroup_memory_bytes = 2147483647, max_load_instruction_bits = 128>>, iree.encoding.resolver = #iree_gpu.gpu_encoding_resolver<>}>
// expected-error @+1 {{intrinsics along N, and a swizzle can record only 32767; check the target's vgpr_space_bits}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#target = #hal.executable.target<"a", "b", {iree.encoding.resolver = #iree_spyre.spyre_encoding_resolver<>}>
// expected-error @+1 {{a stick of 128 bytes cannot be filled with elements of 6 bits}}
func.func private @f(tensor<8x8xf6E3M2FN, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#target = #hal.executable.target<"a", "b", {iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [2], innerTileSizes = [4], outerDimsPerm = [0, 1]}}>}>
// expected-error @+1 {{innerDimsPos index 2 is out of bounds for tensor rank 2}}
func.func private @f(tensor<8x8xf32, #a>) attributes {hal.executable.target = #target}

// -----

#a = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
// expected-error @+1 {{has an encoded tensor type outside a func.func}}
%0 = tensor.empty() : tensor<8x8xf32, #a>
