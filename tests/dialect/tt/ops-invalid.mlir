// RUN: stickler-opt "%s" --split-input-file --verify-diagnostics

#b = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4} {
tt.func @f(%x: f32) {
  // expected-error @below {{Result has an invalid layout: Layout has rank 1, but the tensor it's attached to has rank 2.}}
  %0 = tt.splat %x : f32 -> tensor<4x4xf32, #b>
  tt.return
}
}

// -----

#b = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4, "ttg.num-ctas" = 2} {
tt.func @f(%x: f32) {
  // expected-error @below {{Layout has 1 CTAs per CGA, but the context requires 2 CTAs per CGA.}}
  %0 = tt.splat %x : f32 -> tensor<4xf32, #b>
  tt.return
}
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f(%x: f32) {
  // expected-error @below {{Non-distributed layout is not allowed in tensor type.}}
  %0 = tt.splat %x : f32 -> tensor<4x4xf32, #s>
  tt.return
}

// -----

tt.func @f(%x: f32) {
  // expected-error @below {{Non-distributed layout is not allowed in tensor type.}}
  %0 = tt.splat %x : f32 -> tensor<4xf32, #ttg.shared_memory>
  tt.return
}

// -----

#b = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4} {
tt.func @f(%x: f32) {
  // expected-error @below {{has shape 6 which is not a power of two.}}
  %0 = tt.splat %x : f32 -> tensor<6xf32, #b>
  tt.return
}
}

// -----

#b = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4, "ttg.threads-per-warp" = 64} {
tt.func @f(%x: f32) {
  // expected-error @below {{Layout has 32 threads per warp, but the module specifies 64 threads per warp.}}
  %0 = tt.splat %x : f32 -> tensor<4xf32, #b>
  tt.return
}
}

// -----

#b = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
tt.func @f(%x: f32) {
  // expected-error @below {{Could not determine the number of warps per CTA.}}
  %0 = tt.splat %x : f32 -> tensor<4xf32, #b>
  tt.return
}

// -----

#b = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 2} {
tt.func @f(%x: f32) {
  // expected-error @below {{Layout has 4 warps per CTA, but the context requires 2 warps per CTA.}}
  %0 = tt.splat %x : f32 -> tensor<4xf32, #b>
  tt.return
}
}

// -----

#b = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4} {
tt.func @f(%x: tensor<?xf32, #b>) {
  // expected-error @below {{Operand 0 (<block argument> of type}}
  tt.call @g(%x) : (tensor<?xf32, #b>) -> ()
  tt.return
}
}

// -----

#b = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4} {
tt.func @f() {
  // expected-error @below {{Result 1 has an invalid layout: }}
  %0:2 = tt.call @g() : () -> (i32, tensor<f32, #b>)
  tt.return
}
}

// -----

#b = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [0, 1]}>
module attributes {"ttg.num-warps" = 4} {
tt.func @f(%x: tensor<2x2xf32, #b>) {
  // expected-error @below {{its register bases are [[0, 1]], not [[1, 0]]}}
  %0 = tt.trans %x {order = array<i32: 1, 0>} : tensor<2x2xf32, #b> -> tensor<2x2xf32, #b>
  tt.return
}
}

// -----

#b = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4} {
tt.func @f(%x: tensor<4xf32, #b>) {
  // expected-error @below {{needs a layout on both types, or on neither}}
  %0 = tt.trans %x {order = array<i32: 0>} : tensor<4xf32, #b> -> tensor<4xf32>
  tt.return
}
}

// -----

#s = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16}>
tt.func @f() {
  // expected-error @below {{needs a tile of at least 8 rows, but each CTA's 1x64 has 1}}
  %0 = ttg.local_alloc : () -> !ttg.memdesc<1x64xf16, #s, #ttg.shared_memory, mutable>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f() {
  // expected-error @below {{uninitialized alloc must have a mutable memdesc type}}
  %0 = ttg.local_alloc : () -> !ttg.memdesc<4x4xf16, #s, #ttg.shared_memory>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f() {
  // expected-error @below {{result shape and its alloc shape must match}}
  %0 = ttg.local_alloc : () -> !ttg.memdesc<4x4xf16, #s, #ttg.shared_memory, mutable, 8x4>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
tt.func @f(%x: tensor<2x8xf16>) {
  // expected-error @below {{source shape [2, 8] must match destination shape [4, 4]}}
  %0 = ttg.local_alloc %x : (tensor<2x8xf16>) -> !ttg.memdesc<4x4xf16, #s, #ttg.shared_memory>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
!m = !ttg.memdesc<4x4xf16, #s, #ttg.shared_memory>
tt.func @f(%m: !m) {
  // expected-error @below {{must have the same element type}}
  %0 = ttg.local_load %m : !m -> tensor<4x4xf32>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
!m = !ttg.memdesc<4x4xf16, #s, #ttg.shared_memory>
tt.func @f(%m: !m, %x: tensor<4x4xf16>) {
  // expected-error @below {{Cannot store into immutable memory}}
  ttg.local_store %x, %m : tensor<4x4xf16> -> !m
  tt.return
}

// -----

tt.func @f() {
  // expected-error @below {{start must be less than or equal to end}}
  %0 = tt.make_range {start = 4 : i32, end = 0 : i32} : tensor<4xi32>
  tt.return
}

// -----

tt.func @f() {
  // expected-error @below {{gives 'tensor<3xi32>'}}
  %0 = tt.make_range {start = 1 : i32, end = 4 : i32} : tensor<4xi32>
  tt.return
}

// -----

tt.func @f(%p: tensor<4x!tt.ptr<f32>>, %k: i32) {
  // expected-error @below {{needs one offset for each pointer}}
  %0 = tt.addptr %p, %k : tensor<4x!tt.ptr<f32>>, i32
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<f32>, %x: f32) {
  // expected-error @below {{has a value for masked elements, but no mask}}
  %0 = "tt.load"(%p, %x) <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (!tt.ptr<f32>, f32) -> f32
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<f32>, %x: f32) {
  // expected-error @below {{cannot apply add to 'f32'}}
  %0 = tt.atomic_rmw add, relaxed, gpu, %p, %x : (!tt.ptr<f32>, f32) -> f32
  tt.return
}

// -----

tt.func @f(%x: f32) {
  // expected-error @below {{keeps the shape and layout}}
  %0 = tt.bitcast %x : f32 -> tensor<1xi32>
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<f32>) {
  // expected-error @below {{between different address spaces}}
  %0 = tt.bitcast %p : !tt.ptr<f32> -> !tt.ptr<f32, 3>
  tt.return
}

// -----

!d = !tt.tensordesc<4294967296x4294967296xf32>
tt.func @f(%d: !d, %i: i32) {
  // expected-error @below {{the number of elements overflows 64 bits}}
  %0 = tt.descriptor_load %d[%i, %i] : !d -> tensor<0xf32>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<4xi32>, %i: i32, %x: tensor<2xi32>) {
  // expected-error @below {{must have the same number of elements}}
  tt.descriptor_reduce add, %d[%i], %x : !tt.tensordesc<4xi32>, tensor<2xi32>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<1x4xf64>, %xs: tensor<2xi32>, %y: i32) {
  // expected-error @below {{TMA dtype cannot be greater than 32 bits}}
  %0 = tt.descriptor_gather %d[%xs, %y] : (!tt.tensordesc<1x4xf64>, tensor<2xi32>, i32) -> tensor<2x4xf64>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<1x4xf32>, %xs: tensor<2x3xi32>, %y: i32) {
  // expected-error @below {{as many rows as indices (2x3)}}
  %0 = tt.descriptor_gather %d[%xs, %y] : (!tt.tensordesc<1x4xf32>, tensor<2x3xi32>, i32) -> tensor<3x2x4xf32>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<1x4x5xf32>, %xs: tensor<2xi32>, %y: i32) {
  // expected-error @below {{number of columns must match block (4x5)}}
  %0 = tt.descriptor_gather %d[%xs, %y] : (!tt.tensordesc<1x4x5xf32>, tensor<2xi32>, i32) -> tensor<2x5x4xf32>
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
!m = !ttg.memdesc<4xf16, #s, #ttg.shared_memory, mutable>
tt.func @f() {
  %0 = ttg.local_alloc {alignment = 16 : i32} : () -> !m
  // expected-error @below {{alignment must be a power of two, got 0}}
  %1 = ttg.local_alloc {alignment = 0 : i32} : () -> !m
  tt.return
}

// -----

#s = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
!m = !ttg.memdesc<4xf16, #s, #ttg.shared_memory, mutable>
tt.func @f() {
  %0 = ttg.local_alloc {alignment = 16 : i32} : () -> !m
  // expected-error @below {{alignment must be a power of two, got -2147483648}}
  %1 = ttg.local_alloc {alignment = -2147483648 : i32} : () -> !m
  tt.return
}
