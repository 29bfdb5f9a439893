// RUN: stickler-opt "%s" --split-input-file --verify-diagnostics

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
// expected-error @below {{rank 0 memdesc is not allowed}}
!t = !ttg.memdesc<f32, #s, #ttg.shared_memory>

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
// expected-error @below {{shape must have power-of-2 and non-zero dimensions; got 4, 6}}
!t = !ttg.memdesc<4x6xf32, #s, #ttg.shared_memory>

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
// expected-error @below {{shape has 0 dimension}}
!t = !ttg.memdesc<0x4xf32, #s, #ttg.shared_memory>

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
// expected-error @below {{alloc shape must have at least as many dimensions as shape}}
!t = !ttg.memdesc<4x4xf32, #s, #ttg.shared_memory, 16>

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
// expected-error @below {{shape must be less than or equal to allocShape. shape = 4, 4, allocShape = 8, 4, 2}}
!t = !ttg.memdesc<4x4xf32, #s, #ttg.shared_memory, mutable, 8x4x2>

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
// expected-error @below {{alloc shape has 0 dimension}}
!t = !ttg.memdesc<4x4xf32, #s, #ttg.shared_memory, 0x4x4>

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
// expected-error @below {{a tensor cannot hold 'tensor<2xf32>'}}
!t = !ttg.memdesc<4x4xtensor<2xf32>, #s, #ttg.shared_memory>

// -----

// expected-error @below {{unit is not a valid encoding}}
!t = !ttg.memdesc<4xf32, unit, #ttg.shared_memory>

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
// expected-error @below {{memorySpace must be SharedMemorySpace for shared encoding. Got 3}}
!t = !ttg.memdesc<4x4xf32, #s, 3>

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
// expected-error @below {{rank must be equal to or one less than the shape size. Got 2 and 1}}
!t = !ttg.memdesc<4xf32, #s, #ttg.shared_memory>

// -----

#s = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16}>
// expected-error @below {{block shape along the contiguous dimension 1 is too small for the swizzle byte size 128 in an NVMMASharedLayout, got 32 but expected at least 64}}
!t = !ttg.memdesc<64x32xf16, #s, #ttg.shared_memory>

// -----

#s = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16}>
// expected-error @below {{needs a tile of at least 8 rows, but each CTA's 4x64 has 4}}
!t = !ttg.memdesc<4x64xf16, #s, #ttg.shared_memory>

// -----

#s = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16, CGALayout = [[1, 0]]}>
// expected-error @below {{needs a tile of at least 8 rows, but each CTA's 4x64 has 4}}
!t = !ttg.memdesc<8x64xf16, #s, #ttg.shared_memory>

// -----

// expected-error @below {{TensorDescIm2ColType requires rank-2 shape, got rank 3}}
!t = !ttng.tensordesc_im2col<2x4x8xf16>

// -----

// expected-error @below {{tensor descriptors must not wrap tensor types}}
!t = !ttng.tensordesc_im2col<tensor<4x8xf16>>

// -----

// expected-error @below {{a tensor cannot hold 'none'}}
!t = !tt.tensordesc<4xnone>
