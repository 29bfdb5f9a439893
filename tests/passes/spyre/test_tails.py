"""Blocks that leave their tensor, and the proofs that others do not."""

import unittest

import numpy as np

from judge import JudgedTest
from modelled import Modelled
from support import run
from triton_ir import sticks

ON_N = sticks(2, -1, 4)
GUARD = "stickler.guard"


def ramp(*shape):
    return np.arange(1, np.prod(shape) + 1).reshape(1, *shape)


def move(k, shape, block, starts, sizes=None, nan=False):
    """Loads a block, and stores it at the same place and as a whole."""
    source, same, whole = (k.memory(sign * ramp(*each), "f32", ON_N) for
                           sign, each in [(1, shape), (-1, shape), (1, block)])
    value = k.load(k.view(source, block, sizes, nan=nan), starts)
    k.store(k.view(same, block, sizes), value, starts)
    k.store(k.view(whole, block), value)
    return k


def sweep(size, walk, width=4):
    """Doubles blocks of 8. `walk(k, visit)` says at which offsets."""
    k = Modelled()
    k.grid = 3
    desc = k.view(k.memory(ramp(size), "i32", sticks(1, 0, width)), [8])

    def visit(offset):
        block = k.load(desc, [offset])
        k.store(desc, k.map("add", block, block), [offset])
        return []

    walk(k, visit)
    return k


def counted(k, visit):
    k.carry(0, 20, 8, [], visit)


def carried(k, visit):
    k.carry(0, 3, 1, [k.constant(0)], lambda _, offset: [
        *visit(offset), k.scalar("addi", offset, 8)])


def carried_twice(k, visit):
    def inner(_, start):
        return k.carry(0, 2, 1, [start], lambda _, offset: [
            *visit(offset), k.scalar("subi", offset, 4)])

    k.carry(0, 2, 1, [k.constant(16)], inner)


def repeated(k, visit):
    k.repeat("slt", 17, [k.constant(0)], lambda offset: [
        *visit(offset), k.scalar("addi", offset, 8)])


def under(predicate, limit):
    def walk(k, visit):
        k.carry(0, 64, 8, [], lambda i: k.branch(
            k.test(predicate, i, limit), lambda: visit(i), list))
    return walk


def in_the_else(k, visit):
    k.carry(0, 64, 8, [], lambda i: k.branch(
        k.test("sgt", i, 16), list, lambda: visit(i)))


def selected(k, visit):
    k.carry(0, 9, 1, [], lambda i: visit(k.branch(
        k.test("slt", i, 3), lambda: [k.scalar("muli", i, 8)],
        lambda: [k.constant(0)])[0]))


def after_a_return(k, visit):
    core = k.program_id()
    k.return_if(k.test("sge", core, 3))
    visit(k.scalar("muli", core, 8))


def by_remainder(k, visit):
    visit(k.scalar("muli", k.scalar("remsi", k.program_id(), 3), 8))


def clamped(k, visit):
    visit(k.scalar("maxsi", k.scalar("minsi", k.hidden(99), 16), 0))


def masked(k, visit):
    visit(k.scalar("andi", k.hidden(-1), 16))


# Each reaches offset 16 and no further. The first kind is certain to.
CERTAIN = [counted, carried, carried_twice, repeated, under("sle", 16),
           under("eq", 16), under("ult", 17), in_the_else, selected]
POSSIBLE = [after_a_return, by_remainder, clamped, masked]


class Meaning(JudgedTest):
    def test_every_side(self):
        for block, starts in [((2, 8), [0, 4]), ((2, 8), [2, 0]),
                              ((2, 4), [-1, -3]), ((8, 16), [-2, -4]),
                              ((4, 16), [0, 0]), ((2, 4), [3, 0]),
                              ((2, 4), [0, -4]), ((1, 1), [2, 9]),
                              ((2, 4), [2**31 - 1, -2**31])]:
            for hides_sizes, hides_starts in np.ndindex(2, 2):
                k = Modelled()
                sizes = [k.hidden(3), k.hidden(10)] if hides_sizes else None
                at = list(map(k.hidden, starts)) if hides_starts else starts
                with self.subTest(block=block, starts=starts, sizes=sizes,
                                  at=at):
                    physical = self.assertRight(
                        move(k, (3, 10), block, at, sizes, nan=hides_sizes))
                    if not hides_sizes and not hides_starts:
                        self.assertNotIn(GUARD, physical)

    def test_sum_at_run_time(self):
        k = Modelled()
        n = k.hidden(50)
        rows = k.view(k.memory(np.ones((1, 4, 50)), "f32", sticks(2, 1, 32)),
                      [4, 32], [4, n])
        [total] = k.carry(0, n, 32, [k.full((4, 32), "f32", 0)], lambda i, x: [
            k.map("add", x, k.load(rows, [0, i]))])
        sums = k.memory(ramp(4), "f32", None)
        k.store(k.view(sums, [4]), k.reduce("add", total, 1))
        self.assertEqual(k.answers()[sums.pointer].tolist(), [[50] * 4])
        self.assertRight(k)

    def test_rows_outside(self):
        for rows in ([2, 0, 1], [4, -1, 2], [-2**31, 2**31 - 1, 0]):
            for column in (0, 4, -2):
                k = Modelled()
                ids = k.load(k.view(k.memory([rows], "i32", None), [3]))
                source, target = (
                    k.view(k.memory(sign * ramp(4, 10), "f32", ON_N), [1, 8])
                    for sign in (1, -1))
                k.scatter(target, ids, k.gather(source, ids, 4), column)
                self.assertRight(k)

    def test_rows_of_16_bits(self):
        for rows in ([2, 0, 1], [-1, 2, 2**15 - 1]):
            k = Modelled()
            ids = k.load(k.view(k.memory([rows], "i16", None), [3]))
            source, target = (
                k.view(k.memory(sign * ramp(4, 10), "f32", ON_N), [1, 8])
                for sign in (1, -1))
            k.scatter(target, ids, k.gather(source, ids, 0), 0)
            self.assertRight(k)

    def test_offsets_that_wrap(self):
        for width in (3, 4):
            for factor in (2**31 // width + 1, 2**32 // width + 1):
                self.assertRight(sweep(24, lambda k, visit: visit(k.scalar(
                    "minsi", k.scalar("muli", k.hidden(factor - 2**32 * (
                        factor >= 2**31)), width), 12)), width))

    def test_test_that_wraps(self):
        def walk(k, visit):
            start = k.scalar("maxsi", k.hidden(2**31 - 4), 0)
            k.branch(k.test("sle", k.scalar("addi", start, 8), 24),
                     lambda: visit(start), list)

        self.assertIn(GUARD, self.assertRight(sweep(24, walk)))


class Options(JudgedTest):
    def test_what_is_inside_costs_nothing(self):
        for number, walk in enumerate(CERTAIN + POSSIBLE):
            with self.subTest(number):
                k = sweep(24, walk)
                physical = self.assertRight(k)
                self.assertNotIn(GUARD, physical)
                for options in ("strict", "assume-inside"):
                    self.assertEqual(self.compile_quietly(k.text(), options),
                                     physical)

    def test_one_element_less(self):
        for number, walk in enumerate(CERTAIN + POSSIBLE):
            with self.subTest(number):
                k = sweep(23, walk)
                self.assertIn(GUARD, self.assertRight(k))
                if walk in CERTAIN:
                    self.assertSays(k, "error", "a block of 8 that starts at "
                                    "16 overhangs dim 0", "strict")
                    continue
                physical = self.assertSays(
                    k, "warning", "may overhang its tensor on dim 0", "strict")
                self.assertNotIn(GUARD, physical)
                for options in ("assume-inside", "strict assume-inside"):
                    self.assertEqual(self.compile_quietly(k.text(), options),
                                     physical)

    def test_a_branch_on_data_leaves_it_possible(self):
        def walk(k, visit):
            flags = k.memory([[1, 1, 0]], "i32", None)
            k.carry(0, 3, 1, [], lambda i: k.branch(
                k.test("ne", k.load_scalar(flags, i), 0),
                lambda: visit(k.scalar("muli", i, 8)), list))

        self.assertSays(sweep(16, walk), "warning", "may overhang", "strict")

    def test_constants_that_overhang(self):
        for block, starts, message in [((3, 16), [0, 0], "overhangs dim 1"),
                                       ((1, 4), [-1, 0], "starts at -1")]:
            k = move(Modelled(), (3, 10), block, starts)
            for options in ("strict", "assume-inside"):
                self.assertSays(k, "error", message, options)
            with self.assertRaisesRegex(AssertionError, message):
                run("stickler-opt", "--lower-descriptor-memory",
                    input=k.text())

    def test_start_that_is_the_size(self):
        k = Modelled()
        n = k.hidden(10)
        self.assertSays(move(k, (3, 10), (1, 4), [0, n], [3, n]), "error",
                        "overhangs dim 1 whenever", "strict")

    def test_the_lowering_alone_emits_no_guard(self):
        text = sweep(23, by_remainder).text()
        self.assertNotIn("scf.if", run(
            "stickler-opt", "--lower-descriptor-memory", input=text))

    def test_computed_rows_that_are_assumed_inside(self):
        k = Modelled()
        table = k.view(k.memory(ramp(4, 8), "f32", ON_N), [1, 8])
        k.store(k.view(k.memory(ramp(2, 8), "f32", ON_N), [2, 8]),
                k.gather(table, k.arange(2, 4)))
        self.assertNotIn(GUARD, self.assertRight(k, "assume-inside"))


if __name__ == "__main__":
    unittest.main()
