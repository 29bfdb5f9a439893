// RUN: stickler-opt "%s" --spyre-check-device-layouts --split-input-file --verify-diagnostics

func.func @f(%p: index) {
  // expected-remark @below {{device_size = [1, 64], stride_map = [64, 1], bytes = 128}}
  %v0 = ktdp.construct_memory_view %p, sizes: [64], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 63 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>}} : memref<64xf16>
  // expected-remark @below {{device_size = [1, 64, 64], stride_map = [-1, 1, -1], bytes = 8192}}
  %v1 = ktdp.construct_memory_view %p, sizes: [64], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 63 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 0, 3>, phys_arg = array<i64: 0, 64>}} : memref<64xf16>
  // expected-remark @below {{device_size = [3, 64, 64], stride_map = [64, 129, 1], bytes = 24576}}
  %v2 = ktdp.construct_memory_view %p, sizes: [64, 129], strides: [129, 1] {coordinate_set = affine_set<(d0, d1) : (d0 >= 0, 63 - d0 >= 0, d1 >= 0, 128 - d1 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 64, 0, 64>}} : memref<64x129xf16>
  // expected-remark @below {{device_size = [2, 64, 64], stride_map = [4096, 1, 64], bytes = 16384}}
  %v3 = ktdp.construct_memory_view %p, sizes: [128, 64], strides: [64, 1] {coordinate_set = affine_set<(d0, d1) : (d0 >= 0, 127 - d0 >= 0, d1 >= 0, 63 - d1 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 1, 0>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 64, 0, 64>}} : memref<128x64xf16>
  // expected-remark @below {{device_size = [2, 1, 64], stride_map = [64, -1, 1], bytes = 256}}
  %v4 = ktdp.construct_memory_view %p, sizes: [1, 128], strides: [128, 1] {coordinate_set = affine_set<(d0, d1) : (d0 >= 0, 0 - d0 >= 0, d1 >= 0, 127 - d1 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 64, 0, 64>}} : memref<1x128xf16>
  // expected-remark @below {{device_size = [64, 1, 2, 64], stride_map = [128, -1, 64, 1], bytes = 16384}}
  %v5 = ktdp.construct_memory_view %p, sizes: [64, 128], strides: [128, 1] {coordinate_set = affine_set<(d0, d1) : (d0 >= 0, 63 - d0 >= 0, d1 >= 0, 127 - d1 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 1, 1>, phys_op = array<i64: 0, 1, 2>, phys_arg = array<i64: 0, 64, 64>}} : memref<64x128xf16>
  // expected-remark @below {{device_size = [2, 2, 1, 64, 64], stride_map = [64, 8192, -1, 128, 1], bytes = 32768}}
  %v6 = ktdp.construct_memory_view %p, sizes: [2, 64, 128], strides: [8192, 128, 1] {coordinate_set = affine_set<(d0, d1, d2) : (d0 >= 0, 1 - d0 >= 0, d1 >= 0, 63 - d1 >= 0, d2 >= 0, 127 - d2 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 2, 0, 1, 2>, phys_op = array<i64: 1, 0, 0, 2>, phys_arg = array<i64: 64, 0, 0, 64>}} : memref<2x64x128xf16>
  // expected-remark @below {{device_size = [64, 2, 4, 64], stride_map = [128, 64, 8192, 1], bytes = 65536}}
  %v7 = ktdp.construct_memory_view %p, sizes: [4, 64, 128], strides: [8192, 128, 1] {coordinate_set = affine_set<(d0, d1, d2) : (d0 >= 0, 3 - d0 >= 0, d1 >= 0, 63 - d1 >= 0, d2 >= 0, 127 - d2 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 1, 2, 0, 2>, phys_op = array<i64: 0, 1, 0, 2>, phys_arg = array<i64: 0, 64, 0, 64>}} : memref<4x64x128xf16>
  return
}

// -----

func.func @f(%p: index) {
  // expected-remark @+2 {{bytes = 16384}}
  // expected-error @below {{a stick is 128 bytes, which is 32 elements of 32 bits, but the width is 64}}
  %v8 = ktdp.construct_memory_view %p, sizes: [64, 128], strides: [128, 1] {coordinate_set = affine_set<(d0, d1) : (d0 >= 0, 63 - d0 >= 0, d1 >= 0, 127 - d1 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 64, 0, 64>}} : memref<64x128xf32>
  // expected-remark @+2 {{bytes = 8192}}
  // expected-error @below {{the device needs a stick dim}}
  %v9 = ktdp.construct_memory_view %p, sizes: [64, 128], strides: [128, 1] {coordinate_set = affine_set<(d0, d1) : (d0 >= 0, 63 - d0 >= 0, d1 >= 0, 127 - d1 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 1>, phys_op = array<i64: 0, 0>, phys_arg = array<i64: 0, 0>}} : memref<64x128xf16>
  return
}

// -----

// Markers are read as views are.
tt.func @markers(%p: !tt.ptr<f32>, %m: i32) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 96 : i32
  %one = arith.constant 1 : i64
  %a = tt.make_tensor_descriptor %p, [%n], [%one] : <f32>, <32xf32>
  // expected-remark @below {{device_size = [3, 32], stride_map = [32, 1], bytes = 384}}
  tts.tensor_layout %a {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>} : <32xf32>
  %b = tt.make_tensor_descriptor %p, [%m], [%one] : <f32>, <32xf32>
  // expected-remark @below {{no device_size: an extent is dynamic}}
  tts.tensor_layout %b {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>} : <32xf32>
  tt.return
}

// -----

// A complex number is as wide as its two parts.
func.func @complex(%p: index) {
  // expected-remark @below {{device_size = [4, 8], stride_map = [8, 1], bytes = 512}}
  %v0 = ktdp.construct_memory_view %p, sizes: [32], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 31 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 8, 8>}} : memref<32xcomplex<f64>>
  // expected-remark @+2 {{device_size = [2, 16]}}
  // expected-error @below {{a stick is 128 bytes, which is 8 elements of 128 bits, but the width is 16}}
  %v1 = ktdp.construct_memory_view %p, sizes: [32], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 31 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 16, 16>}} : memref<32xcomplex<f64>>
  return
}

// -----

// A vector is as wide as all its elements.
func.func @vector(%p: index) {
  // expected-remark @below {{device_size = [4, 8], stride_map = [8, 1], bytes = 512}}
  %v = ktdp.construct_memory_view %p, sizes: [32], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 31 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 8, 8>}} : memref<32xvector<4xf32>>
  return
}

// -----

func.func @unknown_widths(%p: index) {
  // expected-error @below {{the width of 'vector<[4]xf32>' is unknown}}
  %v0 = ktdp.construct_memory_view %p, sizes: [32], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 31 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 8, 8>}} : memref<32xvector<[4]xf32>>
  // expected-error @below {{the width of 'memref<f32>' is unknown}}
  %v1 = ktdp.construct_memory_view %p, sizes: [32], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 31 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 16, 16>}} : memref<32xmemref<f32>>
  // expected-error @below {{the width of 'vector<1152921504606846977xf16>' is unknown or out of range}}
  %v2 = ktdp.construct_memory_view %p, sizes: [64], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 63 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>}} : memref<64xvector<1152921504606846977xf16>>
  return
}
