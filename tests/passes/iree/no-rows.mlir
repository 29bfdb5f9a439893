// RUN: stickler-opt --verify-diagnostics --resolve-encodings %s
// RUN: stickler-opt --verify-diagnostics --iree-codegen-materialize-device-encoding %s | FileCheck %s

#lhs = #iree_encoding.encoding<operand_index = 0, op_type = matmul, element_types = [f32, f32, f32], user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]>
#cpu = #iree_cpu.cpu_encoding_resolver<>

// CHECK: @power(tensor<5x5xf32>)
// expected-warning @+1 {{there are no tiles for the architecture 'powerpc64le', so the layout is the identity}}
func.func private @power(tensor<5x5xf32, #lhs>) attributes {hal.executable.target = #hal.executable.target<"a", "b", {target_triple = "ppc64le-linux", iree.encoding.resolver = #cpu}>}

// CHECK: @no_triple(tensor<5x5xf32>)
// expected-warning @+1 {{for the architecture 'unknown'}}
func.func private @no_triple(tensor<5x5xf32, #lhs>) attributes {hal.executable.target = #hal.executable.target<"a", "b", {iree.encoding.resolver = #cpu}>}

// CHECK: @misspelled(tensor<5x5xf32>)
// expected-warning @+1 {{for the architecture 'x86_46'}}
func.func private @misspelled(tensor<5x5xf32, #lhs>) attributes {hal.executable.target = #hal.executable.target<"a", "b", {target_triple = "x86_46-linux", iree.encoding.resolver = #cpu}>}

// It has rows, and IREE too leaves it untiled without the vector extension.
// CHECK: @scalar_riscv(tensor<5x5xf32>)
func.func private @scalar_riscv(tensor<5x5xf32, #lhs>) attributes {hal.executable.target = #hal.executable.target<"a", "b", {target_triple = "riscv64", iree.encoding.resolver = #cpu}>}
