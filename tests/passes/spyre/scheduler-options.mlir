// RUN: not stickler-opt "%s" --spyre-check-scheduler 2>&1 | FileCheck "%s" --check-prefix=EARLY
// RUN: not stickler-opt "%s" --spyre-physicalize --spyre-check-scheduler 2>&1 | FileCheck "%s" --check-prefix=GUARD
// RUN: stickler-opt "%s" --spyre-ttir-to-ktir=grid=4 --rewrite-descriptor-layout-generic --spyre-check-scheduler -o "%t"
// RUN: not stickler-opt "%t" --spyre-check-scheduler=revision=69736b4 2>&1 | FileCheck "%s" --check-prefix=AUGUST
// RUN: not stickler-opt "%t" --spyre-check-scheduler=revision=main 2>&1 | FileCheck "%s" --check-prefix=UNKNOWN
// RUN: not stickler-opt "%t" --spyre-ttir-to-ktir=grid=8 2>&1 | FileCheck "%s" --check-prefix=AGAIN
// RUN: not stickler-opt "%s" --spyre-physicalize="strict named-ops" 2>&1 | FileCheck "%s" --check-prefix=BOTH
// RUN: stickler-run --compare "%s" --physical="%t" --grid=4

// AGAIN: error: this function has the grid [4]
// BOTH: error: 'named-ops' converts operands
// EARLY: error: the scheduler takes physical KTIR
// GUARD-COUNT-2: error: the scheduler refuses the guard of a block
// GUARD-NOT: error:
// AUGUST: error: the scheduler refuses 'math.absf'
// UNKNOWN: error: the rules follow the revisions 4e79f822 and 69736b4 of the scheduler, not 'main'

tt.func @f(%p: !tt.ptr<f16>) {
  %d_n = arith.constant 256 : i32
  %d_s = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%d_n], [%d_s] : <f16>, <64xf16>
  tts.tensor_layout %d {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 64, 64>} : <64xf16>
  %c64 = arith.constant 64 : i32
  %id = tt.get_program_id x : i32
  %at = arith.muli %id, %c64 : i32
  %x = tt.descriptor_load %d[%at] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  %y = math.absf %x : tensor<64xf16>
  tt.descriptor_store %d[%at], %y : !tt.tensordesc<64xf16>, tensor<64xf16>
  tt.return
}
