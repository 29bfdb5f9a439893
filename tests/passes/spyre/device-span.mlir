// RUN: stickler-opt "%s" --spyre-check-device-layouts --split-input-file --verify-diagnostics
// RUN: stickler-opt "%s" --spyre-physicalize="stop-at-logical assume-inside" --split-input-file \
// RUN:   | not stickler-opt --spyre-check-device-layouts --split-input-file 2>&1 | FileCheck "%s"

// CHECK: error: tts.tensor_layout: one core's accesses span 268435584 bytes

// The tensor has 512 MiB, and each core takes one stick or exactly half.
tt.func @divided(%p: !tt.ptr<f16>) {
  %d_n = arith.constant 268435456 : i32
  %d_s = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%d_n], [%d_s] : <f16>, <64xf16>
  // expected-remark @below {{bytes = 536870912}}
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c64 = arith.constant 64 : i32
  %id = tt.get_program_id x : i32
  %at = arith.muli %id, %c64 : i32
  %x = tt.descriptor_load %d[%at] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.descriptor_store %d[%at], %x : !tt.tensordesc<64xf16>, tensor<64xf16>
  tt.return
}
tt.func @half(%p: !tt.ptr<f16>) {
  %d_n = arith.constant 268435456 : i32
  %d_s = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%d_n], [%d_s] : <f16>, <64xf16>
  // expected-remark @below {{bytes =}}
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c0 = arith.constant 0 : i32
  %c64 = arith.constant 64 : i32
  %c134217728 = arith.constant 134217728 : i32
  scf.for %i = %c0 to %c134217728 step %c64 : i32 {
    %x = tt.descriptor_load %d[%i] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  }
  tt.return
}

// -----

tt.func @more_than_half(%p: !tt.ptr<f16>) {
  %d_n = arith.constant 268435456 : i32
  %d_s = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%d_n], [%d_s] : <f16>, <64xf16>
  // expected-remark @+2 {{bytes =}}
  // expected-error @below {{one core's accesses span 268435584 bytes of this tensor, and the limit is 256 MiB}}
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c0 = arith.constant 0 : i32
  %c64 = arith.constant 64 : i32
  %c134217792 = arith.constant 134217792 : i32
  scf.for %i = %c0 to %c134217792 step %c64 : i32 {
    %x = tt.descriptor_load %d[%i] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  }
  tt.return
}

// -----

tt.func @unknown(%p: !tt.ptr<f16>, %n: i32) {
  %d_n = arith.constant 268435456 : i32
  %d_s = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%d_n], [%d_s] : <f16>, <64xf16>
  // expected-remark @+2 {{bytes =}}
  // expected-warning @below {{one core's accesses may span 536870912 bytes}}
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c0 = arith.constant 0 : i32
  %c64 = arith.constant 64 : i32
  scf.for %i = %c0 to %n step %c64 : i32 {
    %x = tt.descriptor_load %d[%i] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  }
  tt.return
}

// -----

tt.func @empty(%p: !tt.ptr<f16>) {
  %d_n = arith.constant 0 : i32
  %d_s = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%d_n], [%d_s] : <f16>, <64xf16>
  // expected-remark @+2 {{bytes =}}
  // expected-warning @below {{an extent of this tensor is 0}}
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  tt.return
}

// -----

tt.func @short_loops(%p: !tt.ptr<f16>) {
  %n = arith.constant 268435456 : i32
  %one = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%n], [%one] : <f16>, <64xf16>
  // expected-remark @+1 {{bytes =}}
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c0 = arith.constant 0 : i32
  %c64 = arith.constant 64 : i32
  %each = arith.constant 256 : i32
  %id = tt.get_program_id x : i32
  %first = arith.muli %id, %each : i32
  scf.for %i = %c0 to %each step %c64 : i32 {
    %at = arith.addi %first, %i : i32
    %x = tt.descriptor_load %d[%at] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  }
  tt.return
}

// -----

tt.func @long_loops(%p: !tt.ptr<f16>) {
  %n = arith.constant 268435456 : i32
  %one = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%n], [%one] : <f16>, <64xf16>
  // expected-remark @+2 {{bytes =}}
  // expected-error @below {{span 400000000 bytes}}
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c0 = arith.constant 0 : i32
  %c64 = arith.constant 64 : i32
  %each = arith.constant 200000000 : i32
  %id = tt.get_program_id x : i32
  %first = arith.muli %id, %each : i32
  scf.for %i = %c0 to %each step %c64 : i32 {
    %at = arith.addi %first, %i : i32
    %x = tt.descriptor_load %d[%at] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  }
  tt.return
}

// -----

tt.func @near(%p: !tt.ptr<f16>) {
  %n = arith.constant 268435456 : i32
  %one = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%n], [%one] : <f16>, <64xf16>
  // expected-remark @+1 {{bytes =}}
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c0 = arith.constant 0 : i32
  %c64 = arith.constant 64 : i32
  %next = arith.constant 64 : i32
  %x = tt.descriptor_load %d[%c0] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  %y = tt.descriptor_load %d[%next] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.return
}

// -----

tt.func @far(%p: !tt.ptr<f16>) {
  %n = arith.constant 268435456 : i32
  %one = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%n], [%one] : <f16>, <64xf16>
  // expected-remark @+2 {{bytes =}}
  // expected-error @below {{span 400000128 bytes}}
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c0 = arith.constant 0 : i32
  %c64 = arith.constant 64 : i32
  %next = arith.constant 200000000 : i32
  %x = tt.descriptor_load %d[%c0] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  %y = tt.descriptor_load %d[%next] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.return
}
