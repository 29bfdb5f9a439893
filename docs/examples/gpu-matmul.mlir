// An f16 matmul with dynamic sizes, encoded, for the GPU of a flag.

#mk = affine_map<(m, n, k) -> (m, k)>
#kn = affine_map<(m, n, k) -> (k, n)>
#mn = affine_map<(m, n, k) -> (m, n)>
#lhs = #iree_encoding.encoding<operand_index = 0, op_type = matmul,
  element_types = [f16, f16, f32], user_indexing_maps = [#mk, #kn, #mn]>
#rhs = #iree_encoding.encoding<operand_index = 1, op_type = matmul,
  element_types = [f16, f16, f32], user_indexing_maps = [#mk, #kn, #mn]>
#out = #iree_encoding.encoding<operand_index = 2, op_type = matmul,
  element_types = [f16, f16, f32], user_indexing_maps = [#mk, #kn, #mn]>
#target = #hal.executable.target<"rocm", "rocm-hsaco-fb", {
  iree.encoding.resolver = #iree_gpu.gpu_encoding_resolver<>}>

func.func @matmul(%a: tensor<?x?xf16, #lhs>, %b: tensor<?x?xf16, #rhs>,
                  %c: tensor<?x?xf32, #out>) -> tensor<?x?xf32, #out>
    attributes {hal.executable.target = #target} {
  %d = linalg.matmul ins(%a, %b : tensor<?x?xf16, #lhs>, tensor<?x?xf16, #rhs>)
      outs(%c : tensor<?x?xf32, #out>) -> tensor<?x?xf32, #out>
  return %d : tensor<?x?xf32, #out>
}
