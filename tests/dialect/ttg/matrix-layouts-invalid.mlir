// RUN: stickler-opt "%s" --split-input-file --verify-diagnostics --triton-print-layouts

// expected-error @below {{missing key: warpsPerCTA}}
#a = #ttg.nvidia_mma<{versionMajor = 3}>

// -----

// expected-error @below {{unexpected key: isTransposed}}
#a = #ttg.amd_wmma<{version = 2, isTransposed = true, ctaLayout = {}}>

// -----

// expected-error @below {{missing key: ctaLayout}}
#a = #ttg.amd_wmma<{version = 2}>

// -----

// expected-error @below {{expected dictionary value for 'ctaLayout'}}
#a = #ttg.amd_wmma<{version = 2, ctaLayout = []}>

// -----

// expected-error @below {{unexpected key: lane}}
#a = #ttg.amd_wmma<{version = 2, ctaLayout = {lane = []}}>

// -----

// expected-error @below {{unexpected key: tilesPerWarp}}
#a = #ttg.amd_wmma<{version = 2, warpsPerCTA = [1, 1], tilesPerWarp = [2, 2]}>

// -----

// expected-error @below {{unexpected key: CGALayout}}
#a = #ttg.amd_wmma<{version = 2, warpsPerCTA = [1, 1], CGALayout = [[0, 1]]}>

// -----

// expected-error @below {{unexpected key: ctaLayout}}
#a = #ttg.amd_wmma<{version = 2, warpsPerCTA = [1, 1], ctaLayout = {}}>

// -----

// expected-error @below {{Serialized rank and rank deduced from LL need to match}}
#a = #ttg.amd_wmma<{version = 2, rank = 3, ctaLayout = {warp = [[0, 1]]}}>

// -----

// expected-error @below {{The layout must be surjective}}
#a = #ttg.amd_wmma<{version = 2, ctaLayout = {warp = [[1, 1]]}}>

// -----

// expected-error @below {{invalid WMMA v3 instruction shape}}
#a = #ttg.amd_wmma<{version = 3, ctaLayout = {}}>

// -----

// expected-error @below {{invalid (mDim, nDim) combination: (16, 8)}}
#a = #ttg.amd_mfma<{version = 3, warpsPerCTA = [1, 1], instrShape = [16, 8, 8]}>

// -----

// expected-error @below {{ttg.dot_op parent parameter cannot be null}}
#a = #ttg.dot_op<{opIdx = 0}>

// -----

// expected-error @below {{ttg.dot_op unexpected parent layout: "x"}}
#a = #ttg.dot_op<{opIdx = 0, parent = "x"}>

// -----

// expected-error @below {{only versionMajor 2 (Ampere) and 3 (Hopper) have a layout, got 1}}
tt.func @f(%x: tensor<16x16xf16, #ttg.nvidia_mma<{versionMajor = 1, warpsPerCTA = [1, 1], instrShape = [16, 8]}>>) { tt.return }

// -----

// expected-error @below {{every element of warpsPerCTA must be a power of two}}
tt.func @f(%x: tensor<16xf16, #ttg.slice<{dim = 0, parent = #ttg.nvidia_mma<{versionMajor = 2, warpsPerCTA = [3, 1], instrShape = [16, 8]}>}>>) { tt.return }

// -----

// expected-error @below {{on Hopper, the layout must have rank 2}}
tt.func @f(%x: tensor<2x16x16xf16, #ttg.nvidia_mma<{versionMajor = 3, warpsPerCTA = [1, 4, 1], instrShape = [16, 8, 16]}>>) { tt.return }

// -----

// expected-error @below {{64x4 mfma must be transposed}}
tt.func @f(%x: tensor<64x64xf16, #ttg.amd_mfma<{version = 3, warpsPerCTA = [1, 1], instrShape = [64, 4, 4]}>>) { tt.return }

// -----

// expected-error @below {{tilesPerWarp must have an entry for each of the 2 dims}}
tt.func @f(%x: tensor<64x64xf16, #ttg.amd_mfma<{version = 3, warpsPerCTA = [1, 1], instrShape = [16, 16, 4], tilesPerWarp = [2]}>>) { tt.return }

// -----

// expected-error @below {{each component of ctaLayout must be 0 or a power of two}}
tt.func @f(%x: tensor<64x64xf16, #ttg.amd_wmma<{version = 2, ctaLayout = {warp = [[3, 0], [2, 0]]}}>>) { tt.return }

// -----

// expected-error @below {{kWidth must be a power of two}}
tt.func @f(%x: tensor<16x16xf16, #ttg.dot_op<{opIdx = 0, kWidth = 3, parent = #ttg.nvidia_mma<{versionMajor = 2, warpsPerCTA = [1, 1], instrShape = [16, 8]}>}>>) { tt.return }

// -----

// expected-error @below {{the layout must have at least rank 2, got 1}}
tt.func @f(%x: tensor<16xf16, #ttg.dot_op<{opIdx = 0, parent = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [1], warpsPerCTA = [1], order = [0]}>}>>) { tt.return }

// -----

tt.func @f(%x: f16) {
  // expected-error @below {{Result has an invalid layout: only versionMajor}}
  %0 = tt.splat %x : f16 -> tensor<16x16xf16, #ttg.nvidia_mma<{versionMajor = 5, warpsPerCTA = [1, 1], instrShape = [16, 8]}>>
  tt.return
}
