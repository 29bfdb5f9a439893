// RUN: stickler-opt "%s" --spyre-ttir-to-ktir=grid=2,2 --split-input-file --verify-diagnostics
// RUN: not stickler-opt "%s" --spyre-ttir-to-ktir=grid=0 --split-input-file 2>&1 | FileCheck "%s"

// CHECK: error: 'grid' takes numbers from 1 to 2147483647, got 0

// expected-error @below {{grid rank 2 does not match kernel's pid dimensionality 3}}
tt.func @three_axes(%p: !tt.ptr<f16>) {
  %z = tt.get_program_id z : i32
  tt.return
}

// -----

// expected-error @below {{grid rank 2 does not match kernel's pid dimensionality 1}}
tt.func @one_axis(%p: !tt.ptr<f16>) {
  %id = tt.get_program_id x : i32
  tt.return
}

// -----

tt.func @unknown_widths(%p: !tt.ptr<vector<[2]xf32>>) {
  // expected-error @below {{KTIR has nothing for 'tt.bitcast'}}
  %q = tt.bitcast %p : !tt.ptr<vector<[2]xf32>> -> !tt.ptr<tuple<>>
  tt.return
}

// -----

tt.func @wider(%p: !tt.ptr<f16>) {
  // expected-error @below {{KTIR has nothing for 'tt.bitcast'}}
  %q = tt.bitcast %p : !tt.ptr<f16> -> !tt.ptr<f32>
  tt.return
}

// -----

// expected-error @below {{KTIR has nothing for 'tensor<4x!tt.ptr<f16>>'}}
tt.func @pointers(%p: !tt.ptr<f16>, %many: tensor<4x!tt.ptr<f16>>) {
  tt.return
}
