// Copies A, sums its rows, and multiplies it by B. Every tensor has its lanes in
// reverse order, so this needs the op of docs/new-op.md.
tt.func @reversed(%a: !tt.ptr<f32>, %b: !tt.ptr<f32>, %copy: !tt.ptr<f32>,
                  %sums: !tt.ptr<f32>, %product: !tt.ptr<f32>) {
  %zero = arith.constant 0 : i32
  %m = arith.constant 8 : i32
  %k = arith.constant 40 : i32
  %n = arith.constant 32 : i32
  %k64 = arith.constant 40 : i64
  %n64 = arith.constant 32 : i64
  %one = arith.constant 1 : i64

  %da = tt.make_tensor_descriptor %a, [%m, %k], [%k64, %one] : <f32>, <8x40xf32>
  tts.tensor_layout %da {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 4>,
      phys_arg = array<i64: 32, 0, 32>} : <8x40xf32>
  %db = tt.make_tensor_descriptor %b, [%k, %n], [%n64, %one] : <f32>, <40x32xf32>
  tts.tensor_layout %db {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 4>,
      phys_arg = array<i64: 32, 0, 32>} : <40x32xf32>
  %dc = tt.make_tensor_descriptor %copy, [%m, %k], [%k64, %one] : <f32>, <8x40xf32>
  tts.tensor_layout %dc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 4>,
      phys_arg = array<i64: 32, 0, 32>} : <8x40xf32>
  %ds = tt.make_tensor_descriptor %sums, [%m], [%one] : <f32>, <8xf32>
  tts.tensor_layout %ds {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 4>,
      phys_arg = array<i64: 32, 32>} : <8xf32>
  %dp = tt.make_tensor_descriptor %product, [%m, %n], [%n64, %one] : <f32>, <8x32xf32>
  tts.tensor_layout %dp {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 4>,
      phys_arg = array<i64: 32, 0, 32>} : <8x32xf32>

  %x = tt.descriptor_load %da[%zero, %zero] : !tt.tensordesc<8x40xf32> -> tensor<8x40xf32>
  tt.descriptor_store %dc[%zero, %zero], %x : !tt.tensordesc<8x40xf32>, tensor<8x40xf32>

  %sum = "tt.reduce"(%x) <{axis = 1 : i32}> ({
  ^bb0(%p: f32, %q: f32):
    %r = arith.addf %p, %q : f32
    tt.reduce.return %r : f32
  }) : (tensor<8x40xf32>) -> tensor<8xf32>
  tt.descriptor_store %ds[%zero], %sum : !tt.tensordesc<8xf32>, tensor<8xf32>

  %y = tt.descriptor_load %db[%zero, %zero] : !tt.tensordesc<40x32xf32> -> tensor<40x32xf32>
  %none = arith.constant dense<0.0> : tensor<8x32xf32>
  %z = tt.dot %x, %y, %none : tensor<8x40xf32> * tensor<40x32xf32> -> tensor<8x32xf32>
  tt.descriptor_store %dp[%zero, %zero], %z : !tt.tensordesc<8x32xf32>, tensor<8x32xf32>
  tt.return
}
