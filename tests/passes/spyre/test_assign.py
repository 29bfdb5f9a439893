"""Holds --spyre-assign-layouts to brute force, the layout pass and NumPy."""

import contextlib
import itertools
import os
import re
import subprocess
import unittest

from judge import JudgedTest
from ktir import Body, SPLIT, order
from numpy_ops import Undefined
from test_random_kernels import RandomKernel
from triton_ir import Kernel, splat, sticks

CASES = int(os.environ.get("STICKLER_CASES", 40))
# Brute force is left out for a kernel with more choices of layouts than this.
COMBINATIONS = int(os.environ.get("STICKLER_COMBINATIONS", 300))


def assign(text, *options):
    return subprocess.run(["stickler-opt", "--spyre-assign-layouts", *options],
                          input=text, text=True, capture_output=True)


def layouts_in(text):
    def column(line, name):
        return map(int, re.search(name + r" = array<i64: (.*?)>",
                                  line)[1].split(","))
    return [list(zip(*(column(line, "phys_" + name)
                       for name in ("src", "op", "arg"))))
            for line in text.split("\n") if "phys_src" in line]


def total(remarks):
    return int(re.search(r"total cost: (\d+)", remarks)[1])


def candidates(rank, dtype):
    width = 64 if dtype == "f16" else 32
    return [*(sticks(rank, dim, width) for dim in range(rank)),
            splat(rank, width)]


class Chosen(RandomKernel):
    """A random kernel, in which buffer k has the layout choose(k, rank)."""

    def __init__(self, seed, choose):
        self.choose_layout, self.options = choose, []
        super().__init__(seed)

    def extent(self):
        return self.rng.choice([1, 3, 8, 32, 32, 40])

    def obscure(self, number):
        return self.hidden(number) if self.sometimes(0.05) else number

    def layout(self, rank, whole_rows=False):
        return rank

    def memory(self, arrays, dtype, rank):
        self.options.append(candidates(rank, dtype))
        return super().memory(arrays, dtype,
                              self.choose_layout(len(self.options) - 1, rank))


def draw(seed):
    """A seed whose kernel has one right answer, and up to 8 descriptors."""
    for attempt in itertools.count():
        kernel = Chosen(f"{seed}.{attempt}", lambda k, rank: None)
        with contextlib.suppress(Undefined):
            if kernel.text().count("tt.make_tensor_descriptor") <= 8:
                kernel.answers()
                return f"{seed}.{attempt}", kernel


def whole(kernel, shape, layout=None, pointer=None):
    pointer = pointer or kernel.parameter("!tt.ptr<f16>")
    return kernel.descriptor(pointer, shape, "f16", layout, shape)


def chain(count, partner, shape=(64, 128)):
    """Copies to each tensor its partners, or their transposes."""
    kernel = Kernel()
    descs = [whole(kernel, shape if k % 2 else shape[::-1])
             for k in range(count)]
    for k, desc in enumerate(descs):
        for other in partner(k):
            value = kernel.load(descs[other])
            kernel.store(desc, kernel.trans(value, [1, 0])
                         if (k + other) % 2 else value)
    return kernel.text()


class Assign(JudgedTest):
    def test_random_kernels(self):
        for number in range(CASES):
            with self.subTest(number):
                self.check_random(*draw(number))

    def check_random(self, seed, bare):
        result = assign(bare.text())
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertNotIn("warning", result.stderr)
        self.assertIn("the least possible", result.stderr)

        # A width of k + 1 tells which buffer a marker is for.
        marked = Chosen(seed, lambda k, rank: splat(rank, k + 1)).text()
        owners = [layout[-1][2] - 1 for layout in layouts_in(marked)]
        chosen = {}
        for k, layout in zip(owners, layouts_in(result.stdout), strict=True):
            self.assertIn(layout, bare.options[k])
            self.assertEqual(chosen.setdefault(k, layout), layout)
        self.assertRight(Chosen(seed, lambda k, rank: chosen.get(k)),
                         physical=self.compile_quietly(result.stdout))

        def given(layouts):
            markers = iter(owners)

            def arrays(match):
                columns = zip(*layouts[next(markers)])
                return "{%s}" % ", ".join(
                    f"phys_{key} = array<i64: {str(list(column))[1:-1]}>"
                    for key, column in zip(["src", "op", "arg"], columns))
            return re.sub(r"\{phys_src.*?\}", arrays, marked)

        every = list(itertools.product(*bare.options))
        if len(every) <= COMBINATIONS:
            report = assign("// -----\n".join(map(given, every)),
                            "--split-input-file", "-o", os.devnull).stderr
            self.assertEqual(
                total(result.stderr),
                min(map(int, re.findall(r"total cost: (\d+)", report))))

        # Without loops, the estimate is what the layout pass then copies.
        logical = self.compile_quietly(marked, "stop-at-logical")
        if not re.search(r"scf\.(for|while)", logical):
            for text in (result.stdout, given(every[0]), given(every[-1])):
                estimate = re.search(r"\((\d+) for", assign(text).stderr)
                moved = re.findall(r"(\d+) bytes moved",
                                   self.attempt(text, "remarks").stderr)
                self.assertEqual(estimate and int(estimate[1]),
                                 estimate and sum(map(int, moved)), text)

    def test_a_given_layout_stays_and_its_buffer_follows(self):
        kernel, given = Kernel(), sticks(2, 0, 8)
        pointer = kernel.parameter("!tt.ptr<f16>")
        whole(kernel, (64, 64), given, pointer)
        value = kernel.load(whole(kernel, (64, 64), None, pointer))
        kernel.store(whole(kernel, (64, 64)), value)
        result = assign(kernel.text())
        self.assertEqual(layouts_in(result.stdout)[:2], [given, given])
        self.assertRegex(result.stderr, r"converting operand 0 from the layout"
                         r" \[0/8, 1, 0%8\] to .* costs 8192 bytes")
        self.assertEqual(assign(result.stdout).stdout, result.stdout)

    def test_trip_counts_decide(self):
        for trips, layout in [((9, 2), sticks(2, 0, 64)),
                              ((2, 9), sticks(2, 1, 64))]:
            kernel = Kernel()
            source, *targets = (
                whole(kernel, (64, 64), given)
                for given in [None, sticks(2, 0, 64), sticks(2, 1, 64)])
            for count, target in zip(trips, targets):
                with kernel.loop(0, count, 1):
                    kernel.store(target, kernel.load(source))
            result = assign(kernel.text())
            self.assertEqual(layouts_in(result.stdout)[0], layout)
            self.assertEqual(total(result.stderr), 2 * 8192)

    def test_views_of_ktir(self):
        body = Body("%a: index, %b: index")
        body.write(body.read("%a", [32, 3]), "%b", [32, 3])
        self.assertEqual(layouts_in(assign(str(body)).stdout),
                         2 * [sticks(2, 0, 32)])

    def test_the_rows_of_a_gather_stay_whole(self):
        # Sticks along the rows would waste less.
        body = Body("%a: index, %i: index")
        body.load(body.rows(body.view("%a", [64, 2]),
                            body.view("%i", [32], "si32"), [32, 2]))
        self.assertEqual(layouts_in(assign(str(body)).stdout)[0],
                         sticks(2, 1, 32))

    def test_a_buffer_of_two_shapes_gets_a_warning(self):
        for shape in [16], [2, 8]:
            body = Body("%a: index, %b: index")
            body.write(body.read("%a", [4, 4]), "%b", [4, 4], layout=SPLIT)
            body.read("%a", shape)
            result = assign(str(body))
            self.assertEqual(result.stderr.count(
                "warning: this gets no layout, since its buffer is also "
                "accessed with another shape"), 2)
            self.assertEqual(len(layouts_in(result.stdout)), 1)

    def test_memory_with_two_layouts_is_refused(self):
        kernel = Kernel()
        pointer = kernel.parameter("!tt.ptr<f16>")
        for given in sticks(2, 0, 64), sticks(2, 1, 64), None:
            kernel.store(whole(kernel, (64, 64)), kernel.load(
                whole(kernel, (64, 64), given, pointer)))
        result = assign(kernel.text())
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("used on memory that has two", result.stderr)

    def test_an_element_that_fills_no_stick_is_refused(self):
        body = Body("%a: index")
        body.read("%a", [4], "i24")
        result = assign(str(body))
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertRegex(result.stderr, r"<stdin>:2:\d+: error: cannot choose")

    def cast_each(self, body, tensor, shape, old, new):
        kind = f"tensor<{shape}x{new}>"
        empty = body.let(f"tensor.empty() : {kind}")
        return body.let(f"""linalg.generic {{
            indexing_maps = [{order([0, 1])}, {order([0, 1])}],
            iterator_types = ["parallel", "parallel"]}}
            ins({tensor} : tensor<{shape}x{old}>) outs({empty} : {kind}) {{
          ^bb0(%x: {old}, %old: {new}):
            %y = builtin.unrealized_conversion_cast %x : {old} to {new}
            linalg.yield %y : {new}
          }} -> {kind}""")

    def test_a_layout_passes_through_an_element_of_unknown_width(self):
        body = Body("%a: index")
        cells = self.cast_each(body, body.read("%a", [4, 32]), "4x32", "f32",
                               "!demo.cell")
        numbers = self.cast_each(body, cells, "4x32", "!demo.cell", "f32")
        body.add(f'"demo.use"({numbers}) : (tensor<4x32xf32>) -> ()')
        result = assign(str(body), "--allow-unregistered-dialect")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(total(result.stderr), 0)

    def test_an_element_of_unknown_width_is_not_priced(self):
        body = Body("%a: index")
        cells = self.cast_each(body, body.read("%a", [4, 8]), "4x8", "f32",
                               "!demo.cell")
        kind = "tensor<4x8x!demo.cell>"
        body.add(f'"demo.use"({cells}) : ({kind}) -> ()')
        result = assign(str(body), "--allow-unregistered-dialect")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertRegex(result.stderr, r"<stdin>:6:\d+: error: cannot choose "
                         ".*the width of '!demo.cell' is unknown")

    def test_an_element_that_is_not_converted_needs_no_width(self):
        kind = "tensor<8xvector<[2]xf32>>"
        body = Body(f"%a: index, %c: i1, %x: {kind}, %y: {kind}")
        body.read("%a", [4, 8])
        chosen = body.let(f"arith.select %c, %x, %y : {kind}")
        body.add(f"arith.select %c, {chosen}, %y : {kind}")
        result = assign(str(body))
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(len(layouts_in(result.stdout)), 1)

    def test_a_large_tree_is_exact(self):
        result = assign(chain(1000, lambda k: [k // 3] * (k > 0)))
        self.assertEqual(total(result.stderr), 0)
        self.assertIn("the least possible", result.stderr)
        self.assertEqual(len(layouts_in(result.stdout)), 1000)

    def test_a_dense_graph_says_that_it_is_not(self):
        # With padding, since no cost is sure to be the least but 0.
        result = assign(chain(30, range, (60, 100)))
        self.assertNotIn("the least possible", result.stderr)
        self.assertIn("not known to be the cheapest", result.stderr)


if __name__ == "__main__":
    unittest.main()
