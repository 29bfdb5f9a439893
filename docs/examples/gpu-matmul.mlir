// An f16 matmul, encoded for the GPU that a flag names.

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

func.func @matmul(%a: tensor<10x100xf16>, %b: tensor<100x70xf16>)
    -> tensor<10x70xf32> attributes {hal.executable.target = #target} {
  %zero = arith.constant 0.0 : f32
  %x = iree_encoding.set_encoding %a : tensor<10x100xf16> -> tensor<10x100xf16, #lhs>
  %y = iree_encoding.set_encoding %b : tensor<100x70xf16> -> tensor<100x70xf16, #rhs>
  %empty = tensor.empty() : tensor<10x70xf32, #out>
  %init = linalg.fill ins(%zero : f32) outs(%empty : tensor<10x70xf32, #out>)
      -> tensor<10x70xf32, #out>
  %z = linalg.matmul ins(%x, %y : tensor<10x100xf16, #lhs>, tensor<100x70xf16, #rhs>)
      outs(%init : tensor<10x70xf32, #out>) -> tensor<10x70xf32, #out>
  %c = iree_encoding.unset_encoding %z : tensor<10x70xf32, #out> -> tensor<10x70xf32>
  return %c : tensor<10x70xf32>
}
