"""Says where Triton's GPU layouts put each element, by index arithmetic.

The rules stack and clip bases. Here a layout computes the coordinate of any
input value, and its bases are read off at the powers of two.
"""

from dataclasses import dataclass, field
from math import prod


def log2(n):
    return n.bit_length() - 1


def unravel(index, sizes, order):
    """The digits of `index`, of which those early in `order` vary fastest."""
    digits = [0] * len(sizes)
    for d in order:
        index, digits[d] = divmod(index, sizes[d])
    return digits


def sample(count, coordinate):
    return [coordinate(1 << bit) for bit in range(log2(count))]


def row_major(rank):
    return list(reversed(range(rank)))


def order_of(bases, fallback):
    moved = [d for basis in bases for d, x in enumerate(basis) if x]
    return list(dict.fromkeys(moved + fallback))


def split(cga, shape):
    """Returns the shape of a CTA's piece, and the block bases."""
    piece = [n >> sum(0 < basis[d] < n for basis in cga)
             for d, n in enumerate(shape)]
    return piece, [[x * p % n for x, p, n in zip(basis, piece, shape)]
                   for basis in cga]


def cga_text(cga):
    return f", CGALayout = {cga}" if cga else ""


@dataclass
class Blocked:
    sizes: list
    threads: list
    warps: list
    order: list
    cga: list = field(default_factory=list)

    def __str__(self):
        return (f"#ttg.blocked<{{sizePerThread = {self.sizes}, threadsPerWarp "
                f"= {self.threads}, warpsPerCTA = {self.warps}, order = "
                f"{self.order}{cga_text(self.cga)}}}>")

    def bases(self, shape):
        piece, block = split(self.cga, shape)
        levels = [self.sizes, self.threads, self.warps]
        levels.append([max(1, n // prod(factors))
                       for n, *factors in zip(piece, *levels)])

        def at(register=0, lane=0, warp=0):
            tile, register = divmod(register, prod(self.sizes))
            x = [0] * len(shape)
            for index, sizes in zip([tile, warp, lane, register],
                                    levels[::-1]):
                digits = unravel(index, sizes, self.order)
                x = [a * n + b for a, n, b in zip(x, sizes, digits)]
            return [a % n for a, n in zip(x, piece)]

        return {"register": sample(prod(levels[0] + levels[3]), at),
                "lane": sample(prod(self.threads), lambda k: at(lane=k)),
                "warp": sample(prod(self.warps), lambda k: at(warp=k)),
                "block": block}


@dataclass
class Slice:
    dim: int
    parent: object

    def __str__(self):
        return f"#ttg.slice<{{dim = {self.dim}, parent = {self.parent}}}>"

    @property
    def order(self):
        kept = sorted(set(self.parent.order) - {self.dim})
        return [kept.index(d) for d in self.parent.order if d in kept]

    def bases(self, shape):
        d = self.dim
        whole = self.parent.bases(shape[:d] + [1] + shape[d:])
        return {name: [basis[:d] + basis[d + 1:] for basis in bases
                       if any(basis) or name != "register"]
                for name, bases in whole.items()}


@dataclass
class Linear:
    register: list
    lane: list
    warp: list
    block: list

    def __str__(self):
        entries = ", ".join(f"{k} = {v}" for k, v in vars(self).items())
        return f"#ttg.linear<{{{entries}}}>"

    @property
    def order(self):
        rank = len(sum(vars(self).values(), [])[0])
        return order_of(self.register, row_major(rank))

    def bases(self, shape):
        tile = [1 << max(column).bit_length()
                for column in zip(*sum(vars(self).values(), []))]
        tiles = [max(1, n // t) for n, t in zip(shape, tile)]
        result = {name: [[x % n for x, n in zip(basis, shape)]
                         for basis in bases]
                  for name, bases in vars(self).items()}
        result["register"] = [
            basis for basis in self.register
            if all(x < n for x, n in zip(basis, shape))
        ] + sample(prod(tiles), lambda k: [
            x * t for x, t in zip(unravel(k, tiles, self.order), tile)])
        return result


@dataclass
class Swizzled:
    vec: int
    per_phase: int
    max_phase: int
    order: list
    cga: list = field(default_factory=list)

    def __str__(self):
        return (f"#ttg.swizzled_shared<{{vec = {self.vec}, perPhase = "
                f"{self.per_phase}, maxPhase = {self.max_phase}, order = "
                f"{self.order}{cga_text(self.cga)}}}>")

    def describe(self, shape):
        piece, block = split(self.cga, shape)

        def at(offset):
            x = unravel(offset, piece, self.order)
            if len(shape) > 1:
                column, row = self.order[:2]
                phase = x[row] // self.per_phase % self.max_phase
                x[column] ^= phase * self.vec % piece[column]
            return x

        return {"offset": sample(prod(piece), at), "block": block,
                "order": self.order}


@dataclass
class NVMMA:
    swizzle: int
    bits: int
    transposed: bool = False
    fp4: bool = False
    rank: int = 2
    cga: list = field(default_factory=list)

    def __str__(self):
        rank = "" if self.cga or self.rank == 2 else f", rank = {self.rank}"
        return (f"#ttg.nvmma_shared<{{swizzlingByteWidth = {self.swizzle}, "
                f"transposed = {str(self.transposed).lower()}, "
                f"elementBitWidth = {self.bits}"
                f"{', fp4Padded = true' * self.fp4}"
                f"{cga_text(self.cga)}{rank}}}>")

    def box(self, piece, packed):
        """The TMA block, or None if the piece is too narrow."""
        c = 0 if self.transposed else -1
        box = list(piece)
        box[c] *= 1 + self.fp4
        box = [min(n, 256) for n in box]
        if self.swizzle:
            if box[c] * self.bits < 8 * self.swizzle:
                return None
            box[c] = 8 * self.swizzle // self.bits
        box[c] //= 1 + (self.fp4 and packed)
        return box

    def describe(self, shape):
        """What is printed of a buffer, or a part of the error that it gets."""
        piece, block = split(self.cga, shape)
        box = self.box(piece, packed=True)
        if not box:
            return "is too small for the swizzle byte size"
        rows, columns = prod(box[:-1]), box[-1]
        dims = row_major(self.rank)
        stored = [0] + dims[:-1] if self.transposed else dims
        if self.transposed:
            rows, columns = columns, rows
        if self.swizzle and (rows < 8 or self.rank < 2):
            return "needs a tile of at least 8 rows"
        slots = prod(box) * (2 if self.fp4 and self.swizzle else 1)
        boxes = [n // b for n, b in zip(piece, box)]

        def in_box(offset):
            width, vec = 8 * self.swizzle // self.bits, 128 // self.bits
            column, row, strip = unravel(offset, [width, rows, slots],
                                         range(3))
            column ^= vec * (row % 8 * self.swizzle // 128)
            column += strip * width
            if self.fp4:
                column = column // 16 * 8 + column % 8
            return unravel(row * columns + column, box, stored)

        def at(offset):
            k, offset = divmod(offset, slots)
            x = (in_box(offset) if self.swizzle
                 else unravel(offset, box, stored))
            start = unravel(k, boxes, dims[::-1] if self.swizzle else stored)
            return [a + s * b for a, s, b in zip(x, start, box)]

        order = dims[1::-1] + dims[2:] if self.transposed else dims
        result = {"offset": sample(slots * prod(boxes), at), "block": block,
                  "order": order, "alignment": max(128, 8 * self.swizzle),
                  "tma block": self.box(piece, packed=False)}
        if self.fp4:
            result["packed tma block"] = box
        return result


def describe(layout, shape):
    """What --triton-print-layouts must print."""
    if hasattr(layout, "describe"):
        return layout.describe(shape)
    bases = layout.bases(shape)
    order = order_of(bases["register"], row_major(len(shape)))
    threads = order_of(bases["lane"], order)
    alone = not any(basis[threads[0]] for basis in bases["register"])
    return {**bases, "order": order, "thread order": threads,
            "warp order": order_of(bases["warp"], order),
            "memory order": threads if alone else order,
            "default order": layout.order}


def type_of(layout, shape):
    dims = "".join(f"{n}x" for n in shape)
    if hasattr(layout, "describe"):
        return f"!ttg.memdesc<{dims}i8, {layout}, #ttg.shared_memory>"
    return f"tensor<{dims}i8, {layout}>"
