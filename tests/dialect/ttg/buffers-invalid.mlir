// RUN: stickler-opt "%s" --split-input-file --verify-diagnostics

// expected-error @below {{missing key: shape}}
#a = #ttg.padded_shared<[2:+2] {order = [0]}>

// -----

// expected-error @below {{every element of [3] must be a power of two}}
#a = #ttg.padded_shared<[2:+2] {order = [0], shape = [3]}>

// -----

// expected-error @below {{order must be a permutation}}
#a = #ttg.padded_shared<[2:+2] {order = [1], shape = [4]}>

// -----

// expected-error @below {{must have at least one interval-padding pair}}
#a = #ttg.padded_shared<[] {order = [0], shape = [4]}>

// -----

// expected-error @below {{The layout must be surjective}}
#a = #ttg.padded_shared<[2:+2] {offset = [[2]], block = []}>

// -----

// expected-error @below {{the layout must be bijective}}
#a = #ttg.shared_linear<{offset = [[1], [2], [3]]}, alignment = 16>

// -----

// expected-error @below {{Mismatch in expected shape for dimension 0. Expected: 8, got: 4}}
!a = !ttg.memdesc<2x8xf16, #ttg.shared_linear<{offset = [[1], [3]]}, alignment = 16>, #ttg.shared_memory>

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f(%x: !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory>, %i: i32) {
  // expected-error @below {{order must be a permutation}}
  %0 = ttg.memdesc_trans %x {order = array<i32: 1, 1>} : !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory> -> !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f(%x: !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory>, %i: i32) {
  // expected-error @below {{its offset bases are}}
  %0 = ttg.memdesc_trans %x {order = array<i32: 1, 0>} : !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory> -> !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f(%x: !ttg.memdesc<4x8xf16, #s, #ttg.shared_memory, 2x16x8>, %i: i32) {
  // expected-error @below {{the result must have the shape 8x4 and the alloc shape 2x8x16}}
  %0 = ttg.memdesc_trans %x {order = array<i32: 1, 0>} : !ttg.memdesc<4x8xf16, #s, #ttg.shared_memory, 2x16x8> -> !ttg.memdesc<8x4xf16, #s, #ttg.shared_memory>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f(%x: !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory>, %i: i32) {
  // expected-error @below {{must both be mutable, or neither}}
  %0 = ttg.memdesc_reshape %x : !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory> -> !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory, mutable>
  tt.return
}

// -----

#s = #ttg.padded_shared<[4:+4] {order = [1, 0], shape = [8, 8]}>
#t = #ttg.padded_shared<[4:+8] {order = [0, 1], shape = [8, 8]}>
tt.func @f(%x: !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory>, %i: i32) {
  // expected-error @below {{must have the same padding}}
  %0 = ttg.memdesc_trans %x {order = array<i32: 1, 0>} : !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory> -> !ttg.memdesc<8x8xf16, #t, #ttg.shared_memory>
  tt.return
}

// -----

#s = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#t = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = true, elementBitWidth = 16}>
tt.func @f(%x: !ttg.memdesc<512x128xf16, #s, #ttg.shared_memory>, %i: i32) {
  // expected-error @below {{its offset bases are}}
  %0 = ttg.memdesc_trans %x {order = array<i32: 1, 0>} : !ttg.memdesc<512x128xf16, #s, #ttg.shared_memory> -> !ttg.memdesc<128x512xf16, #t, #ttg.shared_memory>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f(%x: !ttg.memdesc<2x8x8xf16, #s, #ttg.shared_memory>, %i: i32) {
  // expected-error @below {{a view of 2x8x8 with a layout of rank 2 has no linear layout}}
  %0 = ttg.memdesc_reshape %x : !ttg.memdesc<2x8x8xf16, #s, #ttg.shared_memory> -> !ttg.memdesc<16x8xf16, #s, #ttg.shared_memory>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f(%x: !ttg.memdesc<6x8xf16, #s, #ttg.shared_memory>, %i: i32) {
  // expected-error @below {{a view of 6x8 with a layout of rank 2 has no linear layout}}
  %0 = ttg.memdesc_subslice %x[0, 0] : !ttg.memdesc<6x8xf16, #s, #ttg.shared_memory> -> !ttg.memdesc<2x8xf16, #s, #ttg.shared_memory, 6x8>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f(%x: !ttg.memdesc<4x8xf16, #s, #ttg.shared_memory, 8x8>, %i: i32) {
  // expected-error @below {{NYI: memdesc_reshape of memdesc_subslice}}
  %0 = ttg.memdesc_reshape %x : !ttg.memdesc<4x8xf16, #s, #ttg.shared_memory, 8x8> -> !ttg.memdesc<8x4xf16, #s, #ttg.shared_memory>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f(%x: !ttg.memdesc<4x8xf16, #s, #ttg.shared_memory>, %i: i32) {
  // expected-error @below {{number of src and dst elements of reshape must be the same}}
  %0 = ttg.memdesc_reshape %x : !ttg.memdesc<4x8xf16, #s, #ttg.shared_memory> -> !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f(%x: !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory>, %i: i32) {
  // expected-error @below {{may not exceed the source shape}}
  %0 = ttg.memdesc_subslice %x[-4, 0] : !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory> -> !ttg.memdesc<4x8xf16, #s, #ttg.shared_memory, 8x8>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f(%x: !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory>, %i: i32) {
  // expected-error @below {{may not exceed the source shape}}
  %0 = ttg.memdesc_subslice %x[0, 0] : !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory> -> !ttg.memdesc<16x8xf16, #s, #ttg.shared_memory>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f(%x: !ttg.memdesc<2x8x8xf16, #s, #ttg.shared_memory, 4x8x8>, %i: i32) {
  // expected-error @below {{We don't support memdesc_index of a subview}}
  %0 = ttg.memdesc_index %x[%i] : !ttg.memdesc<2x8x8xf16, #s, #ttg.shared_memory, 4x8x8> -> !ttg.memdesc<8x8xf16, #s, #ttg.shared_memory>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 8, perPhase = 1, maxPhase = 4, order = [1, 0]}>
tt.func @f(%x: !ttg.memdesc<3x32xf16, #s, #ttg.shared_memory, 4x32>) {
  // expected-error @below {{cannot split a dimension of 3 into parts of 2}}
  %0 = ttg.memdesc_subslice %x[0, 0] : !ttg.memdesc<3x32xf16, #s, #ttg.shared_memory, 4x32> -> !ttg.memdesc<2x32xf16, #s, #ttg.shared_memory, 4x32>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f(%x: !ttg.memdesc<8x32xf16, #s, #ttg.shared_memory>) {
  // expected-error @below {{cannot split a dimension of 8 into parts of 5}}
  %0 = ttg.memdesc_subslice %x[0, 0] : !ttg.memdesc<8x32xf16, #s, #ttg.shared_memory> -> !ttg.memdesc<5x32xf16, #s, #ttg.shared_memory, 8x32>
  tt.return
}
