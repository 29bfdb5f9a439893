// RUN: stickler-opt --resolve-encodings --mlir-print-local-scope %s | FileCheck %s
// RUN: stickler-opt --resolve-encodings --mlir-print-local-scope %s \
// RUN:   --resolve-encodings=test-gpu-encoding-resolver=gpu_data_tiling | FileCheck %s
// RUN: stickler-opt --resolve-encodings=test-gpu-encoding-resolver=gpu_data_tiling \
// RUN:   --iree-gpu-test-target=gfx942 --mlir-print-local-scope %s | FileCheck %s --check-prefix=GPU
// RUN: not stickler-opt --iree-gpu-test-target=gfx1 %s 2>&1 | FileCheck %s --check-prefix=FLAG
// RUN: stickler-opt --help | FileCheck %s --check-prefix=HELP

// FLAG: Cannot find option named 'gfx1'
// HELP: --iree-gpu-test-target
// HELP-NEXT: =gfx908

#rhs = #iree_encoding.encoding<operand_index = 1, op_type = matmul, element_types = [f16, f16, f32],
  user_indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>,
                        affine_map<(m, n, k) -> (m, n)>], iteration_sizes = [?, ?, ?]>
#no_maps = #iree_encoding.encoding<operand_index = 1, op_type = matmul, element_types = [f16, f16, f32]>
#stored = #iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {
  innerDimsPos = [0], innerTileSizes = [3], outerDimsPerm = [0, 1]}}>
#x86 = #hal.executable.target<"llvm-cpu", "elf", {target_triple = "x86_64-linux",
  cpu_features = "+avx", iree.encoding.resolver = #iree_cpu.cpu_encoding_resolver<>}>
#spyre = #hal.executable.target<"spyre", "ktir",
  {iree.encoding.resolver = #iree_spyre.spyre_encoding_resolver<>}>

// CHECK-LABEL: @no_target(tensor<9x9xf16, #iree_encoding.layout<[#iree_encoding.identity]>>)
// GPU-LABEL: @no_target
// GPU-SAME{LITERAL}: #iree_gpu.gpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = [1, 0], innerTileSizes = [128, 32], outerDimsPerm = [1, 0],
// GPU-SAME{LITERAL}: swizzle = {expandShape = [[["CrossThread", 2 : i16, 1 : i8], ["CrossIntrinsic", 4 : i16], ["CrossThread", 16 : i16, 1 : i8]],
// GPU-SAME{LITERAL}: [["CrossIntrinsic", 2 : i16], ["CrossThread", 4 : i16, 1 : i8], ["Internal", 4 : i16, "One"]]], permutation = [0, 1, 4, 2, 3, 5]}}}>]>>)
func.func private @no_target(tensor<9x9xf16, #rhs>)

module attributes {hal.executable.target = #x86} {
  // CHECK-LABEL: @target_of_the_module
  // CHECK-SAME: -> tensor<9x9xf16, [[TILED:#iree_encoding.layout<\[#iree_cpu.cpu_encoding_resolver<configuration = {encoding_info = {innerDimsPos = \[1, 0\], innerTileSizes = \[8, 1\], outerDimsPerm = \[1, 0\]}}>\]>]]>
  // CHECK: set_encoding {{.*}} -> tensor<9x9xf16, [[TILED]]>
  // CHECK: arith.constant dense<1.000000e+00> : tensor<2x2xf16, [[TILED]]>
  // CHECK: sizeof tensor<3x3xf16, [[TILED]]>
  func.func @target_of_the_module(%x: tensor<9x9xf16>, %n: index) -> tensor<9x9xf16, #rhs> {
    %0 = iree_encoding.set_encoding %x encoding_dims{%n, %n, %n} : tensor<9x9xf16> -> tensor<9x9xf16, #rhs>
    %1 = arith.constant dense<1.0> : tensor<2x2xf16, #rhs>
    %2 = iree_encoding.sizeof tensor<3x3xf16, #rhs> : index
    return %0 : tensor<9x9xf16, #rhs>
  }

  // CHECK-LABEL: @left_alone
  // CHECK-SAME: innerTileSizes = [3], {{.*}} tensor<4xf32, "other">
  func.func private @left_alone(tensor<9x9xf16, #iree_encoding.layout<[#stored]>>, tensor<4xf32, "other">)

  // CHECK-LABEL: @no_maps
  // CHECK-SAME: {innerDimsPos = [], innerTileSizes = [], outerDimsPerm = []}
  func.func private @no_maps(tensor<9x9xf16, #no_maps>)

  // Sticks run along N, or without maps along the last dim.
  // CHECK-LABEL: @nearest_target
  // CHECK-SAME: #iree_spyre.{{.*}} {innerDimsPos = [1], innerTileSizes = [64], outerDimsPerm = [1, 0]}
  // CHECK-SAME: #iree_spyre.{{.*}} {innerDimsPos = [2], innerTileSizes = [32], outerDimsPerm = [2, 0, 1]}
  func.func private @nearest_target(tensor<9x9xf16, #rhs>, tensor<2x9x9xf32, #no_maps>)
      attributes {hal.executable.target = #spyre}
}

// CHECK-LABEL: @stored_in_the_resolver
// CHECK-SAME: innerTileSizes = [3], {{.*}} attributes
func.func private @stored_in_the_resolver(tensor<9x9xf16, #rhs>) attributes {
  hal.executable.target = #hal.executable.target<"llvm-cpu", "elf",
    {target_triple = "aarch64", iree.encoding.resolver = #stored}>
}

// CHECK-LABEL: @gpu_without_figures
// CHECK-SAME: {innerDimsPos = [], innerTileSizes = [], outerDimsPerm = []}
func.func private @gpu_without_figures(tensor<9x9xf16, #rhs>) attributes {
  hal.executable.target = #hal.executable.target<"rocm", "hsaco", {
    iree.encoding.resolver = #iree_gpu.gpu_encoding_resolver<>,
    iree_codegen.target_info = #iree_gpu.target<arch = "gfx942", features = "",
      wgp = <mma = [<MFMA_F32_16x16x16_F16>], max_workgroup_memory_bytes = 65536>>}>
}

// CHECK-LABEL: @outer
// CHECK-SAME: #iree_encoding.identity
// CHECK: @inner(tensor<9x9xf16, #iree_encoding.layout<[#iree_spyre.
func.func @outer(%x: tensor<9x9xf16, #rhs>) {
  builtin.module attributes {hal.executable.target = #spyre} {
    func.func private @inner(tensor<9x9xf16, #rhs>)
  }
  return
}

// CHECK-LABEL: @strings
// CHECK: arith.constant dense<["a", "b"]> : tensor<2x!hal.string, #iree_encoding.layout<[#iree_encoding.identity]>>
func.func @strings() {
  %0 = arith.constant dense<["a", "b"]> : tensor<2x!hal.string, #no_maps>
  return
}
