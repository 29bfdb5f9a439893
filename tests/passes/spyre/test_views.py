"""Views that are not their whole buffer are right, or get a diagnostic."""

import unittest

import numpy as np

from judge import JudgedTest
from modelled import Modelled
from support import run
from triton_ir import Kernel, splat, sticks

ON_N = sticks(2, -1, 4)
OF_THE_VIEW = "the layout is of the view and not of the buffer around it"


def heads(layout, find_base, sizes=(2, 3)):
    """Each of three cores writes its number over one 2x3 tensor. Returns the
    kernel, and the buffer that it must leave."""
    k = Modelled()
    k.grid = 3
    memory = k.memory(np.zeros((3, 2, 3)), "i32", layout)
    core = k.program_id()
    sizes = [k.hidden(-n) if n < 0 else n for n in sizes]
    base = find_base(k, memory, core, sizes)
    desc = k.descriptor(base, sizes, "i32", layout, [2, 3])
    k.means(desc, lambda arrays, head: (arrays[head], 0), memory.pointer, core)
    number = k.tensor([2, 3], "i32", f"tt.splat {core} : i32 ->")
    k.means(number, lambda n: np.full((2, 3), n), core)
    k.store(desc, number)
    return k


def by_product(k, memory, core, sizes):
    return k.advance(memory, k.scalar("muli", k.scalar("muli", sizes[1], core),
                                      sizes[0]))


def by_loop(k, memory, core, sizes):
    zero, one, count = k.ints([0, 1, 6]).split(", ")
    return k.emit(
        f"scf.for %i = {zero} to {core} step {one} iter_args(%p = "
        f"{memory.pointer}) -> !tt.ptr<i32> : i32 {{ %q = tt.addptr %p, "
        f"{count} : !tt.ptr<i32>, i32 scf.yield %q : !tt.ptr<i32> }}")


def touch(sizes, strides=None, layout=ON_N, offset=None, k=None):
    """A kernel that loads one element through a view."""
    k = k or Kernel()
    pointer = k.parameter("!tt.ptr<f32>")
    if offset:
        pointer = k.emit(f"tt.addptr {pointer}, {k.ints([offset])} : "
                         "!tt.ptr<f32>, i32")
    k.load(k.descriptor(pointer, sizes, "f32", layout, [1] * len(sizes),
                        strides=strides))
    return k


class BaseOffsets(JudgedTest):
    def test_tensors_in_a_row(self):
        for layout in (ON_N, sticks(2, 0, 4), splat(2, 4), sticks(2, 1, 3)):
            for find_base, sizes in [(by_product, (2, 3)), (by_loop, (2, 3)),
                                     (by_product, (-2, -3))]:
                with self.subTest(layout=layout, base=find_base, sizes=sizes):
                    self.assertRight(heads(layout, find_base, sizes))

    def test_the_runner_packs_them_so(self):
        self.assertIn("match: 18 ", run(
            "stickler-run", "--compare", "--grid=3", "-",
            input=heads(ON_N, by_product).text()))

    def test_stride_that_is_known_only_at_run_time(self):
        k = heads(ON_N, lambda k, memory, core, _: k.advance(
            memory, k.scalar("muli", core, k.hidden(6))))
        self.assertRight(k, physical=self.assertSays(
            k, "warning", "base offset .* not known to be a whole number"))

    def test_offset_into_a_tensor(self):
        for sizes in ([2, 3], [2, 8]):
            self.assertSays(touch(sizes, offset=4), "warning", OF_THE_VIEW)

    def test_offset_that_counts_slots_stays(self):
        k = heads(ON_N, lambda k, memory, core, _: k.advance(
            memory, k.scalar("muli", core, 8)))
        [slots] = self.run_on(self.assertSays(k, "warning", OF_THE_VIEW),
                              [np.zeros((3, 2, 4), np.int32)], 3)
        np.testing.assert_array_equal(slots[..., :3], np.indices((3, 2, 3))[0])

    def test_layout_that_moves_nothing(self):
        self.compile_quietly(touch([8], None, sticks(1, 0, 4), 3).text())

    def test_remark_says_how_to_pack(self):
        self.assertSays(heads(ON_N, by_product), "remark",
                        "pack this buffer as tensors .* in a row", "remarks")

    def test_offset_in_elements_of_another_size(self):
        k = Kernel()
        moved = k.emit(f"tt.addptr {k.parameter('!tt.ptr<i8>')}, "
                       f"{k.ints([24])} : !tt.ptr<i8>, i32")
        cast = k.emit(f"tt.bitcast {moved} : !tt.ptr<i8> -> !tt.ptr<f32>")
        k.load(k.descriptor(cast, [2, 3], "f32", ON_N, [2, 3]))
        self.assertSays(k, "warning", "not known which buffer")

    def test_one_of_two_buffers(self):
        def either(k, memory, core, sizes):
            other = k.memory(memory.arrays, "i32", ON_N)
            chosen = k.emit(f"arith.select {k.test('eq', core, 0)}, "
                            f"{memory.pointer}, {other.pointer} "
                            ": !tt.ptr<i32>")
            return by_product(k, memory._replace(pointer=chosen), core, sizes)

        self.assertSays(heads(ON_N, either), "error", "several buffers")


class Shapes(JudgedTest):
    def test_dense_in_any_order(self):
        for sizes, strides in [([3, 5], [5, 1]), ([3, 5], [1, 3]),
                               ([1, 5], [0, 1]), ([3, 1], [1, 99])]:
            self.compile_quietly(touch(sizes, strides).text())

    def test_gaps(self):
        for strides in ([6, 1], [10, 2], [-5, 1]):
            self.assertSays(touch([3, 5], strides), "warning", OF_THE_VIEW)
        k = Kernel()
        self.assertSays(touch([3, 5], [k.parameter("i64"), 1], k=k), "warning",
                        "not known to be that of a dense tensor")

    def test_repeats(self):
        for strides in ([1, 0], [0, 1], [1, 1], [4, 1]):
            self.assertSays(touch([3, 5], strides), "warning",
                            "the host must expand the tensor")

    def test_size_of_each_core_s_own(self):
        k = Kernel()
        self.assertSays(touch([k.program_id(), 8], k=k), "warning",
                        "may differ between cores")


class TwoViews(JudgedTest):
    def kernel(self, *accesses):
        k = Kernel()
        pointer = k.parameter("!tt.ptr<i32>")
        for stores, sizes, layout in accesses:
            desc = k.descriptor(pointer, sizes, "i32", layout, sizes)
            if stores:
                k.store(desc, k.full(sizes, "i32", 0))
            else:
                k.load(desc)
        return k

    def test_reading_what_the_other_wrote(self):
        flat = sticks(1, 0, 4)
        for first, second, message in [
                (([3], flat), ([4], flat), "with two different sizes"),
                (([2, 8], ON_N), ([2, 8], None), "under two"),
                (([2, 8], None), ([2, 8], ON_N), "under two"),
                (([4, 4], ON_N), ([4, 4], sticks(2, 0, 4)), "under two")]:
            with self.subTest(first=first, second=second):
                self.assertSays(self.kernel((True, *first), (False, *second)),
                                "error", "argument 0 is viewed " + message)
                self.assertSays(self.kernel((False, *first), (True, *second)),
                                "warning", "argument 0 is viewed " + message)

    def test_lanes_of_a_splat(self):
        self.assertSays(self.kernel((True, [3], splat(1, 4)),
                                    (False, [3, 4], None)), "warning",
                        "two different layouts")

    def test_call_that_stays(self):
        k = touch([3, 5])
        k.lines.append("tt.call @kernel(%arg0) : (!tt.ptr<f32>) -> ()")
        self.assertSays(k, "warning", "layouts are not checked across it")


if __name__ == "__main__":
    unittest.main()
