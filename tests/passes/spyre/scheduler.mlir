// RUN: stickler-opt "%s" --spyre-physicalize=assume-inside --spyre-check-scheduler --split-input-file --verify-diagnostics

// What it takes, once the fork's later passes have run.
tt.func @elementwise(%p: !tt.ptr<f16>) {
  %d_n = arith.constant 256 : i32
  %d_s = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%d_n], [%d_s] : <f16>, <64xf16>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c64 = arith.constant 64 : i32
  %id = tt.get_program_id x : i32
  %at = arith.muli %id, %c64 : i32
  %x = tt.descriptor_load %d[%at] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  %e = math.exp %x : tensor<64xf16>
  %w = arith.extf %e : tensor<64xf16> to tensor<64xf32>
  %n = arith.truncf %w : tensor<64xf32> to tensor<64xf16>
  %y = math.erf %n {tts.spyre_intrinsic = {id = 0}} : tensor<64xf16>
  tt.descriptor_store %d[%at], %y : !tt.tensordesc<64xf16>, tensor<64xf16>
  tt.return
}
tt.func @whole_sticks(%p: !tt.ptr<f16>) -> tensor<8xf16> {
  %d_n = arith.constant 128 : i32
  %c8 = arith.constant 8 : i32
  %d_s = arith.constant 1 : i64
  %row = arith.constant 128 : i64
  %d = tt.make_tensor_descriptor %p, [%c8, %d_n], [%row, %d_s] : <f16>, <8x128xf16>
  tts.tensor_layout %d {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 64, 0, 64>} : <8x128xf16>
  %c0 = arith.constant 0 : i32
  %x = tt.descriptor_load %d[%c0, %c0] : !tt.tensordesc<8x128xf16> -> tensor<8x128xf16>
  %sum = "tt.reduce"(%x) <{axis = 1 : i32}> ({
  ^bb0(%a: f16, %b: f16):
    %c = arith.addf %a, %b : f16
    tt.reduce.return %c : f16
  }) : (tensor<8x128xf16>) -> tensor<8xf16>
  tt.return %sum : tensor<8xf16>
}
tt.func @gather(%p: !tt.ptr<f16>, %ids: !tt.ptr<i32>) -> tensor<32x64xf16> {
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

tt.func @mask(%p: !tt.ptr<f16>) -> tensor<8xf16> {
  %d_n = arith.constant 100 : i32
  %c8 = arith.constant 8 : i32
  %d_s = arith.constant 1 : i64
  %row = arith.constant 100 : i64
  %d = tt.make_tensor_descriptor %p, [%c8, %d_n], [%row, %d_s] : <f16>, <8x100xf16>
  tts.tensor_layout %d {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 64, 0, 64>} : <8x100xf16>
  %c0 = arith.constant 0 : i32
  %x = tt.descriptor_load %d[%c0, %c0] : !tt.tensordesc<8x100xf16> -> tensor<8x100xf16>
  // expected-error @below {{refuses a mask or a range, which reads linalg.index; make each reduced dim whole sticks}}
  %sum = "tt.reduce"(%x) <{axis = 1 : i32}> ({
  ^bb0(%a: f16, %b: f16):
    %c = arith.addf %a, %b : f16
    tt.reduce.return %c : f16
  }) : (tensor<8x100xf16>) -> tensor<8xf16>
  tt.return %sum : tensor<8xf16>
}

// -----

tt.func @unaligned(%p: !tt.ptr<f16>) {
  %zero = arith.constant 0 : i32
  %d_n = arith.constant 256 : i32
  %d_s = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%d_n], [%d_s] : <f16>, <64xf16>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c3 = arith.constant 3 : i32
  // expected-error @below {{refuses an indirect tile without an index view; start the block at a multiple}}
  %x = tt.descriptor_load %d[%c3] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.descriptor_store %d[%zero], %x : !tt.tensordesc<64xf16>, tensor<64xf16>
  tt.return
}

// -----

tt.func @cast(%p: !tt.ptr<f16>, %n: i32) {
  %zero = arith.constant 0 : i32
  %d_n = arith.constant 256 : i32
  %d_s = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%d_n], [%d_s] : <f16>, <64xf16>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c64 = arith.constant 64 : i32
  %at = arith.muli %n, %c64 : i32
  // expected-error @below {{refuses a cast in an address; compute the offset from program ids}}
  %x = tt.descriptor_load %d[%at] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.descriptor_store %d[%zero], %x : !tt.tensordesc<64xf16>, tensor<64xf16>
  tt.return
}

// -----

tt.func @greater(%p: !tt.ptr<f16>) {
  %zero = arith.constant 0 : i32
  %d_n = arith.constant 256 : i32
  %d_s = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%d_n], [%d_s] : <f16>, <64xf16>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c64 = arith.constant 64 : i32
  %id = tt.get_program_id x : i32
  %own = arith.muli %id, %c64 : i32
  %at = arith.maxsi %own, %c64 : i32
  // expected-error @-1 {{refuses 'arith.maxsi' in an address}}
  // expected-note @below {{the address is used here}}
  %x = tt.descriptor_load %d[%at] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.descriptor_store %d[%zero], %x : !tt.tensordesc<64xf16>, tensor<64xf16>
  tt.return
}

// -----

tt.func @signless_rows(%p: !tt.ptr<f16>, %ids: !tt.ptr<i32>) -> tensor<32x64xf16> {
  %c0 = arith.constant 0 : i32
  %c32 = arith.constant 32 : i32
  %c64 = arith.constant 64 : i32
  %c1024 = arith.constant 1024 : i32
  %one = arith.constant 1 : i64
  %row = arith.constant 64 : i64
  %i = tt.make_tensor_descriptor %ids, [%c64], [%one] : <i32>, <32xi32>
  %rows = tt.descriptor_load %i[%c0] : !tt.tensordesc<32xi32> -> tensor<32xi32>
  %d = tt.make_tensor_descriptor %p, [%c1024, %c64], [%row, %one] : <f16>, <1x64xf16>
  // expected-error @below {{refuses an index view of i32, and takes si32}}
  %x = tt.descriptor_gather %d[%rows, %c0] : (!tt.tensordesc<1x64xf16>, tensor<32xi32>, i32) -> tensor<32x64xf16>
  tt.return %x : tensor<32x64xf16>
}

// -----

tt.func @later_rows(%p: !tt.ptr<f16>, %ids: !tt.ptr<i32>) -> tensor<32x64xf16> {
  %c0 = arith.constant 0 : i32
  %c32 = arith.constant 32 : i32
  %c64 = arith.constant 64 : i32
  %c1024 = arith.constant 1024 : i32
  %one = arith.constant 1 : i64
  %row = arith.constant 64 : i64
  %i = tt.make_tensor_descriptor %ids, [%c64], [%one] : <i32>, <32xsi32>
  %rows = tt.descriptor_load %i[%c32] : !tt.tensordesc<32xsi32> -> tensor<32xi32>
  %d = tt.make_tensor_descriptor %p, [%c1024, %c64], [%row, %one] : <f16>, <1x64xf16>
  // expected-error @below {{refuses the subscript 'd0 + d2' of an index view}}
  %x = tt.descriptor_gather %d[%rows, %c0] : (!tt.tensordesc<1x64xf16>, tensor<32xi32>, i32) -> tensor<32x64xf16>
  tt.return %x : tensor<32x64xf16>
}

// -----

func.func @ops(%x: tensor<64xf16>, %y: tensor<64xbf16>) -> (tensor<64xf16>, tensor<64xf32>) {
  // expected-error @below {{refuses 'math.erf'; compute with arith.addf}}
  %e = math.erf %x : tensor<64xf16>
  // expected-error @below {{refuses this conversion from bf16 to f32}}
  %w = arith.extf %y : tensor<64xbf16> to tensor<64xf32>
  return %e, %w : tensor<64xf16>, tensor<64xf32>
}

// -----

func.func @map(%x: tensor<65xf16>, %y: tensor<64xf16>) -> tensor<64xf16> {
  // expected-error @below {{refuses a map with arithmetic, here 'd0 + 1'}}
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%x : tensor<65xf16>) outs(%y : tensor<64xf16>) {
  ^bb0(%a: f16, %b: f16):
    linalg.yield %a : f16
  } -> tensor<64xf16>
  return %r : tensor<64xf16>
}

// -----

func.func @loops(%n: index, %go: i1) -> index {
  // expected-error @below {{refuses a loop that carries values}}
  %r = scf.for %i = %n to %n step %n iter_args(%a = %n) -> index {
    scf.yield %i : index
  }
  // expected-error @below {{refuses a while loop}}
  scf.while : () -> () {
    func.call @step() : () -> ()
    scf.condition(%go)
  } do {
    scf.yield
  }
  return %r : index
}
func.func private @step()

// -----

func.func @reshape(%x: tensor<2x64xf16>) -> tensor<128xf16> {
  // expected-error @below {{refuses 'tensor.collapse_shape' between a load and a store}}
  %r = tensor.collapse_shape %x [[0, 1]] : tensor<2x64xf16> into tensor<128xf16>
  return %r : tensor<128xf16>
}
