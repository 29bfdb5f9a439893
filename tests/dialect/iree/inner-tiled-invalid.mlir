// RUN: stickler-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{the intrinsic WMMAR3_F32_16x16x16_F16 is not supported}}
#a = #iree_gpu.data_tiled_mma_layout<intrinsic = WMMAR3_F32_16x16x16_F16>

// -----

// expected-error @+1 {{intrinsics_m must be in [1, 32767], got 0}}
#a = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32, intrinsics_m = 0>

// -----

// expected-error @+1 {{subgroups_k must be in [1, 32767], got 9223372036854775807}}
#a = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32, subgroups_k = 9223372036854775807>

// -----

// expected-error @+1 {{an interleaved operand must be 0 (LHS), 1 (RHS) or 2 (result), got 3}}
#a = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32, operands_interleaving_intrinsics_n = [3]>

// -----

func.func @f(%a: tensor<2x3x4x16xf32>, %b: tensor<5x3x4x16xf32>, %c: tensor<2x5x4x16x4xf32>) {
  // expected-error @+1 {{is supported only with distributed = false}}
  %0 = iree_codegen.inner_tiled ins(%a, %b) outs(%c) {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
    iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>],
    kind = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32>,
    semantics = #iree_gpu.mma_semantics<distributed = true, opaque = false>
  } : tensor<2x3x4x16xf32>, tensor<5x3x4x16xf32> into tensor<2x5x4x16x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x4x16xf32>, %b: tensor<5x3x4x16xf32>, %c: tensor<2x5x4x16x4xf32>) {
  // expected-error @+1 {{and no permutations}}
  %0 = iree_codegen.inner_tiled ins(%a, %b) outs(%c) {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
    iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>],
    kind = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32>,
    semantics = #iree_gpu.mma_semantics<distributed = false, opaque = false>,
    permutations = [array<i64: 1, 0>, array<i64: 0, 1>, array<i64: 0, 1, 2>]
  } : tensor<2x3x4x16xf32>, tensor<5x3x4x16xf32> into tensor<2x5x4x16x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x4x16xf32>, %b: tensor<5x3x4x16xf32>, %c: tensor<2x5x4x16x4xf32>) {
  // expected-error @+1 {{expected an indexing map for each operand}}
  %0 = iree_codegen.inner_tiled ins(%a, %b) outs(%c) {
    indexing_maps = [],
    iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>],
    kind = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32>,
    semantics = #iree_gpu.mma_semantics<distributed = false, opaque = false>
  } : tensor<2x3x4x16xf32>, tensor<5x3x4x16xf32> into tensor<2x5x4x16x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x4x16xf32>, %b: tensor<5x3x4x16xf32>, %c: tensor<2x5x4x16x4xf32>) {
  // expected-error @+1 {{expected indexing map 0 to have no symbols}}
  %0 = iree_codegen.inner_tiled ins(%a, %b) outs(%c) {
    indexing_maps = [affine_map<(m, n, k)[s] -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
    iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>],
    kind = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32>,
    semantics = #iree_gpu.mma_semantics<distributed = false, opaque = false>
  } : tensor<2x3x4x16xf32>, tensor<5x3x4x16xf32> into tensor<2x5x4x16x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x4x16xf32>, %b: tensor<5x3x4x16xf32>, %c: tensor<2x5x4x16x4xf32>) {
  // expected-error @+1 {{expected indexing map 0 to have 2 input dims}}
  %0 = iree_codegen.inner_tiled ins(%a, %b) outs(%c) {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
    iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>],
    kind = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32>,
    semantics = #iree_gpu.mma_semantics<distributed = false, opaque = false>
  } : tensor<2x3x4x16xf32>, tensor<5x3x4x16xf32> into tensor<2x5x4x16x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x4x16xf32>, %b: tensor<5x3xf32>, %c: tensor<2x5x4x16x4xf32>) {
  // expected-error @+1 {{expected indexing map 1 to have fewer than 2 results}}
  %0 = iree_codegen.inner_tiled ins(%a, %b) outs(%c) {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
    iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>],
    kind = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32>,
    semantics = #iree_gpu.mma_semantics<distributed = false, opaque = false>
  } : tensor<2x3x4x16xf32>, tensor<5x3xf32> into tensor<2x5x4x16x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x4x16xf32>, %b: tensor<5x3x4x16xf32>, %c: tensor<2x5x4x16x4xf32>) {
  // expected-error @+1 {{expected indexing map 0 to be a projected permutation}}
  %0 = iree_codegen.inner_tiled ins(%a, %b) outs(%c) {
    indexing_maps = [affine_map<(m, n, k) -> (m + n, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
    iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>],
    kind = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32>,
    semantics = #iree_gpu.mma_semantics<distributed = false, opaque = false>
  } : tensor<2x3x4x16xf32>, tensor<5x3x4x16xf32> into tensor<2x5x4x16x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x4x16xf32>, %b: tensor<5x3x4x16xf32>, %c: tensor<2x5x4x16x4xf32>) {
  // expected-error @+1 {{loop 2 is in no indexing map}}
  %0 = iree_codegen.inner_tiled ins(%a, %b) outs(%c) {
    indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (n)>, affine_map<(m, n, k) -> (m, n)>],
    iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>],
    kind = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32>,
    semantics = #iree_gpu.mma_semantics<distributed = false, opaque = false>
  } : tensor<2x3x4x16xf32>, tensor<5x3x4x16xf32> into tensor<2x5x4x16x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x4x16xf32>, %b: tensor<5x3x4x16xf32>, %c: tensor<2x5x4x16x4xf32>) {
  // expected-error @+1 {{expected iterator type 2 to be #linalg.iterator_type<reduction>, got "reduction"}}
  %0 = iree_codegen.inner_tiled ins(%a, %b) outs(%c) {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
    iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, "reduction"],
    kind = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32>,
    semantics = #iree_gpu.mma_semantics<distributed = false, opaque = false>
  } : tensor<2x3x4x16xf32>, tensor<5x3x4x16xf32> into tensor<2x5x4x16x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x4x16xf32>, %b: tensor<5x4x4x16xf32>, %c: tensor<2x5x4x16x4xf32>) {
  // expected-error @+1 {{shape does not match iteration bounds}}
  %0 = iree_codegen.inner_tiled ins(%a, %b) outs(%c) {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
    iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>],
    kind = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32>,
    semantics = #iree_gpu.mma_semantics<distributed = false, opaque = false>
  } : tensor<2x3x4x16xf32>, tensor<5x4x4x16xf32> into tensor<2x5x4x16x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x4x16xf32>, %b: tensor<5x3x4x16xf16>, %c: tensor<2x5x4x16x4xf32>) {
  // expected-error @+1 {{has the element types f32, f16, f32, which MFMA_F32_16x16x4_F32 does not take}}
  %0 = iree_codegen.inner_tiled ins(%a, %b) outs(%c) {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
    iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>],
    kind = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32>,
    semantics = #iree_gpu.mma_semantics<distributed = false, opaque = false>
  } : tensor<2x3x4x16xf32>, tensor<5x3x4x16xf16> into tensor<2x5x4x16x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x4x16xf32>, %b: tensor<5x3x4x16xf32>, %c: tensor<2x5x16x16xf32>) {
  // expected-error @+1 {{operand #2 inner tile 'tensor<16x16xf32>' is incompatible with expected MMA tile type 'vector<4x16x4xf32>'}}
  %0 = iree_codegen.inner_tiled ins(%a, %b) outs(%c) {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
    iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>],
    kind = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32>,
    semantics = #iree_gpu.mma_semantics<distributed = false, opaque = false>
  } : tensor<2x3x4x16xf32>, tensor<5x3x4x16xf32> into tensor<2x5x16x16xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x?x16xf32>, %b: tensor<5x3x4x16xf32>, %c: tensor<2x5x4x16x4xf32>) {
  // expected-error @+1 {{operand #0 inner tile 'tensor<?x16xf32>' is incompatible}}
  %0 = iree_codegen.inner_tiled ins(%a, %b) outs(%c) {
    indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>],
    iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>],
    kind = #iree_gpu.data_tiled_mma_layout<intrinsic = MFMA_F32_16x16x4_F32>,
    semantics = #iree_gpu.mma_semantics<distributed = false, opaque = false>
  } : tensor<2x3x?x16xf32>, tensor<5x3x4x16xf32> into tensor<2x5x4x16x4xf32>
  return
}
