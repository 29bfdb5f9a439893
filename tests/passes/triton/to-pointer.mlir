// RUN: stickler-opt "%s" --triton-rewrite-tensor-descriptor-to-pointer \
// RUN:   | FileCheck "%s" --implicit-check-not=tensordesc --implicit-check-not=unrealized

// CHECK-LABEL: @make(
// CHECK: %[[BASE:.*]] = tt.bitcast %arg0 : !tt.ptr<si32> -> !tt.ptr<i32>
// CHECK: %[[SIZE:.*]] = arith.extsi %arg1 : i32 to i64
// CHECK: tt.return %[[BASE]], %[[SIZE]], %arg2, %true, %false :
tt.func @make(%p: !tt.ptr<si32>, %n: i32, %s: i64) -> !tt.tensordesc<4xsi32> {
  %d = tt.make_tensor_descriptor %p, [%n], [%s] {padding = 2 : i32} : <si32>, <4xsi32>
  tt.return %d : !tt.tensordesc<4xsi32>
}

// CHECK-LABEL: @load_f32(
// CHECK: %[[ZERO:.*]] = arith.constant dense<0.000000e+00> : tensor<6xf32>
// CHECK: %[[NAN:.*]] = arith.constant dense<0x7FC00000> : tensor<6xf32>
// CHECK: %[[PAD:.*]] = arith.select %arg3, %[[NAN]], %[[ZERO]]
// CHECK: %[[X:.*]] = tt.load %{{.*}}, %{{.*}}, %[[PAD]] cacheModifier = cg evictionPolicy = evict_first {note = 1 : i64}
// CHECK: %[[ROUNDED:.*]] = scf.if %arg4
// CHECK: tt.bitcast %[[X]]
// CHECK: } else {
// CHECK-NEXT: scf.yield %[[X]]
// CHECK: tt.reshape %[[ROUNDED]] : tensor<6xf32> -> tensor<2x3xf32>
tt.func @load_f32(%d: !tt.tensordesc<6xf32>, %i: i32) -> tensor<2x3xf32> {
  %x = tt.descriptor_load %d[%i] cacheModifier = cg evictionPolicy = evict_first {note = 1} : !tt.tensordesc<6xf32> -> tensor<2x3xf32>
  tt.return %x : tensor<2x3xf32>
}

// CHECK-LABEL: @integers(%arg0: !tt.ptr<i8>,
// CHECK: %[[ZERO:.*]] = arith.constant dense<0> : tensor<4xi8>
// CHECK: %[[X:.*]] = tt.load %{{.*}}, %{{.*}}, %[[ZERO]]
// CHECK-NEXT: tt.return %[[X]]
tt.func @integers(%d: !tt.tensordesc<4xui8>, %i: i32) -> tensor<4xi8> {
  %x = tt.descriptor_load %d[%i] : !tt.tensordesc<4xui8> -> tensor<4xi8>
  tt.return %x : tensor<4xi8>
}

// CHECK-LABEL: @rank_zero(%arg0: !tt.ptr<f16>, %arg1: i1, %arg2: i1,
// CHECK: %[[ALL:.*]] = arith.constant dense<true> : tensor<i1>
// CHECK: %[[X:.*]] = tt.reshape %arg3 : tensor<1xf16> -> tensor<f16>
// CHECK: tt.store %{{.*}}, %[[X]], %[[ALL]]
tt.func @rank_zero(%d: !tt.tensordesc<f16>, %x: tensor<1xf16>) {
  tt.descriptor_store %d[], %x : !tt.tensordesc<f16>, tensor<1xf16>
  tt.return
}

// CHECK-LABEL: @rows(
// CHECK: arith.extsi %arg9 : tensor<2x3xi32> to tensor<2x3xi64>
// CHECK: %[[X:.*]] = tt.load {{.*}} : tensor<2x3x4x5x!tt.ptr<f32>>
// CHECK: %[[Y:.*]] = arith.select %arg8, %{{.*}}, %[[X]]
// CHECK: tt.store %{{.*}}, %[[Y]], %{{.*}} : tensor<2x3x4x5x!tt.ptr<f32>>
tt.func @rows(%d: !tt.tensordesc<1x4x5xf32>, %xs: tensor<2x3xi32>, %y: i32) {
  %x = tt.descriptor_gather %d[%xs, %y] : (!tt.tensordesc<1x4x5xf32>, tensor<2x3xi32>, i32) -> tensor<2x3x4x5xf32>
  tt.descriptor_scatter %d[%xs, %y], %x : !tt.tensordesc<1x4x5xf32>, tensor<2x3xi32>, i32, tensor<2x3x4x5xf32>
  tt.return
}

!d = !tt.tensordesc<4xf16>

// CHECK-LABEL: @declared(
// CHECK-SAME: !tt.ptr<f16> {tt.a}, i64, i64, i1, i1, i32 {tt.b})
// CHECK-SAME: -> (!tt.ptr<f16> {tt.c}, i64, i64, i1, i1, i32 {tt.d})
tt.func private @declared(!d {tt.a}, i32 {tt.b}) -> (!d {tt.c}, i32 {tt.d})

// CHECK-LABEL: @calls(
// CHECK: %0:6 = tt.call @declared(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) {arg_attrs = [{}, {}, {}, {}, {}, {tt.e}]}
// CHECK: tt.return %0#5, %0#0, %0#1, %0#2, %0#3, %0#4 :
tt.func @calls(%d: !d, %n: i32) -> (i32, !d) {
  %e, %m = tt.call @declared(%d, %n) {arg_attrs = [{}, {tt.e}]} : (!d, i32) -> (!d, i32)
  tt.return %m, %e : i32, !d
}

// CHECK-LABEL: func.func @builtin(
// CHECK: %0:5 = call @builtin(%arg0, %arg1, %arg2, %arg3, %arg4)
func.func @builtin(%d: !d) -> !d {
  %e = call @builtin(%d) : (!d) -> !d
  return %e : !d
}

// CHECK-LABEL: @structured(
tt.func @structured(%a: !d, %b: !d, %c: i1, %n: index) -> !d {
  // CHECK: %0:5 = scf.if %arg10
  // CHECK-NEXT: scf.yield %arg0, %arg1, %arg2, %arg3, %arg4 :
  // CHECK: scf.yield %arg5, %arg6, %arg7, %arg8, %arg9 :
  %0 = arith.select %c, %a, %b : !d
  // CHECK: %1:5 = scf.for {{.*}} = %0#0, {{.*}} = %0#4)
  %1 = scf.for %i = %n to %n step %n iter_args(%x = %0) -> !d {
    // CHECK: :5 = scf.if
    %y = scf.if %c -> !d { scf.yield %x : !d } else { scf.yield %b : !d }
    scf.yield %y : !d
  }
  // CHECK: %2:5 = scf.while ({{.*}} = %1#0, {{.*}} = %1#4)
  %2 = scf.while (%x = %1) : (!d) -> !d {
    scf.condition(%c) %x : !d
  } do {
  ^bb0(%x: !d):
    scf.yield %a : !d
  }
  // CHECK: %3:5 = scf.index_switch
  %3 = scf.index_switch %n -> !d case 1 { scf.yield %2 : !d } default { scf.yield %a : !d }
  // CHECK: tt.return %3#0, %3#1, %3#2, %3#3, %3#4 :
  tt.return %3 : !d
}

// CHECK-LABEL: @region_attributes(
tt.func @region_attributes(%a: !d, %c: i1, %n: index) -> !d {
  // CHECK: scf.if
  // CHECK: } {tt.select}
  %0 = arith.select %c, %a, %a {tt.select} : !d
  // CHECK: scf.for unsigned
  // CHECK: } {tt.for}
  %1 = scf.for unsigned %i = %n to %n step %n iter_args(%x = %0) -> !d {
    scf.yield %x : !d
  } {tt.for}
  // CHECK: } attributes {tt.while}
  %2 = scf.while (%x = %1) : (!d) -> !d {
    scf.condition(%c) %x : !d
  } do {
  ^bb0(%x: !d):
    scf.yield %x : !d
  } attributes {tt.while}
  // CHECK: scf.index_switch %arg6 {tt.switch}
  // CHECK-NEXT: case 7 {
  %3 = scf.index_switch %n {tt.switch} -> !d case 7 { scf.yield %2 : !d } default { scf.yield %a : !d }
  // CHECK: %4:5 = scf.execute_region
  // CHECK-NEXT: cf.br ^bb1(%3#0, %3#1, %3#2, %3#3, %3#4 :
  // CHECK: scf.yield %5, %6, %7, %8, %9 :
  %4 = scf.execute_region -> !d {
    cf.br ^next(%3 : !d)
  ^next(%x: !d):
    scf.yield %x : !d
  }
  tt.return %4 : !d
}

// RUN: stickler-opt "%s" --triton-rewrite-tensor-descriptor-to-pointer \
// RUN:   --mlir-print-op-generic | FileCheck "%s" --check-prefix=CLASH
// CLASH-LABEL: "clashing_names"
// CLASH: "tt.load"{{.*}}}> {kept} :
// CLASH: "tt.store"{{.*}}}> :
// CLASH: "tt.atomic_rmw"{{.*}}}> :
tt.func @clashing_names(%d: !d, %i: i32) {
  %x = tt.descriptor_load %d[%i] {kept, isVolatile = true, operandSegmentSizes = array<i32: 1, 1>} : !d -> tensor<4xf16>
  tt.descriptor_store %d[%i], %x {cache = "x"} : !d, tensor<4xf16>
  tt.descriptor_reduce add, %d[%i], %x {sem = 1 : i32} : !d, tensor<4xf16>
  tt.return
}

// CHECK-LABEL: @branches(
tt.func @branches(%a: !d, %b: !d, %c: i1, %n: i32) -> !d {
  // CHECK: cf.cond_br %arg10, ^bb1(%arg0, {{.*}} %arg4 : {{.*}}), ^bb2(%arg5, {{.*}} %arg9 :
  cf.cond_br %c, ^left(%a : !d), ^right(%b : !d)
^left(%x: !d):
  // CHECK: cf.br ^bb2(%0, %1, %2, %3, %4 :
  cf.br ^right(%x : !d)
^right(%y: !d):
  // CHECK: default: ^bb3(%5, %6, %7, %8, %9 :
  // CHECK: 1: ^bb1(%arg5, %arg6, %arg7, %arg8, %arg9 :
  cf.switch %n : i32, [default: ^end(%y : !d), 1: ^left(%b : !d)]
^unreachable(%w: !d):
  cf.br ^end(%w : !d)
^end(%z: !d):
  tt.return %z : !d
}

// RUN: stickler-opt "%s" --triton-rewrite-tensor-descriptor-to-pointer \
// RUN:   --mlir-print-debuginfo --mlir-print-local-scope | FileCheck "%s" --check-prefix=NAMES
// NAMES: @names(%arg0: !tt.ptr<f16> loc("q"("k.py":1:2)),
// NAMES-SAME: %arg1: i64 loc("q.shape.0"("q"("k.py":1:2))),
// NAMES-SAME: %arg4: i1 loc("q.roundF32ToTF32"("q"("k.py":1:2))),
// NAMES-SAME: %arg5: i32 loc("n"), %arg6: !tt.ptr<f16> loc("k.py":3:4),
// NAMES-SAME: %arg8: i64 loc("arg_2.stride.0"("k.py":3:4)),
// NAMES-SAME: %arg9: i1 loc("arg_2.padding"("k.py":3:4)),
tt.func @names(%q: !d loc("q"("k.py":1:2)), %n: i32 loc("n"), %k: !d loc("k.py":3:4)) {
  tt.return
}

!s = !tt.tensordesc<4xsi32>
!u = !tt.tensordesc<4xui32>

// CHECK-LABEL: @reductions(
tt.func @reductions(%s: !s, %u: !u, %f: !d, %i: i32, %x: tensor<4xi32>, %y: tensor<4xf16>) {
  // CHECK: tt.atomic_rmw fadd, release, gpu, %{{.*}}, %arg17, %{{.*}} :
  tt.descriptor_reduce add, %f[%i], %y : !d, tensor<4xf16>
  // CHECK: tt.atomic_rmw add,
  tt.descriptor_reduce add, %u[%i], %x : !u, tensor<4xi32>
  // CHECK: tt.atomic_rmw min,
  tt.descriptor_reduce min, %s[%i], %x : !s, tensor<4xi32>
  // CHECK: tt.atomic_rmw umin,
  tt.descriptor_reduce min, %u[%i], %x : !u, tensor<4xi32>
  // CHECK: tt.atomic_rmw max,
  tt.descriptor_reduce max, %s[%i], %x : !s, tensor<4xi32>
  // CHECK: tt.atomic_rmw umax,
  tt.descriptor_reduce max, %u[%i], %x : !u, tensor<4xi32>
  // CHECK: tt.atomic_rmw and,
  tt.descriptor_reduce and, %s[%i], %x : !s, tensor<4xi32>
  // CHECK: tt.atomic_rmw or,
  tt.descriptor_reduce or, %s[%i], %x : !s, tensor<4xi32>
  // CHECK: tt.atomic_rmw xor,
  tt.descriptor_reduce xor, %u[%i], %x : !u, tensor<4xi32>
  tt.return
}
