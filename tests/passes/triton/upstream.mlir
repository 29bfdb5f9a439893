// RUN: stickler-opt "%s" --split-input-file --verify-diagnostics --triton-verify-upstream
// RUN: stickler-opt "%s" --split-input-file -o /dev/null

tt.func @f(%d: !tt.tensordesc<1x16xf16>, %xs: tensor<8xi32>, %y: i32) {
  %0 = tt.descriptor_gather %d[%xs, %y] : (!tt.tensordesc<1x16xf16>, tensor<8xi32>, i32) -> tensor<8x16xf16>
  tt.return
}

// -----

tt.func @f(%x: f32) {
  %0 = tt.splat %x : f32 -> tensor<1024x1024xf32>
  tt.return
}

// -----

tt.func @f(%x: f32) {
  // expected-error @below {{Number of elements must be power-of-two, but 'tensor<6xf32>' has 6}}
  %0 = tt.splat %x : f32 -> tensor<6xf32>
  tt.return
}

// -----

tt.func @f(%x: f32) {
  // expected-error @below {{Maximum allowed number of elements is 1048576}}
  %0 = tt.splat %x : f32 -> tensor<2048x1024xf32>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<1x16x2xf16>, %xs: tensor<8xi32>, %y: i32) {
  // expected-error @below {{descriptor block must be a 2D tensor, but got 'tensor<1x16x2xf16>'}}
  %0 = tt.descriptor_gather %d[%xs, %y] : (!tt.tensordesc<1x16x2xf16>, tensor<8xi32>, i32) -> tensor<8x16x2xf16>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<1x16xf16>, %xs: tensor<8x2xi32>, %y: i32) {
  // expected-error @below {{x offsets must be a 1D tensor, but got 'tensor<8x2xi32>'}}
  %0 = tt.descriptor_gather %d[%xs, %y] : (!tt.tensordesc<1x16xf16>, tensor<8x2xi32>, i32) -> tensor<8x2x16xf16>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<1x16xf16>, %xs: tensor<4xi32>, %y: i32) {
  // expected-error @below {{must have at least 8 rows, but got 4}}
  %0 = tt.descriptor_gather %d[%xs, %y] : (!tt.tensordesc<1x16xf16>, tensor<4xi32>, i32) -> tensor<4x16xf16>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<1x8xf16>, %xs: tensor<8xi32>, %y: i32, %x: tensor<8x8xf16>) {
  // expected-error @below {{must have at least 16 columns for 'f16', but got 8}}
  tt.descriptor_scatter %d[%xs, %y], %x : !tt.tensordesc<1x8xf16>, tensor<8xi32>, i32, tensor<8x8xf16>
  tt.return
}
