// RUN: stickler-opt "%s" --spyre-ttir-to-ktir="grid=2,2 older-memory-space" --rewrite-descriptor-layout-generic \
// RUN:   | FileCheck "%s" --implicit-check-not=tt. --implicit-check-not=unrealized --implicit-check-not=scf.if
// RUN: stickler-opt "%s" --spyre-ttir-to-ktir | FileCheck "%s" --check-prefix=ONE

// The grid shows that each block is inside, so there is no guard.
// CHECK-LABEL: func.func @grid(%arg0: index) attributes {grid = [2, 2]}
// CHECK: %[[ID:.*]]:2 = ktdp.get_compute_tile_id : index, index
// CHECK: #ktdp.spyre_memory_space<HBM>
// CHECK: arith.muli %[[ID]]#1, %{{.*}} : index
// ONE-LABEL: func.func @grid(%arg0: index) attributes {grid = [1, 1]}
// ONE: #ktdp.memory_space<global>, tts.tensor_layout
tt.func @grid(%p: !tt.ptr<f16>) {
  %d_n = arith.constant 256 : i32
  %d_s = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%d_n], [%d_s] : <f16>, <64xf16>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c64 = arith.constant 64 : i32
  %id = tt.get_program_id x : i32
  %y = tt.get_program_id y : i32
  %n = tt.get_num_programs x : i32
  %row = arith.muli %y, %n : i32
  %core = arith.addi %row, %id : i32
  %at = arith.muli %core, %c64 : i32
  %x = tt.descriptor_load %d[%at] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.descriptor_store %d[%at], %x : !tt.tensordesc<64xf16>, tensor<64xf16>
  tt.return
}

// CHECK-LABEL: func.func @hints(%arg0: index, %arg1: i32 {stickler.divisibility = 64 : i32}) attributes {grid = [1]}
// CHECK: scf.for %[[I:[a-z0-9]+]] = {{[^:]*$}}
// CHECK: arith.divsi %[[I]]
// CHECK: ktdp.load {{.*}} {tts.pin = {offset = 0 : i32}}
// CHECK: linalg.generic {{.*}} attrs = {tts.pin = {offset = 64 : i32}}
// CHECK: math.sqrt {{.*}} {tts.spyre_intrinsic = {id = 1 : i64}} : f16
tt.func @hints(%p: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %n: i32 {tt.divisibility = 64 : i32}) {
  %d_n = arith.constant 256 : i32
  %d_s = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%d_n], [%d_s] : <f16>, <64xf16>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c0 = arith.constant 0 : i32
  %c64 = arith.constant 64 : i32
  scf.for %i = %c0 to %d_n step %c64 : i32 {
    %x = tt.descriptor_load %d[%i] {tts.pin = {offset = 0 : i32}} : !tt.tensordesc<64xf16> -> tensor<64xf16>
    %y = tt.precise_sqrt %x {tts.pin = {offset = 64 : i32}, tts.spyre_intrinsic = {id = 1}} : tensor<64xf16>
    tt.descriptor_store %d[%i], %y : !tt.tensordesc<64xf16>, tensor<64xf16>
  }
  tt.return
}

// CHECK-LABEL: func.func @pointers(%arg0: index, %arg1: index, %arg2: i1) -> index
// CHECK: arith.select %arg2, %arg0, %arg1 : index
tt.func @pointers(%p: !tt.ptr<f16>, %q: !tt.ptr<i16>, %c: i1) -> !tt.ptr<f16> {
  %same = tt.bitcast %q : !tt.ptr<i16> -> !tt.ptr<f16>
  %either = arith.select %c, %p, %same : !tt.ptr<f16>
  tt.return %either : !tt.ptr<f16>
}

// CHECK-LABEL: func.func @no_layout
// CHECK: %[[ID:.*]]:2 = ktdp.get_compute_tile_id
// CHECK: %[[AT:.*]] = arith.muli %[[ID]]#1, %{{.*}} : index
// CHECK: construct_access_tile %{{.*}}[%[[AT]]]
tt.func @no_layout(%p: !tt.ptr<f16>) -> tensor<64xf16> {
  %n = arith.constant 128 : i32
  %c64 = arith.constant 64 : i32
  %one = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%n], [%one] : <f16>, <64xf16>
  %id = tt.get_program_id y : i32
  %at = arith.muli %id, %c64 : i32
  %x = tt.descriptor_load %d[%at] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.return %x : tensor<64xf16>
}
