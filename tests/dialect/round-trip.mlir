// RUN: stickler-opt "%s" | stickler-opt | FileCheck "%s"
// RUN: stickler-opt "%s" --mlir-print-op-generic | stickler-opt | FileCheck "%s"
// RUN: stickler-opt "%s" --emit-bytecode | stickler-opt | FileCheck "%s"

// CHECK: tt.func private @declared(!tt.ptr<f16>, !tt.ptr<i8, 3>) -> !tt.tensordesc<2x4xsi32, "shared">
tt.func private @declared(!tt.ptr<f16, 1>, !tt.ptr<i8, 3>) -> !tt.tensordesc<2x4xsi32, "shared">

// CHECK-LABEL: tt.func public @calls
// CHECK-SAME: {tt.divisibility = 16 : i32}) -> i32 attributes {noinline = false}
tt.func public @calls(%n: i32 {tt.divisibility = 16 : i32}) -> i32 attributes {noinline = false} {
  // CHECK: %[[RESULT:.*]] = tt.call @calls(%{{.*}}) : (i32) -> i32
  %0 = tt.call @calls(%n) : (i32) -> i32
  // CHECK: tt.return %[[RESULT]] : i32
  tt.return %0 : i32
}

// CHECK-LABEL: @markers
tt.func @markers(%d: !tt.tensordesc<96xf32>) {
  // CHECK: tt.spyre_tensor_layout %{{.*}} {phys_arg = array<i64: 32, 32>, phys_op = array<i64: 1, 2>, phys_src = array<i64: 0, 0>} : <96xf32>
  tt.spyre_tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>} : !tt.tensordesc<96xf32>
  // CHECK: tts.tensor_layout %{{.*}} {phys_arg = array<i64: 0, 32>, phys_op = array<i64: 0, 3>, phys_src = array<i64: 0, 0>} : <96xf32>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 0, 3>, phys_arg = array<i64: 0, 32>} : <96xf32>
  tt.return
}

#rows = affine_set<(d0, d1)[s0] : (d0 >= 0, s0 - 1 - d0 >= 0, d1 >= 0, 7 - d1 >= 0)>

// CHECK-LABEL: @views
func.func @views(%p: index, %n: index) {
  // CHECK: sizes: [%{{.*}}, 8], strides: [%{{.*}}, 1] {coordinate_set = #{{.*}}, memory_space = #ktdp.memory_space<ct_local, ct_id = 3>, tts.tensor_layout = {{.*}}} : memref<?x8xf16>
  %0 = ktdp.construct_memory_view %p, sizes: [%n, 8], strides: [%n, 1]
    {coordinate_set = #rows, memory_space = #ktdp.memory_space<ct_local, ct_id = 3>,
     tts.tensor_layout = {phys_src = array<i64: 1, 0>, phys_op = array<i64: 0, 0>, phys_arg = array<i64: 0, 0>}} : memref<?x8xf16>
  // CHECK: sizes: [], strides: [] {{.*}}#ktdp.spyre_memory_space<LX, core = 1>} : memref<f32>
  %1 = ktdp.construct_memory_view %p, sizes: [], strides: []
    {coordinate_set = affine_set<() : (0 >= 0)>, memory_space = #ktdp.spyre_memory_space<LX, core = 1>} : memref<f32>
  return
}
