// Sums the rows of an 8x100 tensor. Neither descriptor has a layout.
tt.func @row_sum(%x: !tt.ptr<f16>, %sums: !tt.ptr<f16>) {
  %zero = arith.constant 0 : i32
  %m = arith.constant 8 : i32
  %n = arith.constant 100 : i32
  %row = arith.constant 100 : i64
  %one = arith.constant 1 : i64

  %in = tt.make_tensor_descriptor %x, [%m, %n], [%row, %one] : <f16>, <8x100xf16>
  %out = tt.make_tensor_descriptor %sums, [%m], [%one] : <f16>, <8xf16>

  %block = tt.descriptor_load %in[%zero, %zero]
      : !tt.tensordesc<8x100xf16> -> tensor<8x100xf16>
  %sum = "tt.reduce"(%block) <{axis = 1 : i32}> ({
  ^bb0(%a: f16, %b: f16):
    %c = arith.addf %a, %b : f16
    tt.reduce.return %c : f16
  }) : (tensor<8x100xf16>) -> tensor<8xf16>
  tt.descriptor_store %out[%zero], %sum : !tt.tensordesc<8xf16>, tensor<8xf16>
  tt.return
}
