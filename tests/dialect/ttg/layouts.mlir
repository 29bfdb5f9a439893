// RUN: stickler-opt "%s" --emit-bytecode | stickler-opt | FileCheck "%s"
// RUN: stickler-opt "%s" --triton-print-layouts | stickler-opt | FileCheck "%s"
// RUN: stickler-opt "%s" --triton-print-layouts | FileCheck "%s" --check-prefix=REPORT

// CHECK-DAG: #blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [8, 4], warpsPerCTA = [2, 1], order = [1, 0]}>
// CHECK-DAG: #shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
// CHECK-DAG: #smem = #ttg.shared_memory
#rows = #ttg.blocked<{order = [1, 0], CGALayout = [], warpsPerCTA = [2, 1], threadsPerWarp = [8, 4], sizePerThread = [1, 2]}>
#columns = #ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [4, 8], warpsPerCTA = [1, 2], order = [0, 1]}>
#tile = #ttg.nvmma_shared<{elementBitWidth = 16, swizzlingByteWidth = 32, rank = 2}>
!buffer = !ttg.memdesc<16x16xf16, #tile, #ttg.shared_memory, mutable, 16x16>

module attributes {"ttg.num-warps" = 8 : i32} {
  // CHECK: @f(%arg0: tensor<16x16xf16, #blocked>, %arg1: !ttg.memdesc<4x16xf16, #shared, #smem, 3x8x16>)
  // REPORT: // @f %arg1: !ttg.memdesc<4x16xf16,
  // REPORT-NEXT{LITERAL}: offset = [[0, 1], [0, 2], [0, 4], [0, 8], [1, 0], [2, 0], [4, 8]]
  tt.func @f(%x: tensor<16x16xf16, #rows>, %view: !ttg.memdesc<4x16xf16, #tile, #ttg.shared_memory, 3x8x16>)
      attributes {"ttg.num-warps" = 2 : i32} {
    // CHECK: ttg.local_alloc %arg0 : (tensor<16x16xf16, #blocked>) -> !ttg.memdesc<16x16xf16, #shared, #smem, mutable>
    // REPORT: // @f %0: !ttg.memdesc<16x16xf16,
    %0 = ttg.local_alloc %x : (tensor<16x16xf16, #rows>) -> !buffer
    // REPORT: // @f %1: tensor<16x16xf16,
    // REPORT-NEXT{LITERAL}: register = [[1, 0], [8, 0]]
    %1 = tt.trans %x {order = array<i32: 1, 0>} : tensor<16x16xf16, #rows> -> tensor<16x16xf16, #columns>
    ttg.local_store %1, %0 : tensor<16x16xf16, #columns> -> !buffer
    %2 = ttg.local_load %0 : !buffer -> tensor<16x16xf16, #columns>
    ttg.local_dealloc %0 : !buffer
    %3 = ttg.convert_layout %2 : tensor<16x16xf16, #columns> -> tensor<16x16xf16, #rows>
    // CHECK: -> tensor<16xf16, #ttg.slice<{dim = 1, parent = #blocked}>>
    %4 = "tt.reduce"(%3) <{axis = 1 : i32}> ({
    ^bb0(%a: f16, %b: f16):
      tt.reduce.return %a : f16
    }) : (tensor<16x16xf16, #rows>) -> tensor<16xf16, #ttg.slice<{dim = 1, parent = #rows}>>
    tt.return
  }
}
