// RUN: stickler-opt "%s" | stickler-opt | FileCheck "%s"
// RUN: stickler-opt "%s" --mlir-print-op-generic | stickler-opt | FileCheck "%s"
// RUN: stickler-opt "%s" --canonicalize | FileCheck "%s" --check-prefix=FOLD

// CHECK-LABEL: @pointers
tt.func @pointers(%p: !tt.ptr<f32>, %m: tensor<4xi1>, %x: tensor<4xf32>) {
  // CHECK: tt.make_range {end = 2 : i32, start = -2 : i32} : tensor<4xi32>
  %k = tt.make_range {start = -2 : i32, end = 2 : i32} : tensor<4xi32>
  %ps = tt.splat %p : !tt.ptr<f32> -> tensor<4x!tt.ptr<f32>>
  // CHECK: %[[Q:.*]] = tt.addptr %1, %0 : tensor<4x!tt.ptr<f32>>, tensor<4xi32>
  %q = tt.addptr %ps, %k : tensor<4x!tt.ptr<f32>>, tensor<4xi32>
  // CHECK: tt.load %[[Q]], %arg1, %arg2 cacheModifier = ca evictionPolicy = evict_last : tensor<4x!tt.ptr<f32>>
  %v = tt.load %q, %m, %x evictionPolicy = evict_last cacheModifier = ca : tensor<4x!tt.ptr<f32>>
  // CHECK: tt.store %[[Q]], %3, %arg1 : tensor<4x!tt.ptr<f32>>
  tt.store %q, %v, %m : tensor<4x!tt.ptr<f32>>
  // CHECK: tt.atomic_rmw fadd, acq_rel, cta, %[[Q]], %arg2 : (tensor<4x!tt.ptr<f32>>, tensor<4xf32>) -> tensor<4xf32>
  %old = tt.atomic_rmw fadd, acq_rel, cta, %q, %x : (tensor<4x!tt.ptr<f32>>, tensor<4xf32>) -> tensor<4xf32>
  // CHECK: tt.bitcast %arg2 : tensor<4xf32> -> tensor<4xi32>
  %bits = tt.bitcast %x : tensor<4xf32> -> tensor<4xi32>
  // CHECK: tt.bitcast %arg0 : !tt.ptr<f32> -> !tt.ptr<i8>
  %bytes = tt.bitcast %p : !tt.ptr<f32> -> !tt.ptr<i8>
  tt.return
}

// FOLD-LABEL: @folds
// FOLD-NEXT: %[[C:.*]] = arith.constant dense<3> : tensor<4xi64>
// FOLD-NEXT: tt.load %arg0 {isVolatile = true}
// FOLD-NEXT: tt.return %[[C]]
tt.func @folds(%p: !tt.ptr<f32>) -> tensor<4xi64> {
  %unused = tt.load %p : !tt.ptr<f32>
  %volatile = tt.load %p {isVolatile = true} : !tt.ptr<f32>
  %c = arith.constant 3 : i64
  %t = tt.splat %c : i64 -> tensor<4xi64>
  tt.return %t : tensor<4xi64>
}
