// A 10x100 by 100x70 matmul, encoded, for an x86-64 CPU with AVX.

#mk = affine_map<(m, n, k) -> (m, k)>
#kn = affine_map<(m, n, k) -> (k, n)>
#mn = affine_map<(m, n, k) -> (m, n)>
#lhs = #iree_encoding.encoding<operand_index = 0, op_type = matmul,
  element_types = [f32, f32, f32], user_indexing_maps = [#mk, #kn, #mn],
  iteration_sizes = [10, 70, 100]>
#rhs = #iree_encoding.encoding<operand_index = 1, op_type = matmul,
  element_types = [f32, f32, f32], user_indexing_maps = [#mk, #kn, #mn],
  iteration_sizes = [10, 70, 100]>
#out = #iree_encoding.encoding<operand_index = 2, op_type = matmul,
  element_types = [f32, f32, f32], user_indexing_maps = [#mk, #kn, #mn],
  iteration_sizes = [10, 70, 100]>
#target = #hal.executable.target<"llvm-cpu", "elf", {
  target_triple = "x86_64-linux", cpu_features = "+avx",
  iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>}>

func.func @matmul(%a: tensor<10x100xf32>, %b: tensor<100x70xf32>)
    -> tensor<10x70xf32> attributes {hal.executable.target = #target} {
  %zero = arith.constant 0.0 : f32
  %x = iree_encoding.set_encoding %a : tensor<10x100xf32> -> tensor<10x100xf32, #lhs>
  %y = iree_encoding.set_encoding %b : tensor<100x70xf32> -> tensor<100x70xf32, #rhs>
  %empty = tensor.empty() : tensor<10x70xf32, #out>
  %init = linalg.fill ins(%zero : f32) outs(%empty : tensor<10x70xf32, #out>)
      -> tensor<10x70xf32, #out>
  %z = linalg.matmul ins(%x, %y : tensor<10x100xf32, #lhs>, tensor<100x70xf32, #rhs>)
      outs(%init : tensor<10x70xf32, #out>) -> tensor<10x70xf32, #out>
  %c = iree_encoding.unset_encoding %z : tensor<10x70xf32, #out> -> tensor<10x70xf32>
  return %c : tensor<10x70xf32>
}
