// RUN: stickler-opt "%s" --split-input-file --verify-diagnostics --triton-print-layouts

#b = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
// expected-error @below {{Layout has rank 1, but the tensor it's attached to has rank 2.}}
tt.func @f(%x: tensor<4x4xf32, #b>) { tt.return }

// -----

#b = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
// expected-error @below {{which is not a power of two}}
tt.func @f(%x: tensor<?xf32, #b>) { tt.return }

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
// expected-error @below {{a buffer of shape 3x4 has no linear layout}}
tt.func @f(%x: !ttg.memdesc<3x4xf32, #s, #ttg.shared_memory>) { tt.return }

// -----

#s = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16}>
// expected-error @below {{too small for the swizzle byte size 128 in an NVMMASharedLayout, got 32 but expected at least 64}}
tt.func @f(%x: !tt.tensordesc<64x32xf16, #s>) { tt.return }

// -----

#s = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16}>
// expected-error @below {{a layout of rank 2 does not fit a block of rank 1}}
tt.func @f(%x: !tt.tensordesc<64xf16, #s>) { tt.return }

// -----

#s = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16}>
// expected-error @below {{im2col mode: pixelsPerColumn dimension 2048 exceeds the maximum supported value of 1024}}
tt.func @f(%x: !ttng.tensordesc_im2col<2048x64xf16, #s>) { tt.return }

// -----

#s = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16}>
// expected-error @below {{im2col mode: block shape along the contiguous dimension 1 is too small for the swizzle byte size 128, got 32 but expected at least 64}}
tt.func @f(%x: !ttng.tensordesc_im2col<8x32xf16, #s>) { tt.return }
