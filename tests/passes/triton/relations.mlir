// RUN: stickler-opt "%s" --split-input-file --verify-diagnostics --triton-verify-upstream
// RUN: stickler-opt "%s" --split-input-file -o /dev/null

#a = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 1], order = [1, 0]}>
#b = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [32, 1], warpsPerCTA = [1, 1], order = [1, 0]}>
#c = #ttg.blocked<{sizePerThread = [1, 1, 1], threadsPerWarp = [1, 32, 1], warpsPerCTA = [1, 1, 1], order = [2, 1, 0]}>
module attributes {"ttg.num-warps" = 1 : i32, "ttg.num-ctas" = 1 : i32} {
tt.func @f(%x: tensor<32x2xf32, #a>) {
  // expected-error @below {{ExpandDimsOp operand encoding must be SliceEncodingAttr}}
  %0 = tt.expand_dims %x {axis = 0 : i32} : tensor<32x2xf32, #a> -> tensor<1x32x2xf32, #c>
  tt.return
}
}

// -----

#a = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 1], order = [1, 0]}>
#b = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [32, 1], warpsPerCTA = [1, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 1 : i32, "ttg.num-ctas" = 1 : i32} {
tt.func @f(%x: tensor<32xf32, #ttg.slice<{dim = 1, parent = #a}>>) {
  // expected-error @below {{the result's layout must be the parent of the operand's}}
  %0 = tt.expand_dims %x {axis = 1 : i32} : tensor<32xf32, #ttg.slice<{dim = 1, parent = #a}>> -> tensor<32x1xf32, #b>
  tt.return
}
}

// -----

#a = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 1], order = [1, 0]}>
#b = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [32, 1], warpsPerCTA = [1, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 1 : i32, "ttg.num-ctas" = 1 : i32} {
tt.func @f(%x: tensor<32x1xf32, #a>) {
  // expected-error @below {{requires the same encoding for all operands and results}}
  %0 = tt.broadcast %x : tensor<32x1xf32, #a> -> tensor<32x8xf32, #b>
  tt.return
}
}

// -----

#a = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 2], warpsPerCTA = [1, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 1 : i32, "ttg.num-ctas" = 1 : i32} {
tt.func @f(%x: tensor<16x2xf32, #a>) {
  // expected-error @below {{requires at least 2 elements per thread}}
  // expected-error @below {{failed to infer returned types}}
  %0, %1 = tt.split %x : tensor<16x2xf32, #a> -> tensor<16xf32, #ttg.slice<{dim = 1, parent = #a}>>
  tt.return
}
}

// -----

#a = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 1], order = [1, 0]}>
#b = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [32, 1], warpsPerCTA = [1, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 1 : i32, "ttg.num-ctas" = 1 : i32} {
tt.func @f(%x: tensor<32xf32>) {
  // expected-error @below {{incompatible join layout: only one of the two types has a layout}}
  %0 = tt.join %x, %x : tensor<32xf32> -> tensor<32x2xf32, #b>
  tt.return
}
}

// -----

!a = tensor<32x32xf16, #ttg.dot_op<{opIdx = 0, kWidth = 8, parent = #ttg.amd_wmma<{version = 2, ctaLayout = {}, CGALayout = [[0, 0]]}>}>>
!b = tensor<32x32xf16, #ttg.dot_op<{opIdx = 1, kWidth = 8, parent = #ttg.amd_wmma<{version = 2, ctaLayout = {}, CGALayout = [[0, 0]]}>}>>
!c = tensor<32x32xf32, #ttg.amd_wmma<{version = 2, ctaLayout = {}, CGALayout = [[0, 0]]}>>
module attributes {"ttg.num-warps" = 1 : i32, "ttg.num-ctas" = 2 : i32} {
tt.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @below {{Accumulator CGA layout should not broadcast}}
  %0 = tt.dot %a, %b, %c : !a * !b -> !c
  tt.return
}
}

// -----

!a = tensor<32x32xf16, #ttg.dot_op<{opIdx = 0, kWidth = 8, parent = #ttg.amd_wmma<{version = 2, ctaLayout = {}, CGALayout = [[1, 0]]}>}>>
!b = tensor<32x32xf16, #ttg.dot_op<{opIdx = 1, kWidth = 8, parent = #ttg.amd_wmma<{version = 2, ctaLayout = {}, CGALayout = [[0, 1]]}>}>>
!c = tensor<32x32xf32, #ttg.amd_wmma<{version = 2, ctaLayout = {}, CGALayout = [[1, 0]]}>>
module attributes {"ttg.num-warps" = 1 : i32, "ttg.num-ctas" = 2 : i32} {
tt.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @below {{Incompatible CGA layout for operand 1}}
  %0 = tt.dot %a, %b, %c : !a * !b -> !c
  tt.return
}
}

// -----

!a = tensor<32x32xf16, #ttg.dot_op<{opIdx = 0, kWidth = 8, parent = #ttg.amd_wmma<{version = 2, ctaLayout = {}, CGALayout = [[1, 0]]}>}>>
!b = tensor<32x32xf16, #ttg.dot_op<{opIdx = 1, kWidth = 8, parent = #ttg.amd_wmma<{version = 2, ctaLayout = {}, CGALayout = [[0, 0]]}>}>>
!c = tensor<32x32xf32, #ttg.amd_wmma<{version = 2, ctaLayout = {}, CGALayout = [[1, 0]]}>>
module attributes {"ttg.num-warps" = 1 : i32, "ttg.num-ctas" = 2 : i32} {
tt.func @f(%a: !a, %b: !b, %c: !c) {
  %0 = tt.dot %a, %b, %c : !a * !b -> !c
  tt.return
}
}

// -----

tt.func @f(%p: !tt.ptr<f16>, %n: i32, %s: i64) {
  %c = arith.constant 12 : i64
  %one = arith.constant 1 : i64
  // expected-warning @below {{stride 1 is 12 elements of 16 bits, which is not a multiple of 16 bytes}}
  %0 = tt.make_tensor_descriptor %p, [%n, %n, %n], [%s, %c, %one] : <f16>, <1x1x8xf16>
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<f16>, %n: i32, %s: i64) {
  %c = arith.constant -8 : i64
  %one = arith.constant 1 : i64
  // expected-warning @below {{the last dim of the block is 4 elements of 16 bits}}
  %0 = tt.make_tensor_descriptor %p, [%n, %n, %n], [%s, %c, %one] : <f16>, <1x1x4xf16>
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<f16>, %n: i32, %s: i64) {
  %c = arith.constant 24 : i64
  %one = arith.constant 1 : i64
  %0 = tt.make_tensor_descriptor %p, [%n, %n, %n], [%s, %c, %one] : <f16>, <1x1x8xf16>
  tt.return
}

// -----

tt.func @f(%x: tensor<32xf32, "other">) {
  // expected-error @below {{requires at least 2 elements per thread}}
  %0 = tt.join %x, %x : tensor<32xf32, "other"> -> tensor<32x2xf32, "other">
  tt.return
}
