// Each of four programs multiplies one stick of y by one stick of x.
tt.func @scale(%x: !tt.ptr<f16>, %y: !tt.ptr<f16>) {
  %n = arith.constant 256 : i32
  %width = arith.constant 64 : i32
  %one = arith.constant 1 : i64
  %in = tt.make_tensor_descriptor %x, [%n], [%one] : <f16>, <64xf16>
  tts.tensor_layout %in {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>,
                         phys_arg = array<i64: 64, 64>} : <64xf16>
  %out = tt.make_tensor_descriptor %y, [%n], [%one] : <f16>, <64xf16>
  tts.tensor_layout %out {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>,
                          phys_arg = array<i64: 64, 64>} : <64xf16>
  %id = tt.get_program_id x : i32
  %at = arith.muli %id, %width : i32
  %a = tt.descriptor_load %in[%at] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  %b = tt.descriptor_load %out[%at] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  %c = arith.mulf %a, %b : tensor<64xf16>
  tt.descriptor_store %out[%at], %c : !tt.tensordesc<64xf16>, tensor<64xf16>
  tt.return
}
