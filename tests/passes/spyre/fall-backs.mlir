// RUN: stickler-opt "%s" --split-input-file --spyre-physicalize="remarks assume-inside" -o "%t" 2>&1 \
// RUN:   | grep -v -e "^ " -e "total: " | FileCheck "%s" --check-prefix=REMARK --implicit-check-not=remark
// RUN: stickler-opt "%s" --split-input-file --spyre-physicalize="strict assume-inside" --verify-diagnostics \
// RUN:   | FileCheck "%s" --implicit-check-not=tensor.expand --implicit-check-not=arith.select
// RUN: stickler-opt "%t" --split-input-file --spyre-physicalize | diff - "%t"

// CHECK-LABEL: @aligned
// CHECK-NOT: indirect
// CHECK: tt.return
tt.func @aligned(%p: !tt.ptr<f32>, %hinted: i32 {tt.divisibility = 32 : i32}) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 1024 : i32
  %one = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%n], [%one] : <f32>, <64xf32>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>} : <64xf32>
  %step = arith.constant 64 : i32
  %id = tt.get_program_id x : i32
  %start = arith.muli %id, %step : i32
  %end = scf.for %i = %start to %hinted step %step iter_args(%carried = %hinted) -> i32 : i32 {
    %x = tt.descriptor_load %d[%i] : !tt.tensordesc<64xf32> -> tensor<64xf32>
    %y = math.exp %x : tensor<64xf32>
    tt.descriptor_store %d[%carried], %y : !tt.tensordesc<64xf32>, tensor<64xf32>
    %next = arith.addi %carried, %step : i32
    scf.yield %next : i32
  }
  tt.return
}

// -----

// CHECK-LABEL: @unaligned
// CHECK: ktdp.construct_indirect_access_tile {{.*}} floordiv 32), {{.*}} mod 32)] {{.*}} -> !ktdp.access_tile<2x32xindex>
tt.func @unaligned(%p: !tt.ptr<f32>, %hinted: i32 {tt.divisibility = 16 : i32}) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 1024 : i32
  %one = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%n], [%one] : <f32>, <64xf32>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>} : <64xf32>
  // REMARK: :[[@LINE+1]]:{{.*}}remark: this access is addressed per element, because its offset is not known to start a stick
  %x = tt.descriptor_load %d[%hinted] : !tt.tensordesc<64xf32> -> tensor<64xf32>
  tt.return
}

// -----

tt.func @one_sided(%p: !tt.ptr<f32>) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 64 : i32
  %one = arith.constant 1 : i64
  %a = tt.make_tensor_descriptor %p, [%n], [%one] : <f32>, <64xf32>
  tts.tensor_layout %a {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>} : <64xf32>
  %b = tt.make_tensor_descriptor %p, [%n], [%one] : <f32>, <64xf32>
  %x = tt.descriptor_load %a[%zero] : !tt.tensordesc<64xf32> -> tensor<64xf32>
  // REMARK: :[[@LINE+2]]:{{.*}}remark: this op needs operand 0 converted from the layout [0/32, 0%32] to [0]
  // expected-error @below {{this op needs operand 0 converted from the layout [0/32, 0%32] to [0], which 'strict' refuses}}
  tt.descriptor_store %b[%zero], %x : !tt.tensordesc<64xf32>, tensor<64xf32>
  tt.return
}

// -----

tt.func @ragged_sum(%p: !tt.ptr<f32>) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 40 : i32
  %one = arith.constant 1 : i64
  %a = tt.make_tensor_descriptor %p, [%n], [%one] : <f32>, <40xf32>
  tts.tensor_layout %a {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>} : <40xf32>
  %x = tt.descriptor_load %a[%zero] : !tt.tensordesc<40xf32> -> tensor<40xf32>
  %init = arith.constant dense<0.0> : tensor<f32>
  // REMARK: :[[@LINE+2]]:{{.*}}remark: this op needs a mask for the dead lanes of its last stick
  // expected-error @below {{this op needs a mask for the dead lanes of its last stick, which 'strict' refuses}}
  %sum = linalg.reduce { arith.addf } ins(%x : tensor<40xf32>) outs(%init : tensor<f32>) dimensions = [0]
  tt.return
}

// -----

// The accumulator is carried in sticks, so no iteration converts it.
// CHECK-LABEL: @carried
// CHECK: arith.constant dense<0.000000e+00> : tensor<2x32xf32>
// CHECK: scf.for {{.*}} -> (tensor<2x32xf32>)
tt.func @carried(%p: !tt.ptr<f32>) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 64 : i32
  %one = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%n], [%one] : <f32>, <64xf32>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>} : <64xf32>
  %init = arith.constant dense<0.0> : tensor<64xf32>
  %total = scf.for %i = %zero to %n step %n iter_args(%sum = %init) -> tensor<64xf32> : i32 {
    %x = tt.descriptor_load %d[%zero] : !tt.tensordesc<64xf32> -> tensor<64xf32>
    %next = arith.addf %sum, %x : tensor<64xf32>
    scf.yield %next : tensor<64xf32>
  }
  %root = math.sqrt %total : tensor<64xf32>
  tt.descriptor_store %d[%zero], %root : !tt.tensordesc<64xf32>, tensor<64xf32>
  tt.return
}

// -----

func.func @reversed(%p: index, %x: tensor<32xf32>) {
  %v = ktdp.construct_memory_view %p, sizes: [32], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 31 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 0, 3>, phys_arg = array<i64: 0, 32>}} : memref<32xf32>
  %t = ktdp.construct_access_tile %v[0] {access_tile_order = affine_map<(d0) -> (d0)>, access_tile_set = affine_set<(d0) : (d0 >= 0, 31 - d0 >= 0)>} : memref<32xf32> -> !ktdp.access_tile<32xindex>
  // REMARK: :[[@LINE+2]]:{{.*}}remark: this op needs a map with more than bare dims and constants
  // expected-error @below {{needs a map with more than bare dims and constants, which 'strict' refuses}}
  %y = linalg.generic {indexing_maps = [affine_map<(i) -> (31 - i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%x : tensor<32xf32>) outs(%x : tensor<32xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  } -> tensor<32xf32>
  ktdp.store %y, %t : tensor<32xf32>, <32xindex>
  return
}
