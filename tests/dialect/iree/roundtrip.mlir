// RUN: stickler-opt %s | stickler-opt --emit-bytecode | stickler-opt | FileCheck %s
// RUN: stickler-opt --mlir-print-op-generic %s | stickler-opt | FileCheck %s

// CHECK: #[[$LAYOUT:encoding.*]] = #iree_encoding.layout<[#iree_encoding.identity, #iree_spyre.spyre_encoding_resolver<configuration =
// CHECK: #[[$LHS:encoding.*]] = #iree_encoding.encoding<operand_index = 0 : index, op_type = matmul, element_types = [i4, i4, i32], original_element_type = i4,
// CHECK-SAME: user_indexing_maps = {{\[\[}}#map, #map1], #map2, #map3], iteration_sizes = [7, 0, ?]>
#lhs = #iree_encoding.encoding<iteration_sizes = [7, 0, ?], op_type = matmul,
  operand_index = 0 : index, element_types = [i4, i4, i32], original_element_type = i4,
  user_indexing_maps = [[affine_map<(m, n, k) -> (m, k)>, affine_map<(m, k) -> (k, m)>],
                        affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#layout = #iree_encoding.layout<[#iree_encoding.identity,
  #iree_spyre.spyre_encoding_resolver<configuration = {encoding_info = {
    innerDimsPos = [0], innerTileSizes = [64], outerDimsPerm = []}}>]>

// CHECK-LABEL: func.func @ops
// CHECK: iree_encoding.set_encoding %arg0 encoding_dims{%arg1} : tensor<?x7xi8> -> tensor<?x7xi8, #[[$LHS]]>
// CHECK: iree_encoding.unset_encoding %0 encoding_dims{%arg1} : tensor<?x7xi8, #[[$LHS]]> -> tensor<?x7xi8>{%arg1}
// CHECK: iree_encoding.sizeof tensor<?xf16, #[[$LAYOUT]]>{%arg1} : index
func.func @ops(%x: tensor<?x7xi8>, %k: index) {
  %0 = iree_encoding.set_encoding %x encoding_dims{%k} : tensor<?x7xi8> -> tensor<?x7xi8, #lhs>
  %1 = iree_encoding.unset_encoding %0 encoding_dims{%k} : tensor<?x7xi8, #lhs> -> tensor<?x7xi8>{%k}
  %2 = iree_encoding.sizeof tensor<?xf16, #layout>{%k} : index
  return
}

// CHECK-LABEL: func.func private @targets
// CHECK-SAME: a = #hal.executable.target<"llvm-cpu", "elf">
// CHECK-SAME: b = #iree_encoding.identity_resolver, c = #iree_encoding.unsupported_resolver
// CHECK-SAME: d = #iree_gpu.target<arch = "gfx942", features = "", wgp = <compute = fp32|int8, subgroup = none,
// CHECK-SAME: mma = [<MFMA_F32_16x16x4_F32>, <WMMA_ANY>], subgroup_size_choices = [64], max_workgroup_memory_bytes = 65536, simds_per_wgp = 4>,
// CHECK-SAME: chip = <wgp_count = 304, sku = "mi300x", memory_bandwidth_tbps = 5.300000e+00 : f32>>
func.func private @targets() attributes {
  a = #hal.executable.target<"llvm-cpu", "elf">,
  b = #iree_encoding.identity_resolver<>,
  c = #iree_encoding.unsupported_resolver,
  d = #iree_gpu.target<arch = "gfx942", features = "",
    wgp = <compute = fp32 | int8, subgroup = none, mma = [<MFMA_F32_16x16x4_F32>, <WMMA_ANY>],
           subgroup_size_choices = [64], max_workgroup_memory_bytes = 65536, simds_per_wgp = 4>,
    chip = <wgp_count = 304, sku = "mi300x", memory_bandwidth_tbps = 5.3 : f32>>
}

// CHECK-LABEL: @inner_tiled
// CHECK: iree_codegen.inner_tiled ins(%arg0, %arg0) outs(%arg1) {indexing_maps = [#map{{.*}}], iterator_types = [#linalg.iterator_type<reduction>],
// CHECK-SAME: kind = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32, intrinsics_k = 2, subgroups_k = 3, operands_interleaving_intrinsics_k = [0, 1]>,
// CHECK-SAME: semantics = #iree_gpu.mma_semantics<distributed = false, opaque = false>}
// CHECK-SAME: : tensor<?x3x4x16x2xf32>, tensor<?x3x4x16x2xf32> into tensor<4x16x4xf32>
func.func @inner_tiled(%x: tensor<?x3x4x16x2xf32>, %sum: tensor<4x16x4xf32>) -> tensor<4x16x4xf32> {
  %0 = iree_codegen.inner_tiled ins(%x, %x) outs(%sum) {
    indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
    iterator_types = [#linalg.iterator_type<reduction>],
    kind = #iree_gpu.data_tiled_mma_layout<subgroups_k = 3, intrinsics_m = 1, intrinsics_k = 2,
      intrinsic = MFMA_F32_16x16x4_F32, operands_interleaving_intrinsics_k = [0, 1]>,
    semantics = #iree_gpu.mma_semantics<opaque = false, distributed = false>
  } : tensor<?x3x4x16x2xf32>, tensor<?x3x4x16x2xf32> into tensor<4x16x4xf32>
  return %0 : tensor<4x16x4xf32>
}
