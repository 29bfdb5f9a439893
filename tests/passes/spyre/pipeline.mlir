// RUN: stickler-opt "%s" --spyre-physicalize=stop-at-logical -o "%t"
// RUN: FileCheck "%s" --check-prefixes=LOGICAL,PLAIN --implicit-check-not=tensordesc < "%t"
// RUN: stickler-opt "%t" --rewrite-descriptor-layout-generic \
// RUN:   | FileCheck "%s" --check-prefixes=PHYSICAL,PLAIN --implicit-check-not=tensor_layout

// LOGICAL-LABEL: @both_markers
// LOGICAL-COUNT-2: sizes: [64], strides: [1] {{.*}} tts.tensor_layout = {phys_arg = array<i64: 32, 32>, phys_op = array<i64: 1, 2>, phys_src = array<i64: 0, 0>}
// PHYSICAL-LABEL: @both_markers
// PHYSICAL-COUNT-2: sizes: [2, 32], strides: [32, 1]
tt.func @both_markers(%p: !tt.ptr<f32>) {
  %zero = arith.constant 0 : i32
  %n = arith.constant 64 : i32
  %one = arith.constant 1 : i64
  %a = tt.make_tensor_descriptor %p, [%n], [%one] : <f32>, <64xf32>
  tt.spyre_tensor_layout %a {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>} : <64xf32>
  %b = tt.make_tensor_descriptor %p, [%n], [%one] : <f32>, <64xf32>
  tts.tensor_layout %b {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 32, 32>} : <64xf32>
  %x = tt.descriptor_load %a[%zero] : !tt.tensordesc<64xf32> -> tensor<64xf32>
  tt.descriptor_store %b[%zero], %x : !tt.tensordesc<64xf32>, tensor<64xf32>

  // What no layout reaches stays as it is, even beside what one does.
  // PLAIN: math.exp %{{.*}} : tensor<64xf32>
  %c = tt.make_tensor_descriptor %p, [%n], [%one] : <f32>, <64xf32>
  %y = tt.descriptor_load %c[%zero] : !tt.tensordesc<64xf32> -> tensor<64xf32>
  %z = math.exp %y : tensor<64xf32>
  tt.descriptor_store %c[%zero], %z : !tt.tensordesc<64xf32>, tensor<64xf32>
  tt.return
}
