"""Makes Triton's layouts at random. Some of each kind are wrong."""

import random
from dataclasses import dataclass

from triton_oracle import (NVMMA, Blocked, Linear, Slice, Swizzled, cga_text,
                           row_major)


@dataclass
class Text:
    """A layout of which the oracle knows nothing."""
    text: str

    def __str__(self):
        return self.text


def attribute(name, cga=(), **entries):
    body = ", ".join(f"{key} = {str(value).replace('True', 'true')}"
                     for key, value in entries.items() if value is not None)
    return Text(f"#ttg.{name}<{{{body.replace('False', 'false')}"
                f"{cga_text(cga)}}}>")


def operand(index, parent, width):
    return attribute("dot_op", opIdx=index, parent=parent,
                     kWidth=width or None)


def shared_linear(offset, block, alignment=16):
    return Text(f"#ttg.shared_linear<{{offset = {offset}, block = {block}}}, "
                f"alignment = {alignment}>")


def padded(pairs, body):
    text = ", ".join(f"{interval}:+{amount}" for interval, amount in pairs)
    return Text(f"#ttg.padded_shared<[{text}] {{{body}}}>")


class Layouts(random.Random):
    """`mistakes` is the chance that a number is one that may not be there."""
    mistakes = 0

    def pick(self, *good):
        if self.random() < self.mistakes:
            return self.choice([0, 1, 2, 3, 4, 5, 8, 24, 32, 64])
        return self.choice(good)

    def powers(self, rank, most):
        return [1 << self.randint(0, most) for _ in range(rank)]

    def counts(self, rank, most=2):
        return [self.pick(n) for n in self.powers(rank, most)]

    def order(self, rank):
        return [self.pick(d) for d in self.sample(range(rank), rank)]

    def units(self, shape):
        return [[(d == dim) << bit for d in range(len(shape))]
                for dim in row_major(len(shape))
                for bit in range(shape[dim].bit_length() - 1)]

    def damaged(self, bases):
        if bases and self.random() < 4 * self.mistakes:
            basis = self.choice(bases)
            basis[self.randrange(len(basis))] = self.choice([0, 1, 2, 3, 4])
        return bases

    def bases(self, rank, most):
        """A permutation matrix with some zeros."""
        bases = self.units(self.powers(rank, most))
        bases += [[0] * rank for _ in range(self.randint(0, 2))]
        return self.damaged(self.sample(bases, len(bases)))

    def cga(self, rank):
        return self.bases(rank, 2) if self.random() < 0.5 else []

    # Layouts of tensors

    def blocked(self, rank):
        return Blocked(*(self.counts(rank) for _ in range(3)),
                       self.order(rank), self.cga(rank))

    def linear(self, rank):
        inputs = [[], [], [], []]
        takers = inputs if self.random() < 0.3 else inputs[:3]
        for basis in self.bases(rank, 5) or [[0] * rank]:
            self.choice(takers).append(basis)
        return Linear(*inputs)

    def distributed(self, rank):
        """One that the oracle knows."""
        if self.random() < 0.25:
            return Slice(self.randint(0, rank), self.distributed(rank + 1))
        return self.choice([self.blocked, self.blocked, self.linear])(rank)

    def slice(self, rank):
        kinds = [self.distributed, self.distributed]
        if rank < 3:
            kinds += [self.nvidia_mma, self.amd_mfma, self.amd_wmma,
                      self.dot_op]
        return Slice(self.pick(*range(rank + 1)), self.choice(kinds)(rank + 1))

    def nvidia_mma(self, rank):
        hopper = rank == 2 and self.random() < 0.5
        instr = ([self.pick(16), self.pick(8, 16, 64, 256), 16] if hopper else
                 [1] * (rank - 2) + [self.pick(16, 8), self.pick(8)])
        return attribute(
            "nvidia_mma", self.cga(rank), versionMajor=self.pick(2 + hopper),
            versionMinor=self.pick(0, 1), warpsPerCTA=self.counts(rank),
            instrShape=instr)

    def amd_mfma(self, rank):
        m, n = self.choice([(32, 32), (16, 16), (64, 4), (4, 64)])
        return attribute(
            "amd_mfma", self.cga(rank), version=self.pick(1, 2, 3, 4),
            warpsPerCTA=self.counts(rank),
            instrShape=[self.pick(m), self.pick(n), self.pick(4, 8, 16)],
            isTransposed=self.random() < 0.6,
            tilesPerWarp=self.choice([None, self.powers(rank, 2)]),
            elementBitWidth=self.pick(None, None, 32, 64))

    def amd_wmma(self, rank):
        version, k = self.choice([(1, 16), (2, 16), (2, 32), (3, 4), (3, 32),
                                  (3, 64), (3, 128)])
        return attribute(
            "amd_wmma", version=self.pick(version),
            isTranspose=self.random() < 0.5, warpsPerCTA=self.counts(rank),
            instrShape=[self.pick(16), 16, self.pick(k)])

    def dot_op(self, rank):
        kind = self.choice([self.blocked, self.nvidia_mma, self.amd_mfma,
                            self.amd_wmma])
        widths = ([0] if kind == self.blocked else [4, 8, 8, 16, 16]
                  if kind == self.amd_wmma else [1, 2, 4, 8, 16])
        return operand(self.pick(0, 1), kind(rank), self.pick(*widths))

    # Layouts of buffers

    def swizzled_shared(self, shape):
        return Swizzled(*self.choices([1, 2, 3, 4, 8], k=3),
                        self.order(len(shape)), self.cga(len(shape)))

    def nvmma_shared(self, shape):
        fp4 = self.random() < 0.3
        return NVMMA(self.pick(0, 32, 64, 128),
                     8 if fp4 else self.choice([4, 8, 16, 32, 64]),
                     self.random() < 0.5, fp4, len(shape),
                     self.cga(len(shape)))

    def shared(self, rank):
        """One that the oracle knows."""
        return (self.swizzled_shared if self.random() < 0.3
                else self.nvmma_shared)([1] * rank)

    def listed(self, bases, rank):
        """The bases of the offset, and those of the block."""
        cut = max(0, len(bases) - self.choice([0, 0, 1, 2]))
        return (self.damaged(self.sample(bases[:cut], cut)),
                bases[cut:] + [[0] * rank] * (self.random() < 0.1))

    def shared_linear(self, shape):
        offset, block = self.listed(self.units(shape), len(shape))
        bases = offset + block if self.random() < 0.1 else offset
        for _ in range(len(bases) // 2):
            a, b = self.sample(bases, 2)
            a[:] = [x ^ y for x, y in zip(a, b)]
        return shared_linear(offset, block, self.pick(1, 16, 128))

    def padded_shared(self, shape):
        pairs = [(self.pick(interval), self.pick(1, 4, 8)) for interval in
                 self.sample([2, 16, 64, 256], self.randint(1, 2))]
        if self.random() < 0.4:
            order = self.sample(range(len(shape)), len(shape))
            return padded(pairs, f"order = {order}, shape = {shape}")
        offset, block = self.listed(self.units(shape), len(shape))
        return padded(pairs, f"offset = {offset}, block = {block}")

    def cases(self, kind, count):
        ranks = self.choices([1, 2, 2, 3, 4], k=count)
        return [(kind(rank), self.powers(rank, 10)) for rank in ranks]

    def type(self, kind):
        """A tensor or a buffer with a layout of that name."""
        rank = self.choice([2, 2, 3] if "ma" in kind[-2:] or kind == "dot_op"
                           else [1, 2, 2, 3, 4])
        shape = self.powers(rank, {1: 10, 2: 9, 3: 7, 4: 5}[rank])
        if kind == "amd_wmma" and self.random() < 0.9:
            shape[-2:] = [max(n, 16) for n in shape[-2:]]
        dims = "".join(f"{n}x" for n in shape)
        if "shared" in kind:
            layout = str(getattr(self, kind)(shape))
            if kind == "nvmma_shared" and "rank" not in layout:
                layout = f"{layout[:-2]}, rank = {rank}}}>"
            return f"!ttg.memdesc<{dims}i8, {layout}, #ttg.shared_memory>"
        return f"tensor<{dims}i8, {getattr(self, kind)(rank)}>"


KINDS = ["blocked", "slice", "linear", "nvidia_mma", "amd_mfma", "amd_wmma",
         "dot_op", "swizzled_shared", "nvmma_shared", "shared_linear",
         "padded_shared"]
