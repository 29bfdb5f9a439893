// RUN: stickler-opt "%s" | stickler-opt --mlir-print-local-scope | FileCheck "%s"
// RUN: stickler-opt "%s" --emit-bytecode | stickler-opt --mlir-print-local-scope | FileCheck "%s"
// RUN: stickler-opt "%s" --triton-print-layouts | FileCheck "%s" --check-prefix=REPORT

// The accumulator of mma.m16n8k16, and its two operands, as PTX's manual draws them.
#mma = #ttg.nvidia_mma<{versionMajor = 2, warpsPerCTA = [2, 1], instrShape = [16, 8]}>

// CHECK: #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 1], instrShape = [16, 8]}>
// REPORT-LABEL: // @ampere %arg0
// REPORT-NEXT{LITERAL}: register = [[0, 1], [8, 0]]
// REPORT-NEXT{LITERAL}: lane = [[0, 2], [0, 4], [1, 0], [2, 0], [4, 0]]
// REPORT-NEXT{LITERAL}: warp = [[16, 0]]
// REPORT-LABEL: // @ampere %arg1
// REPORT-NEXT{LITERAL}: register = [[0, 1], [8, 0], [0, 8]]
// REPORT-LABEL: // @ampere %arg2
// REPORT-NEXT{LITERAL}: register = [[1, 0], [8, 0]]
// REPORT-NEXT{LITERAL}: lane = [[2, 0], [4, 0], [0, 1], [0, 2], [0, 4]]
// REPORT-NEXT{LITERAL}: warp = [[0, 0]]
// REPORT-NEXT: block = []
// REPORT-NEXT: order = [0, 1]
// REPORT-NEXT: thread order = [0, 1]
// REPORT-NEXT: warp order = [0, 1]
// REPORT-NEXT: memory order = [0, 1]
// REPORT-NEXT: default order = [0, 1]
tt.func @ampere(%c: tensor<32x8xf32, #mma>,
                %a: tensor<32x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>,
                %b: tensor<16x8xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>>) {
  tt.return
}

// Triton 3.6 has no ctaLayout, so these bases were worked out by hand.
#wmma = #ttg.amd_wmma<{version = 3, instrShape = [16, 16, 32], CGALayout = [[0, 1]],
                       ctaLayout = {register = [[0, 1]], warp = [[2, 2], [1, 0], [0, 2]]}}>

// CHECK{LITERAL}: #ttg.amd_wmma<{version = 3, isTranspose = false, ctaLayout = {register = [[0, 1]], warp = [[2, 2], [1, 0], [0, 2]]}, CGALayout = [[0, 1]], instrShape = [16, 16, 32]}>
// REPORT-LABEL: // @swizzled_warps %arg0
// REPORT-NEXT{LITERAL}: register = [[1, 0], [2, 0], [4, 0], [0, 16], [0, 64], [64, 0]]
// REPORT-NEXT{LITERAL}: lane = [[0, 1], [0, 2], [0, 4], [0, 8], [8, 0]]
// REPORT-NEXT{LITERAL}: warp = [[32, 32], [16, 0], [0, 32]]
// REPORT-NEXT{LITERAL}: block = [[0, 128]]
// REPORT-LABEL: // @swizzled_warps %arg1
// REPORT-NEXT{LITERAL}: register = [[0, 1], [0, 2], [0, 4], [0, 16], [64, 0]]
// REPORT-NEXT{LITERAL}: lane = [[1, 0], [2, 0], [4, 0], [8, 0], [0, 8]]
// REPORT-NEXT{LITERAL}: warp = [[32, 0], [16, 0], [0, 0]]
// REPORT-NEXT{LITERAL}: block = [[0, 0]]
tt.func @swizzled_warps(%c: tensor<128x256xf32, #wmma>,
                        %a: tensor<128x32xf16, #ttg.dot_op<{opIdx = 0, parent = #wmma, kWidth = 8}>>) {
  tt.return
}

// CHECK-LABEL: @spellings
// CHECK-SAME{LITERAL}: #ttg.amd_wmma<{version = 1, isTranspose = false, ctaLayout = {warp = [[0, 1, 0], [1, 0, 0]]}, rank = 3}>
// CHECK-SAME: #ttg.amd_mfma<{version = 3, warpsPerCTA = [1, 1], instrShape = [16, 16, 4], isTransposed = false}>
// CHECK-SAME: #ttg.padded_shared<[4:+2, 16:+1] {order = [0, 1], shape = [4, 2]}>
// CHECK-SAME{LITERAL}: #ttg.padded_shared<[4:+2] {offset = [[2], [1]], block = []}>
// CHECK-SAME{LITERAL}: !tt.tensordesc<2x2xf16, #ttg.shared_linear<{offset = [[1, 1], [0, 1]]}, alignment = 8>>
// REPORT-LABEL: // @spellings %arg2
// REPORT-NEXT{LITERAL}: offset = [[1, 0], [2, 0], [0, 1]]
// REPORT-NEXT: block = []
// REPORT-NEXT: order = [0, 1]
tt.func @spellings(
    %0: tensor<2x32x16xf32, #ttg.amd_wmma<{version = 1, warpsPerCTA = [2, 2, 1]}>>,
    %1: tensor<16x16xf32, #ttg.amd_mfma<{version = 3, warpsPerCTA = [1, 1], instrShape = [16, 16, 4], tilesPerWarp = [1, 1, 1]}>>,
    %2: !ttg.memdesc<3x4x2xf16, #ttg.padded_shared<[4:+2, 16:+1] {offset = [[1, 0], [2, 0], [0, 1]], block = []}>, #ttg.shared_memory>,
    %3: !tt.tensordesc<4xf16, #ttg.padded_shared<[4:+2] {offset = [[2], [1]], block = []}>>,
    %4: !tt.tensordesc<2x2xf16, #ttg.shared_linear<{offset = [[1, 1], [0, 1]], block = []}, alignment = 8>>) {
  tt.return
}

!rows = !ttg.memdesc<8x8xf16, #ttg.padded_shared<[8:+2] {order = [1, 0], shape = [8, 8]}>, #ttg.shared_memory>
!stages = !ttg.memdesc<3x8x8xf16, #ttg.padded_shared<[8:+2] {order = [1, 0], shape = [8, 8]}>, #ttg.shared_memory>
!columns = !ttg.memdesc<8x8xf16, #ttg.padded_shared<[8:+2] {order = [0, 1], shape = [8, 8]}>, #ttg.shared_memory>
!half = !ttg.memdesc<4x8xf16, #ttg.padded_shared<[8:+2] {order = [1, 0], shape = [8, 8]}>, #ttg.shared_memory, 8x8>
!flat = !ttg.memdesc<64xf16, #ttg.padded_shared<[8:+2] {order = [0], shape = [64]}>, #ttg.shared_memory>

// CHECK-LABEL: @views
// CHECK-NEXT: ttg.memdesc_index %arg0[%arg1] :
// CHECK-NEXT: ttg.memdesc_trans %0 {order = array<i32: 1, 0>} :
// CHECK-NEXT: ttg.memdesc_subslice %0[4, 0] :
// CHECK-NEXT: ttg.memdesc_reshape %0 :
tt.func @views(%all: !stages, %i: i32) {
  %0 = ttg.memdesc_index %all[%i] : !stages -> !rows
  %1 = ttg.memdesc_trans %0 {order = array<i32: 1, 0>} : !rows -> !columns
  %2 = ttg.memdesc_subslice %0 [4, 0] : !rows -> !half
  %3 = ttg.memdesc_reshape %0 : !rows -> !flat
  tt.return
}
