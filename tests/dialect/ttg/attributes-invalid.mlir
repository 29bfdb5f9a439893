// RUN: stickler-opt "%s" --split-input-file --verify-diagnostics

// expected-error @below {{sizePerThread, threadsPerWarp, warpsPerCTA, and order must all have the same rank.}}
#a = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [1, 0]}>

// -----

// expected-error @below {{Every element in sizePerThread must be a power of two.}}
#a = #ttg.blocked<{sizePerThread = [0], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>

// -----

// expected-error @below {{Every element in threadsPerWarp must be a power of two.}}
#a = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [3], warpsPerCTA = [4], order = [0]}>

// -----

// expected-error @below {{Every element in warpsPerCTA must be a power of two.}}
#a = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [6], order = [0]}>

// -----

// expected-error @below {{order must be a permutation of 0..(rank-1), but was [1]}}
#a = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [1]}>

// -----

// expected-error @below {{may exceed 1048576, got 2097152}}
#a = #ttg.blocked<{sizePerThread = [2097152], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>

// -----

// expected-error @below {{unexpected key: CTAOrder}}
#a = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0], CTAOrder = [0]}>

// -----

// expected-error @below {{missing key: sizePerThread}}
#a = #ttg.blocked<{}>

// -----

// expected-error @below {{expected an array for number of elements per thread}}
#a = #ttg.blocked<{sizePerThread = 1, threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>

// -----

// expected-error @below {{expected an integer type in number of threads per warp}}
#a = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [1.5], warpsPerCTA = [4], order = [0]}>

// -----

// expected-error @below {{expected an integer type in order}}
#a = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0 : i0]}>

// -----

// expected-error @below {{expected an unsigned integer value in number of warps per CTA}}
#a = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [-4], order = [0]}>

// -----

// expected-error @below {{expected array value for 'CGALayout'}}
#a = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0], CGALayout = 1}>

// -----

// expected-error @below {{'CGALayout' entry length does not match rank 1}}
#a = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0], CGALayout = [[0, 1]]}>

// -----

// expected-error @below {{the CGA encoding must be a permutation matrix}}
#a = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0], CGALayout = [[3]]}>

// -----

// expected-error @below {{the bases do not cover dim 0: one has 2 there, and none has 1}}
#a = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0], CGALayout = [[2]]}>

// -----

// expected-error @below {{expected a distributed encoding trait}}
#a = #ttg.slice<{dim = 0}>

// -----

// expected-error @below {{expected a distributed encoding trait}}
#a = #ttg.slice<{dim = 0, parent = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>}>

// -----

// expected-error @below {{parent layout must have at least rank >= 2}}
#a = #ttg.slice<{dim = 0, parent = #ttg.linear<{register = [[1]], lane = [], warp = [], block = []}>}>

// -----

// expected-error @below {{slice dim=5 must be less than the parent rank=2}}
#a = #ttg.slice<{dim = 5, parent = #ttg.linear<{register = [[1, 0]], lane = [], warp = [], block = []}>}>

// -----

// expected-error @below {{Expected basis of 'lane' not found}}
#a = #ttg.linear<{register = [[1]]}>

// -----

// expected-error @below {{Expected array of arrays for basis of 'register'}}
#a = #ttg.linear<{register = 1, lane = [], warp = [], block = []}>

// -----

// expected-error @below {{Expected array of integers in basis for 'register'}}
#a = #ttg.linear<{register = [1], lane = [], warp = [], block = []}>

// -----

// expected-error @below {{Expected integer in basis for 'register'}}
#a = #ttg.linear<{register = [[true]], lane = [], warp = [], block = []}>

// -----

// expected-error @below {{Empty Layout not supported}}
#a = #ttg.linear<{register = [], lane = [], warp = [], block = []}>

// -----

// expected-error @below {{the first has 2 components and [2] has 1}}
#a = #ttg.linear<{register = [[1, 0], [2]], lane = [], warp = [], block = []}>

// -----

// expected-error @below {{the components of a basis must be in [0, 1073741824], got [0, -1]}}
#a = #ttg.linear<{register = [[0, -1]], lane = [], warp = [], block = []}>

// -----

// expected-error @below {{the layout must be a permutation matrix}}
#a = #ttg.linear<{register = [[1]], lane = [[1]], warp = [], block = []}>

// -----

// expected-error @below {{the bases do not cover dim 1: one has 4 there, and none has 2}}
#a = #ttg.linear<{register = [[0, 1], [0, 4]], lane = [], warp = [], block = []}>

// -----

// expected-error @below {{perPhase must be non-zero}}
#a = #ttg.swizzled_shared<{vec = 1, perPhase = 0, maxPhase = 1, order = [1, 0]}>

// -----

// expected-error @below {{maxPhase must be non-zero}}
#a = #ttg.swizzled_shared<{vec = 1, perPhase = 1, order = [1, 0]}>

// -----

// expected-error @below {{vec must be non-zero}}
#a = #ttg.swizzled_shared<{perPhase = 1, maxPhase = 1, order = [1, 0]}>

// -----

// expected-error @below {{order must be a permutation of 0..(rank-1), but was [1, 1]}}
#a = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 1]}>

// -----

// expected-error @below {{elementBitWidth must be non-zero}}
#a = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 0}>

// -----

// expected-error @below {{swizzlingByteWidth must be 0, 32, 64, or 128}}
#a = #ttg.nvmma_shared<{swizzlingByteWidth = 16, elementBitWidth = 16}>

// -----

// expected-error @below {{needs an elementBitWidth that divides 128, got 24}}
#a = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 24}>

// -----

// expected-error @below {{fp4Padded needs a tile of at least 16 columns, got 8}}
#a = #ttg.nvmma_shared<{swizzlingByteWidth = 32, elementBitWidth = 32, fp4Padded = true}>

// -----

// expected-error @below {{expected a bool type in transposed}}
#a = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16, transposed = 1}>

// -----

// expected-error @below {{rank must be at least 1, got 0}}
#a = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16, rank = 0}>

// -----

// expected-error @below {{'CGALayout' entry length does not match rank 3}}
#a = #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16, rank = 3, CGALayout = [[0, 1]]}>

// -----

// expected-error @below {{#ttg.amd_rotating_shared is not supported; the layouts are blocked,}}
#a = #ttg.amd_rotating_shared<{vec = 1}>

// -----

// expected-error @below {{#ttng.tensor_memory is not supported}}
#a = #ttng.tensor_memory

// -----

// expected-error @below {{'ttg.num-warps' must be a positive integer}}
module attributes {"ttg.num-warps" = "four"} {}

// -----

// expected-error @below {{'ttg.num-ctas' must be a positive integer}}
module attributes {"ttg.num-ctas" = 0} {}

// -----

#most = #ttg.nvmma_shared<{swizzlingByteWidth = 0, elementBitWidth = 8, rank = 64}>
// expected-error @below {{a layout may have at most 64 dims, got 65}}
#a = #ttg.nvmma_shared<{swizzlingByteWidth = 0, elementBitWidth = 8, rank = 65}>

// -----

// expected-error @below {{a layout may have at most 64 dims, got 65}}
#a = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64]}>

// -----

// expected-error @below {{a layout may have at most 64 dims, got 65}}
#a = #ttg.linear<{register = [[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], lane = [], warp = [], block = []}>
