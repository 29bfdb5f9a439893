// RUN: stickler-opt "%s" --split-input-file --verify-diagnostics \
// RUN:   --triton-rewrite-tensor-descriptor-to-pointer

tt.func @f(%d: !tt.tensordesc<4xf16>) {
  // expected-error @below {{cannot rewrite a descriptor with a Spyre layout to pointers}}
  tt.spyre_tensor_layout %d {phys_src = array<i64: 0>, phys_op = array<i64: 0>, phys_arg = array<i64: 0>} : !tt.tensordesc<4xf16>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<4xf16>) {
  // expected-error @below {{cannot rewrite a descriptor with a Spyre layout to pointers}}
  tts.tensor_layout %d {phys_src = array<i64: 0>, phys_op = array<i64: 0>, phys_arg = array<i64: 0>} : !tt.tensordesc<4xf16>
  tt.return
}

// -----

// expected-error @below {{which would drop that layout}}
tt.func private @f(!tt.tensordesc<4xf16, {phys_src = array<i64: 0>, phys_op = array<i64: 0>, phys_arg = array<i64: 0>}>)

// -----

// A layout of shared memory is dropped, and an im2col descriptor is kept.
#s = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16}>
tt.func private @f(!tt.tensordesc<8x64xf16, #s>, !ttng.tensordesc_im2col<8x64xf16, #s>)

// -----

// expected-error @below {{its elements must be integers or floats}}
tt.func private @f(!tt.tensordesc<4xindex>)

// -----

// expected-error @below {{it must fit in i32}}
tt.func private @f(!tt.tensordesc<2147483648xf16>)

// -----

// expected-error @below {{cannot rewrite the descriptor inside}}
tt.func private @f(tuple<!tt.tensordesc<4xf16>>)

// -----

tt.func @f(%d: !tt.tensordesc<4xi32>, %i: i32, %x: tensor<4xi32>) {
  // expected-error @below {{Cannot fallback on descriptor atomic op, unsupported for type 'i32'}}
  tt.descriptor_reduce min, %d[%i], %x : !tt.tensordesc<4xi32>, tensor<4xi32>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<4xf32>, %i: i32, %x: tensor<4xf32>) {
  // expected-error @below {{Cannot fallback on descriptor atomic op, unsupported for type 'f32'}}
  tt.descriptor_reduce max, %d[%i], %x : !tt.tensordesc<4xf32>, tensor<4xf32>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<4xui32>, %i: i32, %x: tensor<4xi32>) {
  // expected-error @below {{Cannot fallback on descriptor atomic op, unsupported for type 'ui32'}}
  tt.descriptor_reduce inc, %d[%i], %x : !tt.tensordesc<4xui32>, tensor<4xi32>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<4xf16>, %i: i32, %x: tensor<4xf16>) {
  // expected-error @below {{Cannot fallback on descriptor atomic op, unsupported for type 'f16'}}
  tt.descriptor_reduce xor, %d[%i], %x : !tt.tensordesc<4xf16>, tensor<4xf16>
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<f16, 3>, %n: i32, %s: i64) {
  // expected-error @below {{its base must be in address space 1}}
  %0 = tt.make_tensor_descriptor %p, [%n], [%s] : <f16, 3>, <4xf16>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<4xf4E2M1FN>, %i: i32) {
  // expected-error @below {{lacks either zero or NaN}}
  %0 = tt.descriptor_load %d[%i] : !tt.tensordesc<4xf4E2M1FN> -> tensor<4xf4E2M1FN>
  tt.return
}

// -----

#b = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4} {
tt.func @f(%d: !tt.tensordesc<4xf16>, %i: i32) {
  // expected-error @below {{do so before tensors get layouts}}
  %0 = tt.descriptor_load %d[%i] : !tt.tensordesc<4xf16> -> tensor<4xf16, #b>
  tt.return
}
}

// -----

tt.func @f() {
  // expected-error @below {{'ub.poison' op has a descriptor, and no pointer form}}
  %0 = ub.poison : !tt.tensordesc<4xf16>
  tt.return
}

// -----

tt.func private @most(!tt.tensordesc<1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1xf16>)
// expected-error @below {{cannot rewrite a block of 65 dims to pointers}}
tt.func private @f(!tt.tensordesc<1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1xf16>)

// -----

!d = !tt.tensordesc<1x1024xf32>
!rows = tensor<1152921504606846976xi32>
tt.func @f(%d: !d, %xs: !rows, %y: i32) {
  // expected-error @below {{the number of elements overflows 64 bits}}
  %0 = tt.descriptor_gather %d[%xs, %y] : (!d, !rows, i32) -> tensor<1152921504606846976x1024xf32>
  tt.return
}

// -----

// A store pads nothing.
tt.func @f(%d: !tt.tensordesc<4xf4E2M1FN>, %i: i32, %x: tensor<4xf4E2M1FN>) {
  tt.descriptor_store %d[%i], %x : !tt.tensordesc<4xf4E2M1FN>, tensor<4xf4E2M1FN>
  tt.return
}

// -----

// An error outside the functions does not hide theirs.
// expected-error @below {{has a descriptor, and no pointer form}}
%0 = builtin.unrealized_conversion_cast to !tt.tensordesc<4xf16>
// expected-error @below {{its elements must be integers or floats}}
tt.func private @f(!tt.tensordesc<4xindex>)
