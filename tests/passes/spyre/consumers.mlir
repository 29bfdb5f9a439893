// RUN: stickler-opt "%s" --spyre-physicalize=assume-inside --split-input-file | FileCheck "%s"
// RUN: stickler-opt "%s" --spyre-physicalize="assume-inside named-ops" --split-input-file | FileCheck "%s" --check-prefix=NAMED

// CHECK-LABEL: @lifted
// CHECK: %[[ID:.*]] = tt.get_program_id
// CHECK: %[[WIDE:.*]] = arith.index_cast %[[ID]]
// CHECK: %[[AT:.*]] = arith.muli %[[WIDE]], %{{.*}} : index
// CHECK: arith.divsi %[[AT]]
tt.func @lifted(%p: !tt.ptr<f16>) -> tensor<64xf16> {
  %d_n = arith.constant 256 : i32
  %d_s = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%d_n], [%d_s] : <f16>, <64xf16>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c32768 = arith.constant 32768 : i32
  %id = tt.get_program_id x : i32
  %at = arith.muli %id, %c32768 : i32
  %x = tt.descriptor_load %d[%at] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.return %x : tensor<64xf16>
}

// -----

// The last of 65,536 programs would wrap.
// CHECK-LABEL: @may_wrap
// CHECK: %[[AT:.*]] = arith.muli {{.*}} : i32
// CHECK: %[[WIDE:.*]] = arith.index_cast %[[AT]]
// CHECK: arith.divsi %[[WIDE]]
tt.func @may_wrap(%p: !tt.ptr<f16>) -> tensor<64xf16> {
  %d_n = arith.constant 256 : i32
  %d_s = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%d_n], [%d_s] : <f16>, <64xf16>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c32832 = arith.constant 32832 : i32
  %id = tt.get_program_id x : i32
  %at = arith.muli %id, %c32832 : i32
  %x = tt.descriptor_load %d[%at] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.return %x : tensor<64xf16>
}

// -----

// CHECK-LABEL: @rows_alone
// CHECK-NOT: memref<64xi32>
// CHECK: construct_indirect_access_tile {{.*}} memref<64xsi32>
tt.func @rows_alone(%p: !tt.ptr<f16>, %ids: !tt.ptr<i32>) -> tensor<32x64xf16> {
  %c0 = arith.constant 0 : i32
  %c32 = arith.constant 32 : i32
  %c64 = arith.constant 64 : i32
  %c1024 = arith.constant 1024 : i32
  %one = arith.constant 1 : i64
  %row = arith.constant 64 : i64
  %i = tt.make_tensor_descriptor %ids, [%c64], [%one] : <i32>, <32xsi32>
  %rows = tt.descriptor_load %i[%c0] : !tt.tensordesc<32xsi32> -> tensor<32xi32>
  %d = tt.make_tensor_descriptor %p, [%c1024, %c64], [%row, %one] : <f16>, <1x64xf16>
  %x = tt.descriptor_gather %d[%rows, %c0] : (!tt.tensordesc<1x64xf16>, tensor<32xi32>, i32) -> tensor<32x64xf16>
  tt.return %x : tensor<32x64xf16>
}

// -----

// CHECK-LABEL: @rows_and_data
// CHECK: %[[DATA:.*]] = ktdp.construct_memory_view {{.*}} memref<2x32xi32>
// CHECK: %[[ROWS:.*]] = ktdp.construct_memory_view {{.*}} memref<2x32xsi32>
// CHECK: ind(%[[ROWS]][
// CHECK: construct_access_tile %[[DATA]]
tt.func @rows_and_data(%p: !tt.ptr<f16>, %ids: !tt.ptr<i32>) -> tensor<32x64xf16> {
  %c0 = arith.constant 0 : i32
  %c32 = arith.constant 32 : i32
  %c64 = arith.constant 64 : i32
  %c1024 = arith.constant 1024 : i32
  %one = arith.constant 1 : i64
  %row = arith.constant 64 : i64
  %i = tt.make_tensor_descriptor %ids, [%c64], [%one] : <i32>, <32xsi32>
  tts.tensor_layout %i {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>} : <32xsi32>
  %rows = tt.descriptor_load %i[%c0] : !tt.tensordesc<32xsi32> -> tensor<32xi32>
  %d = tt.make_tensor_descriptor %p, [%c1024, %c64], [%row, %one] : <f16>, <1x64xf16>
  %x = tt.descriptor_gather %d[%rows, %c0] : (!tt.tensordesc<1x64xf16>, tensor<32xi32>, i32) -> tensor<32x64xf16>
  tt.descriptor_store %i[%c32], %rows : !tt.tensordesc<32xsi32>, tensor<32xi32>
  tt.return %x : tensor<32x64xf16>
}

// -----

// CHECK-LABEL: @matmul64
// CHECK: linalg.matmul
tt.func @matmul64(%p: !tt.ptr<f16>, %y: tensor<64x64xf16>) -> tensor<64x64xf32> {
  %c0 = arith.constant 0 : i32
  %c64 = arith.constant 64 : i32
  %one = arith.constant 1 : i64
  %row = arith.constant 64 : i64
  %d = tt.make_tensor_descriptor %p, [%c64, %c64], [%row, %one] : <f16>, <64x64xf16>
  tts.tensor_layout %d {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 64, 0, 64>} : <64x64xf16>
  %x = tt.descriptor_load %d[%c0, %c0] : !tt.tensordesc<64x64xf16> -> tensor<64x64xf16>
  %zero = arith.constant dense<0.0> : tensor<64x64xf32>
  %r = tt.dot %x, %y, %zero : tensor<64x64xf16> * tensor<64x64xf16> -> tensor<64x64xf32>
  tt.return %r : tensor<64x64xf32>
}

// -----

// Two sticks are no matrix, and dead lanes need a mask.
// CHECK-LABEL: @matmul128
// CHECK-NOT: linalg.matmul
// NAMED-LABEL: @matmul128
// NAMED: linalg.matmul ins({{.*}} : tensor<64x128xf16>, tensor<128x64xf16>)
tt.func @matmul128(%p: !tt.ptr<f16>, %y: tensor<128x64xf16>) -> tensor<64x64xf32> {
  %c0 = arith.constant 0 : i32
  %c64 = arith.constant 64 : i32
  %c128 = arith.constant 128 : i32
  %one = arith.constant 1 : i64
  %row = arith.constant 128 : i64
  %d = tt.make_tensor_descriptor %p, [%c64, %c128], [%row, %one] : <f16>, <64x128xf16>
  tts.tensor_layout %d {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 64, 0, 64>} : <64x128xf16>
  %x = tt.descriptor_load %d[%c0, %c0] : !tt.tensordesc<64x128xf16> -> tensor<64x128xf16>
  %zero = arith.constant dense<0.0> : tensor<64x64xf32>
  %r = tt.dot %x, %y, %zero : tensor<64x128xf16> * tensor<128x64xf16> -> tensor<64x64xf32>
  tt.return %r : tensor<64x64xf32>
}
// CHECK-LABEL: @matmul40
// CHECK-NOT: linalg.matmul
// CHECK: arith.select
tt.func @matmul40(%p: !tt.ptr<f16>, %y: tensor<40x64xf16>) -> tensor<64x64xf32> {
  %c0 = arith.constant 0 : i32
  %c40 = arith.constant 40 : i32
  %c64 = arith.constant 64 : i32
  %one = arith.constant 1 : i64
  %row = arith.constant 40 : i64
  %d = tt.make_tensor_descriptor %p, [%c64, %c40], [%row, %one] : <f16>, <64x40xf16>
  tts.tensor_layout %d {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 64, 0, 64>} : <64x40xf16>
  %x = tt.descriptor_load %d[%c0, %c0] : !tt.tensordesc<64x40xf16> -> tensor<64x40xf16>
  %zero = arith.constant dense<0.0> : tensor<64x64xf32>
  %r = tt.dot %x, %y, %zero : tensor<64x40xf16> * tensor<40x64xf16> -> tensor<64x64xf32>
  tt.return %r : tensor<64x64xf32>
}
