"""IREE's layouts and Spyre's, in plain Python that shares nothing with rules/.

Loops are the letters b, m, n and k, and a dynamic size is None.
"""

import math
import re
from fractions import Fraction

import numpy as np

IDENTITY = {"innerDimsPos": [], "innerTileSizes": [], "outerDimsPerm": []}


def bits(dtype):
    return int(re.search(r"\d+", dtype)[0])


def floor_pow2(n):
    return 1 << (n.bit_length() - 1)


def tiled(dims, tile, order="bmnk"):
    """`dims` has the loop of each dim, and `tile` a size for m, n and k."""
    present = [loop for loop in order if loop in dims]
    inner = [loop for loop in present if loop != "b"]
    return {"innerDimsPos": [dims.index(loop) for loop in inner],
            "innerTileSizes": [tile[loop] for loop in inner],
            "outerDimsPerm": [dims.index(loop) for loop in present]}


def largest_cpu_tile(arch, features, types):
    has = features.split(",").__contains__
    lhs, rhs, result = types
    if "f" in lhs and "f" in rhs and result in ("f32", "f16", "bf16"):
        dot = lhs == rhs == "bf16" and result != "f16"
        if arch == "x86_64":
            return ((16, 16, 2) if dot and has("+avx512bf16") else
                    (16, 16, 1) if has("+avx512f") else
                    (8, 8, 1) if has("+avx") else (8, 4, 1))
        if arch == "aarch64":
            return (8, 8, 4) if dot and has("+bf16") else (8, 8, 1)
    match arch, lhs, rhs, result:
        case ("x86_64", "i8", "i8", "i32") | ("x86_64", "i16", "i16", "i32"):
            return ((16, 16, 2) if has("+avx512vnni") or has("+avx512bw") else
                    (8, 8, 2) if has("+avx2") else (8, 4, 2))
        case "x86_64", "i16", "ui4", "i32" if has("+avx512vnni"):
            return 1, 32, 8
        case "aarch64", "i8", "i8", "i32":
            return ((8, 8, 8) if has("+i8mm") else
                    (8, 8, 4) if has("+dotprod") else None)
        case "aarch64", "i8", "i4", "i32":
            return ((4, 8, 16) if has("+i8mm") else
                    (8, 8, 8) if has("+dotprod") else (4, 16, 2))
    return None


def riscv_tile(features, types):
    has = features.split(",").__contains__
    length = max(map(int, ["128", *re.findall(r"\+zvl(\d+)b", features)]))
    atom = {256: 4, 1024: 8, 4096: 16}.get(length)
    if not has("+v"):
        return None
    match types:
        case "i8", "i8", "i32" if atom and has("+xsmtvdot"):
            return 3 * atom, 4 * atom, 2 * atom
        case ("i8", "i8", "i32") | ("f32", "f32", "f32"):
            return 7, length // 8, 1
        case "f16", "f16", _ if has("+zvfh") or has("+zvfhmin"):
            return 6 + has("+zvfh"), length // 8, 1
        case "bf16", "bf16", "f32" if has("+zvfbfwma"):
            return 7, length // 8, 1
    return None


def cpu(arch, features, types, operand, dims, m, n):
    largest = (riscv_tile(features, types) if arch == "riscv64" else
               largest_cpu_tile(arch, features, types))
    if not largest:
        return IDENTITY
    rows, columns, depth = largest
    m, n = (math.inf if size is None else size for size in (m, n))
    # RISC-V's matrix unit has no narrow kernels.
    if m != n and not (arch == "riscv64" and depth > 1):
        cap = 1
        while cap < min(m, n):
            cap *= 2
        rows = min(rows, cap)
    if n < m:
        rows, columns = columns, rows
    return tiled(dims, {"m": rows, "n": columns, "k": depth},
                 "bnmk" if n < m and operand == 2 else "bmnk")


def intrinsic(name):
    """The types and the shape that a name such as MFMA_F32_16x16x4_F32 has."""
    _, result, shape, *inputs = name.split("_")
    types = [dtype[0].lower() + dtype[1:] if dtype.startswith("F8")
             else dtype.lower() for dtype in (inputs[0], inputs[-1], result)]
    return tuple(types), tuple(map(int, shape.split("x")))


def unrolling(name, m, n, load=128, simds=4, registers=16384, memory=65536,
              chip=None):
    """Returns im, sm, in, sn and ik."""
    types, (mi, ni, ki) = intrinsic(name)
    a, c = mi * ki * bits(types[0]) // 64, mi * ni * bits(types[2]) // 64
    ik = max(1, load // a)

    def score(x, y):
        return Fraction(x * y, x + y)

    best, tm = (1, 1), 1
    while m is None or tm <= -(-m // mi):
        limits = [(registers - tm * ik * a) // (ik * a + tm * c),
                  (8 * memory - tm * ik * a) // (ik * a)]
        if n is not None:
            limits.append(-(-n // ni))
        if m is not None and n is not None:
            limits.append(-(-m * n // ((chip or 512) * mi * ni)) // tm)
        if min(limits) <= 0:
            break
        best = max(best, (tm, floor_pow2(min(limits))),
                   key=lambda t: score(*t))
        tm *= 2

    (tm, tn), chosen, sm = best, (1, 1, 1, 1), 1
    while sm <= min(simds, tm):
        sn = floor_pow2(min(simds // sm, tn))
        chosen = max(chosen, (tm // sm, sm, tn // sn, sn),
                     key=lambda u: score(u[0], u[2]))
        sm *= 2
    return (*chosen, ik)


def gpu(mma, types, operand, dims, m, n, **figures):
    """Only for 16x16 intrinsics."""
    matching = [name for name in reversed(mma) if intrinsic(name)[0] == types]
    if not matching:
        return IDENTITY
    name = max(matching, key=lambda name: intrinsic(name)[1][2])
    ki = intrinsic(name)[1][2]
    im, sm, jn, sn, ik = unrolling(name, m, n, **figures)

    def thread(size, copies=1):
        return ["CrossThread", size, copies]

    def step(size):
        return ["CrossIntrinsic", size]

    def own(size):
        return ["Internal", size, "One"]

    rows = [("sm", thread(sm, sn if operand == 0 else 1)), ("im", step(im))]
    columns = [("sn", thread(sn)), ("jn", step(jn)), ("lane", thread(16))]
    depth = [("ik", step(ik)), ("four", thread(4)), ("run", own(ki // 4))]
    order = "sm sn im jn four lane ik run"
    if operand != 2:
        rows.append(("lane", thread(16)))
    elif types[2] == "f64":
        rows += [("run", own(4)), ("four", thread(4))]
        order = "sm sn im jn run four lane"
    else:
        rows += [("four", thread(4)), ("run", own(4))]

    groups = [[(label, factor) for label, factor in group if factor[1] > 1]
              for loop, group in zip("mnk", (rows, columns, depth))
              if loop in dims]
    labels = [label for group in groups for label, _ in group]
    info = tiled(dims, {"m": 16 * im * sm, "n": 16 * jn * sn, "k": ki * ik})
    if groups:
        info["swizzle"] = {
            "expandShape": [[factor for _, factor in group]
                            for group in groups],
            "permutation": [labels.index(label) for label in order.split()
                            if label in labels]}
    return info


def places(name, kind, operand):
    """For each slot of a tile of inner_tiled, its row and its column. Those of
    the RHS are n and k. It goes by what each lane of AMD's instructions holds.
    """
    types, (side, _, depth) = intrinsic(name)
    loops = ("mk", "nk", "mn")[operand]
    run = depth * side // 64 if operand < 2 else 1 if "f64" in types else 4
    inside = [loop for loop in loops if operand in
              kind.get(f"operands_interleaving_intrinsics_{loop}", [])]
    sizes = {f"subgroups_{loop}": 1 for loop in loops}
    sizes |= {f"intrinsics_{loop}": 1 for loop in loops if loop not in inside}
    sizes |= {"block": 1 if operand < 2 else side * side // 64 // run,
              "high": 64 // side, "low": side}
    sizes |= {f"intrinsics_{loop}": 1 for loop in inside} | {"value": run}
    at = dict(zip(sizes, np.indices([kind.get(key, size)
                                     for key, size in sizes.items()])))
    lane, value = at["high"] * side + at["low"], at["value"]
    if operand < 2:
        within = lane % side, run * (lane // side) + value
    elif "f64" in types:
        within = 4 * at["block"] + lane // 16, lane % 16
    else:
        within = 8 * at["block"] + 4 * (lane // side) + value, lane % side
    return [((at[f"subgroups_{loop}"] * kind.get(f"intrinsics_{loop}", 1)
              + at[f"intrinsics_{loop}"]) * (depth if loop == "k" else side)
             + index).squeeze() for loop, index in zip(loops, within)]


def spyre(dtype, dims):
    stick = next(loop for loop in "nkmb" if loop in dims)
    others = [loop for loop in "bmkn" if loop in dims and loop != stick]
    return {"innerDimsPos": [dims.index(stick)],
            "innerTileSizes": [1024 // bits(dtype)],
            "outerDimsPerm": [dims.index(loop) for loop in [stick, *others]]}


def pack(array, info):
    """The buffer of a layout, by NumPy's pad, reshape and transpose."""
    tiles = dict(zip(info["innerDimsPos"], info["innerTileSizes"]))
    widths = [tiles.get(dim, 1) for dim in range(array.ndim)]
    padded = np.pad(array, [(0, -size % width)
                            for size, width in zip(array.shape, widths)])
    split = padded.reshape([part for size, width in zip(padded.shape, widths)
                            for part in (size // width, width)])
    outer = info["outerDimsPerm"] or range(array.ndim)
    whole = [dim for dim in range(array.ndim) if dim not in tiles]
    packed = split.transpose([2 * dim for dim in outer]
                             + [2 * dim + 1 for dim in [*tiles, *whole]])
    counts = list(packed.shape[:array.ndim])
    if "swizzle" not in info:
        return packed.reshape(counts + list(tiles.values()))
    factors = [factor[1] for group in info["swizzle"]["expandShape"]
               for factor in group]
    return packed.reshape(counts + factors).transpose(
        [*range(array.ndim),
         *(array.ndim + k for k in info["swizzle"]["permutation"])])
