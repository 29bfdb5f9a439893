// RUN: stickler-opt "%s" --split-input-file --spyre-physicalize=remarks -o "%t" 2>&1 \
// RUN:   | grep -v "^ " | FileCheck "%s" --implicit-check-not=remark
// RUN: stickler-opt "%s" --split-input-file --spyre-physicalize=strict --verify-diagnostics

// CHECK: remark: total: 0 free reshapes and 0 copies, 0 bytes moved
tt.func @one_stick_bias(%p: !tt.ptr<f16>, %q: !tt.ptr<f16>) {
  %zero = arith.constant 0 : i32
  %m = arith.constant 8 : i32
  %n = arith.constant 64 : i32
  %row = arith.constant 64 : i64
  %one = arith.constant 1 : i64
  %x = tt.make_tensor_descriptor %p, [%m, %n], [%row, %one] : <f16>, <8x64xf16>
  tts.tensor_layout %x {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 64, 0, 64>} : <8x64xf16>
  %b = tt.make_tensor_descriptor %q, [%n], [%one] : <f16>, <64xf16>
  tts.tensor_layout %b {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %bias = tt.descriptor_load %b[%zero] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  %unit = tt.expand_dims %bias {axis = 0 : i32} : tensor<64xf16> -> tensor<1x64xf16>
  %negated = arith.negf %unit : tensor<1x64xf16>
  %rows = tt.broadcast %negated : tensor<1x64xf16> -> tensor<8x64xf16>
  %block = tt.descriptor_load %x[%zero, %zero] : !tt.tensordesc<8x64xf16> -> tensor<8x64xf16>
  %sum = arith.addf %block, %rows : tensor<8x64xf16>
  tt.descriptor_store %x[%zero, %zero], %sum : !tt.tensordesc<8x64xf16>, tensor<8x64xf16>
  tt.return
}

// -----

tt.func @range_and_constant(%p: !tt.ptr<i32>) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 4 : i32
  %one = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%n], [%one] : <i32>, <4xi32>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 2, 2>} : <4xi32>
  // CHECK: :[[@LINE+2]]:{{.*}}remark: this op needs arithmetic in its body
  // expected-error @below {{load the indices from a tensor}}
  %range = tt.make_range {start = 0 : i32, end = 4 : i32} : tensor<4xi32>
  %primes = arith.constant dense<[2, 3, 5, 7]> : tensor<4xi32>
  %product = arith.muli %range, %primes : tensor<4xi32>
  %x = tt.descriptor_load %d[%zero] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  %sum = arith.addi %x, %product : tensor<4xi32>
  tt.descriptor_store %d[%zero], %sum : !tt.tensordesc<4xi32>, tensor<4xi32>
  // CHECK: remark: total: 0 free reshapes and 0 copies, 0 bytes moved
  tt.return
}

// -----

tt.func @advice(%p: !tt.ptr<f16>, %q: !tt.ptr<f16>, %r: !tt.ptr<f16>, %s: !tt.ptr<f16>) {
  %zero = arith.constant 0 : i32
  %m = arith.constant 3 : i32
  %n = arith.constant 128 : i32
  %row = arith.constant 128 : i64
  %one = arith.constant 1 : i64
  %a = tt.make_tensor_descriptor %p, [%m, %n], [%row, %one] : <f16>, <3x128xf16>
  tts.tensor_layout %a {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 64, 0, 64>} : <3x128xf16>
  %b = tt.make_tensor_descriptor %q, [%m, %n], [%row, %one] : <f16>, <3x128xf16>
  tts.tensor_layout %b {phys_src = array<i64: 0, 1, 1>, phys_op = array<i64: 0, 1, 2>, phys_arg = array<i64: 0, 64, 64>} : <3x128xf16>
  %c = tt.make_tensor_descriptor %r, [%m, %n], [%row, %one] : <f16>, <3x128xf16>
  tts.tensor_layout %c {phys_src = array<i64: 0, 1, 1>, phys_op = array<i64: 0, 1, 2>, phys_arg = array<i64: 0, 32, 32>} : <3x128xf16>
  %d = tt.make_tensor_descriptor %s, [%m, %n], [%row, %one] : <f16>, <3x128xf16>
  %x = tt.descriptor_load %a[%zero, %zero] : !tt.tensordesc<3x128xf16> -> tensor<3x128xf16>
  %y = tt.descriptor_load %b[%zero, %zero] : !tt.tensordesc<3x128xf16> -> tensor<3x128xf16>
  %z = tt.descriptor_load %d[%zero, %zero] : !tt.tensordesc<3x128xf16> -> tensor<3x128xf16>
  // CHECK: :[[@LINE+2]]:{{.*}}remark: {{.*}} to [0, 1/64, 1%64]: a copy of 768 bytes
  // expected-error @below {{order the physical dims of both tensors alike}}
  tt.descriptor_store %b[%zero, %zero], %x : !tt.tensordesc<3x128xf16>, tensor<3x128xf16>
  // CHECK: :[[@LINE+2]]:{{.*}}remark: {{.*}} to [0, 1/32, 1%32]: a free reshape
  // expected-error @below {{split dim 1 alike in every tensor that has it}}
  tt.descriptor_store %c[%zero, %zero], %y : !tt.tensordesc<3x128xf16>, tensor<3x128xf16>
  // CHECK: :[[@LINE+2]]:{{.*}}remark: {{.*}} to [0, 1]: a free reshape
  // expected-error @below {{give the tensor that it stores to the same layout}}
  tt.descriptor_store %d[%zero, %zero], %y : !tt.tensordesc<3x128xf16>, tensor<3x128xf16>
  // CHECK: :[[@LINE+2]]:{{.*}}remark: {{.*}} from the layout [0, 1] {{.*}}: a free reshape
  // expected-error @below {{the operand has no layout}}
  tt.descriptor_store %b[%zero, %zero], %z : !tt.tensordesc<3x128xf16>, tensor<3x128xf16>
  // CHECK: :[[@LINE+2]]:{{.*}}remark: {{.*}} to [0, 1]: a copy of 768 bytes
  // expected-error @below {{no layout flows through 'tensor.reshape'}}
  %w = tt.reshape %x : tensor<3x128xf16> -> tensor<3x2x64xf16>
  // CHECK: remark: total: 3 free reshapes and 2 copies, 1536 bytes moved
  tt.return
}

// -----

// What only the slow path converts is neither reported nor run beside the tile.
// RUN: FileCheck "%s" --check-prefix=IR < "%t"
// IR-LABEL: @guarded
// IR-NOT: linalg.generic
// IR: scf.if {{.*}} -> (tensor<2x3x64xf16>)
// IR: arith.negf
// IR-NOT: linalg.generic
// IR: ktdp.store {{.*}} : tensor<2x3x64xf16>
// IR-NEXT: } else {
tt.func @guarded(%p: !tt.ptr<f16>, %m: i32) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 128 : i32
  %row = arith.constant 128 : i64
  %one = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%m, %n], [%row, %one] : <f16>, <3x128xf16>
  tts.tensor_layout %d {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 64, 0, 64>} : <3x128xf16>
  // CHECK: :[[@LINE+2]]:{{.*}}remark: this access may leave its tensor
  // expected-warning @below {{this block may overhang its tensor on dim 0}}
  %x = tt.descriptor_load %d[%zero, %zero] : !tt.tensordesc<3x128xf16> -> tensor<3x128xf16>
  %y = arith.negf %x : tensor<3x128xf16>
  // CHECK: :[[@LINE+2]]:{{.*}}remark: this access may leave its tensor
  // expected-warning @below {{this block may overhang its tensor on dim 0}}
  tt.descriptor_store %d[%zero, %zero], %y : !tt.tensordesc<3x128xf16>, tensor<3x128xf16>
  // CHECK: remark: total: 0 free reshapes and 0 copies, 0 bytes moved
  tt.return
}

// -----

func.func @unknown_width(%p: index) -> tensor<100xvector<[2]xf16>> {
  %zero = arith.constant 0 : index
  %v = ktdp.construct_memory_view %p, sizes: [100], strides: [1] {coordinate_set = affine_set<(d0) : (d0 >= 0, 99 - d0 >= 0)>, memory_space = #ktdp.memory_space<global>,
    tts.tensor_layout = {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>}} : memref<100xf16>
  %tile = ktdp.construct_access_tile %v[%zero] {access_tile_order = affine_map<(d0) -> (d0)>, access_tile_set = affine_set<(d0) : (d0 >= 0, 99 - d0 >= 0)>} : memref<100xf16> -> !ktdp.access_tile<100xindex>
  %x = ktdp.load %tile : <100xindex> -> tensor<100xf16>
  %empty = tensor.empty() : tensor<100xvector<[2]xf16>>
  %y = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%x : tensor<100xf16>) outs(%empty : tensor<100xvector<[2]xf16>>) {
  ^bb0(%in: f16, %out: vector<[2]xf16>):
    %wide = builtin.unrealized_conversion_cast %in : f16 to vector<[2]xf16>
    linalg.yield %wide : vector<[2]xf16>
  } -> tensor<100xvector<[2]xf16>>
  // CHECK: :[[@LINE+3]]:{{.*}}remark: {{.*}}: a copy of unknown size, left out of the total
  // CHECK: remark: total: 0 free reshapes and 1 copy, 0 bytes moved
  // expected-error @below {{this op needs operand 0 converted}}
  return %y : tensor<100xvector<[2]xf16>>
}
