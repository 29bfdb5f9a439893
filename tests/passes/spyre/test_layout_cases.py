"""Kinds of kernel that layout passes get wrong, with the right answers."""

import subprocess
import unittest

import numpy as np

from device import DTYPES, Buffer, DeviceTest
from ktir import SPLIT, Body
from support import INT_MAX
from triton_ir import Kernel, splat, stick_width, sticks

ON_N = sticks(2, -1, 64)


def counting(shape, dtype="f32"):
    """Neighbours differ along every dim, and every value is exact."""
    modulus = {"i8": 11, "f16": 1009}.get(dtype, 100003)
    return (np.arange(np.prod(shape)) % modulus).reshape(shape).astype(
        DTYPES[dtype])


def last_on_stick(shape, dtype):
    return sticks(len(shape), -1, stick_width(dtype))


def copy(shape, block, offsets, layout=ON_N, dtype="f32"):
    k = Kernel()
    source, target = (k.buffer(shape, dtype, layout, block) for _ in "ab")
    k.store(target, k.load(source, offsets), offsets)
    return k


class Refused(DeviceTest):
    def assertRefused(self, kernel, message):
        text = kernel.text() if isinstance(kernel, Kernel) else str(kernel)
        result = subprocess.run(["stickler-opt", "--spyre-physicalize"],
                                input=text, text=True,
                                capture_output=True)
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertRegex(result.stderr,
                         r"<stdin>:\d+:\d+: error: .*" + message)

    def test_layouts_that_lose_data(self):
        for layout, message in [
                ([(1, 1, 64), (0, 0, 0), (1, 2, 32)], "same stick width"),
                ([(0, 0, 0), (1, 1, 64)], "without the matching mod half"),
                ([(1, 1, 64), (1, 2, 64)], "dim 0 is named by no"),
                (sticks(2, 1, INT_MAX), "footprint .* overflows")]:
            self.assertRefused(copy((64, 128), None, None, layout), message)

    def test_block_too_large_for_any_tensor(self):
        body = Body("%a: index, %n: index")
        view = body.view("%a", [1, "%n"], strides=[1, 1], layout=SPLIT)
        body.load(body.tile(view, [1, INT_MAX], [0, 0]))
        self.assertRefused(body, "footprint .* overflows")

    def test_divisors_of_subscripts(self):
        for row in ["%i mod 0", "%i floordiv -2", "1 + %i ceildiv 0"]:
            body = Body("%a: index, %i: index")
            view = body.view("%a", [8, 8], layout=SPLIT)
            body.load(body.tile(view, [1, 8], [row, 0]))
            self.assertRefused(body, "divisor in a subscript must be positive")


class OddKernels(DeviceTest):
    def test_gather_from_a_tensor(self):
        body = Body("%a: index, %i: index")
        table = body.read("%a", [5, 8], layout=SPLIT), "tensor<5x8xf32>"
        rows = body.view("%i", [8], "i32", layout=([0, 0], [1, 2], [4, 4]))
        body.load(body.rows(table, rows, [8, 8]))
        self.assertIn(": tensor<5x8xf32>, memref<2x4xi32> ->",
                      self.physicalize(str(body)))

    def test_descriptor_from_a_loop_of_branches(self):
        k = Kernel()
        again = k.parameter("i1")
        k.lines += ["cf.br ^loop", "^loop:", "arith.constant 0 : i0"]
        source = k.buffer((1, 100), "f32", ON_N)
        k.lines += [f"cf.cond_br {again}, ^loop, ^end", "^end:"]
        k.load(source)
        self.assertIn("access_tile<2x1x64xindex>", self.physicalize(k.text()))

    def test_long_chain_of_inits(self):
        k = Kernel()
        buffer = k.buffer((1, 64), "f32", ON_N)
        one, x = k.full((), "f32", 1), k.full((1, 64), "f32", 0)
        for _ in range(10000):
            x = x._replace(name=k.emit(
                f"linalg.broadcast ins({one.name} : tensor<f32>) "
                f"outs({x.name} : tensor<1x64xf32>) dimensions = [0, 1]"))
        k.store(buffer, k.map("add", k.load(buffer), x))
        physical = self.physicalize(k.text(), "strict")
        self.assertEqual(physical.count("linalg.generic"), 10001)


class Copies(DeviceTest):
    def assertCopies(self, kernel, shape, copied, inputs=(), dtype="f32"):
        """`copied` indexes the elements that change."""
        data = counting(shape, dtype)
        before = np.full_like(data, -1)
        expected = before.copy()
        expected[copied] = data[copied]
        self.check(kernel, [*inputs, Buffer(data, ON_N)], expected, ON_N,
                   before=before)

    def test_offset_inside_a_stick(self):
        self.assertCopies(copy((4, 256), (4, 64), [0, 32]), (4, 256),
                          np.s_[:, 32:96])

    def test_blocks_that_do_not_fill_sticks(self):
        for start, width in [(0, 96), (64, 20), (70, 3), (128, 72)]:
            self.assertCopies(copy((4, 200), (4, width), [0, start]), (4, 200),
                              np.s_[:, start:start + width])

    def test_offset_known_only_at_run_time(self):
        k = Kernel()
        column = k.parameter()
        source, target = (k.buffer((4, 256), "f32", ON_N, (4, 64))
                          for _ in "ab")
        k.store(target, k.load(source, [0, column]), [0, column])
        for start in (0, 37, 192):
            self.assertCopies(k, (4, 256), np.s_[:, start:start + 64], [start])

    def test_loop_offsets(self):
        for scale, shift, copied in [(64, 64, np.r_[64:192]),
                                     (128, 0, np.r_[0:64, 128:192])]:
            k = Kernel()
            source, target = (k.buffer((4, 256), "f32", ON_N, (4, 64))
                              for _ in "ab")
            with k.loop(0, 2, 1) as i:
                column = k.scalar("addi", k.scalar("muli", i, scale), shift)
                k.store(target, k.load(source, [0, column]), [0, column])
            self.assertNotIn("indirect", self.physicalize(k.text(), "strict"))
            self.assertCopies(k, (4, 256), np.s_[:, copied])

    def test_rows_of_a_ragged_tensor_stay_direct(self):
        k = copy((4, 100), (3, 100), [1, 0], dtype="f16")
        self.assertNotIn("indirect", self.physicalize(k.text(), "strict"))
        self.assertCopies(k, (4, 100), np.s_[1:], dtype="f16")

    def test_dims_are_not_matched_by_size(self):
        for block, offsets, tile, copied in [
                ((2, 64), [0, 64], "1x2x64", np.s_[:, 64:]),
                ((1, 128), [1, 0], "2x1x64", np.s_[1])]:
            k = copy((2, 128), block, offsets, dtype="f16")
            self.assertIn(f"access_tile<{tile}xindex>",
                          self.physicalize(k.text()))
            self.assertCopies(k, (2, 128), copied, dtype="f16")

    def test_between_layouts_of_one_physical_shape(self):
        data = counting((64, 64))
        for first, second in [(ON_N, sticks(2, 0, 64)), (None, ON_N),
                              (ON_N, None), ([(1, 0, 0), (0, 0, 0)], ON_N)]:
            k = Kernel()
            source = k.buffer((64, 64), "f32", first)
            k.store(k.buffer((64, 64), "f32", second), k.load(source))
            self.check(k, [Buffer(data, first)], data, second)

    def test_dynamic_sizes(self):
        k = Kernel()
        sizes = [k.parameter(), k.parameter()]
        source, target = (k.buffer((5, 150), "f32", ON_N, (2, 70), sizes)
                          for _ in "ab")
        k.store(target, k.load(source, [3, 64]), [3, 64])
        self.assertCopies(k, (5, 150), np.s_[3:, 64:134], [5, 150])

    def test_offsets_have_64_bits(self):
        """The buffer is too small, and the error says where the read was."""
        shape = (320, 2560, 3072)
        k = Kernel()
        layout = [(0, 0, 0), (2, 1, 64), (1, 0, 0), (2, 2, 64)]
        source = k.buffer(shape, "f16", layout, (1, 1, 64))
        k.store(k.buffer((1, 1, 64), "f16", None), k.load(source, [319, 0, 0]))
        small = Buffer(counting((1, 1, 64), "f16"), None)
        with self.assertRaisesRegex(AssertionError, "2508718080"):
            self.execute(k.text(), [small, small])


class Computations(DeviceTest):
    def compute(self, arrays, expected, body, layouts=None):
        """Loads the whole arrays, and stores what `body` makes of them."""
        names = {np.dtype(kind): name for name, kind in DTYPES.items()}
        everything = [*arrays, expected]
        layouts = layouts or [last_on_stick(array.shape, names[array.dtype])
                              for array in everything]
        k = Kernel()
        *sources, target = (k.buffer(array.shape, names[array.dtype], layout)
                            for array, layout in zip(everything, layouts))
        k.store(target, body(k, *map(k.load, sources)))
        return self.check(k, list(map(Buffer, arrays, layouts)), expected,
                          layouts[-1])

    def test_ragged_sum(self):
        data = counting((3, 100))
        self.compute([data], data.sum(1), lambda k, x: k.reduce("add", x, 1),
                     [ON_N, None])

    def test_minimum_ignores_padding(self):
        self.compute(
            [np.ones((3, 3), np.float16)], np.float16([1]),
            lambda k, x: k.reduce("min", k.spread(k.reduce("min", x, 1), 0, 1),
                                  1))

    def test_sum_below_a_stick(self):
        def total(k, x):
            scalar = k.emit(
                f'"tt.reduce"({x.name}) <{{axis = 0 : i32}}> ({{ ^bb0(%a: '
                "f32, %b: f32): %c = arith.addf %a, %b : f32 tt.reduce.return "
                "%c : f32 }) : (tensor<20xf32>) -> f32")
            return k.tensor((1,), "f32", f"tt.splat {scalar} : f32 ->")

        self.compute([counting((20,))], np.float32([190]), total)

    def test_sum_of_nothing(self):
        k = Kernel()
        source = k.buffer((5, 0), "i32", splat(2, 4))
        nothing = k.map("add", k.load(source),
                        k.load(k.buffer((5, 0), "i32", sticks(2, 0, 4))))
        k.store(k.buffer((5,), "i32", None), self.generic(
            k, [nothing], ["i, j", "i"], (5,), "pr",
            "%c = arith.addi %a, %b : i32"))
        unread = Buffer(np.int32([1]), None)
        self.check(k, [unread, unread], np.zeros(5, np.int32), None)

    def test_combiner_without_a_neutral_element(self):
        for data in (counting((3, 100), "i32"), counting((3, 1), "i32")):
            self.compute([data], np.subtract.reduce(data, 1, np.int32),
                         lambda k, x: k.reduce("sub", x, 1))

    def test_such_a_combiner_on_no_rows(self):
        k = Kernel()
        rows = k.reduce("sub", k.load(k.buffer((0, 100), "i32", ON_N)), 1)
        k.store(k.buffer((0,), "i32", None), rows)
        unread = Buffer(np.int32([7]), None)
        self.assertEqual(self.execute(k.text(), [unread, unread])[1], [7])

    def product(self, m, depth, n, dtype, total):
        rng = np.random.default_rng(0)
        a, b = (rng.integers(-3, 4, shape).astype(DTYPES[dtype])
                for shape in [(m, depth), (depth, n)])
        self.compute(
            [a, b], (a.astype(np.int64) @ b.astype(np.int64)).astype(
                DTYPES[total]),
            lambda k, x, y: k.dot(x, y, k.full((m, n), total, 0)))

    def test_matmuls(self):
        self.product(2, 784, 512, "f16", "f16")
        self.product(16, 64, 128, "i8", "i32")
        self.product(64, 128, 1, "f16", "f16")

    def test_outer_product_on_different_sticks(self):
        a, b = counting((1, 64, 1)), counting((1, 1, 10))
        self.compute(
            [a, b], a * b,
            lambda k, x, y: k.map("mul", *(
                k.reshaping("broadcast", z, (1, 64, 10)) for z in (x, y))),
            [sticks(3, 1, 32), sticks(3, 2, 32), sticks(3, 2, 32)])

    def test_mean_through_a_splat(self):
        data = (counting((1, 3, 128), "f16") % 7 + np.float16([[0], [3], [9]]))
        layout = sticks(3, -1, 64)
        k = Kernel()
        source = k.buffer(data.shape, "f16", layout)
        means = k.buffer((1, 3), "f16", splat(2, 64))
        target = k.buffer(data.shape, "f16", layout)
        x = k.load(source)
        k.store(means, k.map("div", k.reduce("add", x, 2),
                             k.full((1, 3), "f16", 128)))
        k.store(target, k.map("add", x, k.spread(k.load(means), 2, 128)))
        self.physicalize(k.text(), "strict")
        _, mean, result = self.execute(k.text(), [
            Buffer(data, layout), Buffer(data[..., 0], splat(2, 64)),
            Buffer(data, layout)])
        self.assertHolds(mean, data.mean(2), splat(2, 64))
        self.assertHolds(result, data + data.mean(2, keepdims=True), layout)

    def test_narrowing_widens_the_stick(self):
        data = counting((4, 32))
        raw = self.compute([data], data.astype(np.float16),
                           lambda k, x: k.cast(x, "f16"))
        self.assertEqual(raw.shape, (1, 4, 64))
        self.assertEqual(raw[0, 3, 5], 3 * 32 + 5)

    def test_reshape_moves_data(self):
        data = counting((64, 4), "f16")
        raw = self.compute([data], data.reshape(256, 1),
                           lambda k, x: k.reshaping("reshape", x, (256, 1)))
        self.assertEqual(raw[0, :, 0].tolist(), list(range(256)))

    def test_transpose(self):
        data = counting((70, 100))
        raw = self.compute([data], data.T, lambda k, x: k.trans(x, [1, 0]))
        self.assertEqual(raw[2, 99, 5], data[2 * 32 + 5, 99])

    def generic(self, k, operands, maps, shape, iterators, body):
        """`body` has the arguments %a and %b, and defines %c."""
        types = ", ".join(f"tensor<{'x'.join(map(str, x.shape))}xi32>"
                          for x in operands)
        init = k.full(shape, "i32", 0)
        loops = ", ".join("ijk"[:len(iterators)])
        maps = ", ".join(f"affine_map<({loops}) -> ({m})>" for m in maps)
        kinds = ", ".join({"p": '"parallel"', "r": '"reduction"'}[letter]
                          for letter in iterators)
        return k.tensor(shape, "i32", (
            f"linalg.generic {{indexing_maps = [{maps}], iterator_types = "
            f"[{kinds}]}} ins({', '.join(x.name for x in operands)} : {types})"
            f" outs({init.name} : tensor<{'x'.join(map(str, shape))}xi32>) {{ "
            f"^bb0(%a: i32, %b: i32): {body} linalg.yield %c : i32 }} ->"))

    def test_linalg_index(self):
        data = counting((3, 70), "i32")
        i, j = np.indices(data.shape, np.int32)
        self.compute([data], data + i - j, lambda k, x: self.generic(
            k, [x], ["i, j", "i, j"], data.shape, "pp",
            "%i = linalg.index 0 : index %j = linalg.index 1 : index "
            "%d = arith.subi %i, %j : index "
            "%e = arith.index_cast %d : index to i32 "
            "%c = arith.addi %a, %e : i32"))

    def test_subscripts_that_are_not_bare(self):
        data = counting((70, 70), "i32")
        for read, expected in [("i, 37", data[:, 37]),
                               ("i, i", data.diagonal()),
                               ("1, 69 - i", data[1, ::-1])]:
            self.has_bare_maps = "-" not in read
            self.compute([data], expected, lambda k, x: self.generic(
                k, [x], [read, "i"], (70,), "p",
                "%c = arith.addi %a, %b : i32"))


if __name__ == "__main__":
    unittest.main()
