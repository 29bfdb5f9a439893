"""Makes ops that relate layouts. Many have a result that is a near miss."""

from dataclasses import replace

from triton_oracle import NVMMA, Blocked, Linear, Slice, Swizzled, describe
from triton_random import Layouts, attribute, operand, shared_linear

COMBINE = """({{
^bb0(%p: f32, %q: f32):
  tt.{0}.return %p : f32
}})"""


def tensor(shape, layout, element="f32"):
    dims = "".join(f"{n}x" for n in shape)
    return f"tensor<{dims}{element}{f', {layout}' if layout else ''}>"


def buffer(shape, layout, alloc=None):
    whole = f", {'x'.join(map(str, alloc))}" if alloc else ""
    return (f"!ttg.memdesc<{'x'.join(map(str, shape))}xf16, {layout}, "
            f"#ttg.shared_memory{whole}>")


def module(op, *types, lanes=32):
    arguments = ", ".join(f"%{name}: {t}" for name, t in zip("abc", types))
    return ('module attributes {"ttg.num-warps" = 4 : i32, '
            f'"ttg.threads-per-warp" = {lanes} : i32}} {{ '
            f"tt.func @f({arguments}) {{ {' '.join(op.split())} "
            "tt.return }}")


class Ops(Layouts):
    def factors(self, product, rank):
        counts = [1] * rank
        for _ in range(product.bit_length() - 1):
            counts[self.randrange(rank)] *= 2
        return counts

    def fitting(self, rank, lanes=32):
        return Blocked(self.powers(rank, 1), self.factors(lanes, rank),
                       self.factors(4, rank), self.order(rank))

    def mma(self):
        return attribute("nvidia_mma", versionMajor=2, instrShape=[16, 8],
                         warpsPerCTA=self.factors(4, 2))

    def held(self, rank):
        if rank == 2 and self.random() < 0.4:
            return self.choice([self.mma(), operand(0, self.mma(), 2)])
        return self.fitting(rank)

    def sliced(self, whole, rank, axis):
        return self.choice([
            Slice(axis, whole), Slice(axis, whole), None, self.held(rank - 1),
            Slice(self.randrange(rank), whole), Slice(axis, self.held(rank))])

    def reduce(self):
        rank = self.randint(2, 3)
        shape, axis = self.powers(rank, 6), self.randrange(rank)
        layout = self.held(rank)
        a = tensor(shape, layout)
        r = tensor(shape[:axis] + shape[axis + 1:],
                   self.sliced(layout, rank, axis))
        return module(f'%r = "tt.reduce"(%a) <{{axis = {axis} : i32}}> '
                      f"{COMBINE.format('reduce')} : ({a}) -> {r}", a)

    def scan(self):
        shape, layout = self.powers(2, 6), self.held(2)
        a = tensor(shape, layout)
        r = tensor(shape, self.choice([layout, self.held(2)]))
        return module('%r = "tt.scan"(%a) <{axis = 0 : i32, reverse = false}> '
                      f"{COMBINE.format('scan')} : ({a}) -> {r}", a)

    def expand_dims(self):
        rank = self.randint(2, 3)
        shape, axis = self.powers(rank - 1, 6), self.randrange(rank)
        layout = self.held(rank)
        a = tensor(shape, self.sliced(layout, rank, axis))
        r = tensor(shape[:axis] + [1] + shape[axis:], layout)
        return module(f"%r = tt.expand_dims %a {{axis = {axis} : i32}} : "
                      f"{a} -> {r}", a)

    def broadcast(self):
        layout = self.held(2)
        a = tensor([1, 32], layout)
        r = tensor([64, 32], self.choice([layout, self.held(2), None]))
        return module(f"%r = tt.broadcast %a : {a} -> {r}", a)

    def gather(self):
        layout = self.held(2)
        a, b = tensor([8, 32], self.held(2)), tensor([16, 32], layout, "i32")
        r = tensor([16, 32], self.choice([layout, self.held(2)]))
        return module(f"%r = tt.gather %a[%b] {{axis = 0 : i32}} : "
                      f"({a}, {b}) -> {r}", a, b)

    def pair(self):
        """The types of a half and of the pairs."""
        rank = self.randint(1, 2)
        shape, half = self.powers(rank, 6), self.fitting(rank)
        order = list(half.order)
        order.insert(self.randint(0, rank), rank)
        pairs = Blocked(half.sizes + [self.choice([1, 2, 2, 2, 4])],
                        half.threads + [1], half.warps + [1], order)
        listed = Linear(**half.bases(shape))
        return (tensor(shape, self.choice([half, half, listed, self.held(rank),
                                           Slice(rank, pairs), None])),
                tensor(shape + [2], self.choice([
                    pairs, pairs, Linear(**pairs.bases(shape + [2])),
                    self.fitting(rank + 1)])))

    def join(self):
        half, pairs = self.pair()
        return module(f"%r = tt.join %a, %a : {half} -> {pairs}", half)

    def split(self):
        half, pairs = self.pair()
        return module(f"%r, %s = tt.split %a : {pairs} -> {half}", pairs)

    def dot(self):
        lanes = self.choice([32, 32, 32, 64])

        def accumulator():
            warps = self.factors(4, 2)
            if lanes == 64:
                return attribute("amd_mfma", version=3, warpsPerCTA=warps,
                                 instrShape=[16, 16, 16], isTransposed=True)
            return self.choice([
                self.mma(), self.mma(), self.fitting(2),
                attribute("nvidia_mma", versionMajor=3, warpsPerCTA=warps,
                          instrShape=[16, 16, 16]),
                attribute("amd_wmma", version=2, warpsPerCTA=warps)])

        def rarely(usual, other):
            return other if self.random() < 0.1 else usual

        def factor(index):
            parent = rarely(layout, accumulator())
            width = 0 if isinstance(parent, Blocked) else rarely(8, 4)
            return tensor([32, 32], rarely(
                operand(rarely(index, 1 - index), parent, width),
                self.fitting(2, lanes)), element)

        layout = accumulator()
        element = self.choice(["f16", "bf16", "f32", "f8E5M2", "i8", "i16"])
        a, b = factor(0), factor(1)
        c = tensor([32, 32], layout, "i32" if element[0] == "i" else "f32")
        precision = self.choice(["", ", inputPrecision = tf32"])
        return module(f"%r = tt.dot %a, %b, %c{precision} : {a} * {b} -> {c}",
                      a, b, c, lanes=lanes)

    def stored(self):
        """A matrix, and a layout for it."""
        shape = [self.choice([16, 32, 64]) for _ in range(2)]
        if self.random() < 0.5:
            return shape, NVMMA(32, 16, self.random() < 0.5)
        return shape, Swizzled(*self.choices([1, 2, 4], k=3), self.order(2))

    def listed_as(self, bases):
        if self.random() < 0.3:
            k = self.randrange(len(bases) - 1)
            bases[k], bases[k + 1] = bases[k + 1], bases[k]
        return shared_linear(bases, [])

    def view(self, op, a, r):
        return module(f"%r = ttg.memdesc_{op} : {a} -> {r}", a, "i32")

    def memdesc_trans(self):
        shape, layout = self.stored()
        flipped = (replace(layout, order=layout.order[::-1])
                   if isinstance(layout, Swizzled)
                   else replace(layout, transposed=not layout.transposed))
        listed = self.listed_as(
            [basis[::-1] for basis in describe(layout, shape)["offset"]])
        return self.view(
            "trans %a {order = array<i32: 1, 0>}", buffer(shape, layout),
            buffer(shape[::-1], self.choice([layout, flipped, listed])))

    def memdesc_reshape(self):
        (rows, columns), layout = self.stored()
        width = self.choice([16, columns])
        listed = self.listed_as(
            [list(divmod(x * columns + y, width))
             for x, y in describe(layout, [rows, columns])["offset"]])
        return self.view(
            "reshape %a", buffer([rows, columns], layout),
            buffer([rows * columns // width, width],
                   self.choice([layout, listed, listed])))

    def memdesc_index(self):
        shape, layout = self.stored()
        count = [self.randint(1, 3)]
        return self.view(
            "index %a[%b]",
            buffer(count + shape, layout,
                   self.choice([None] * 5 + [[4] + shape])),
            buffer(self.choice([shape] * 4 + [shape[::-1], count + shape]),
                   self.choice([layout] * 4 + [self.stored()[1]])))

    def memdesc_subslice(self):
        shape, layout = self.stored()
        part = [n >> self.randint(0, 2) for n in shape]
        starts = [self.choice([0, 0, n - p, n - p, p // 2, n])
                  for n, p in zip(shape, part)]
        return self.view(f"subslice %a{starts}", buffer(shape, layout),
                         buffer(part, layout, shape))


OPS = ["reduce", "scan", "expand_dims", "broadcast", "gather", "join", "split",
       "dot", "memdesc_trans", "memdesc_reshape", "memdesc_index",
       "memdesc_subslice"]
