"""Checks the bases and orders of GPU layouts, and which layouts are valid."""

import json
import os
import re
import subprocess
import unittest

from support import TestCase, run
from triton_oracle import (NVMMA, Blocked, Linear, Slice, Swizzled, describe,
                           type_of)
from triton_random import KINDS, Layouts

SEED = int(os.environ.get("STICKLER_SEED", 1))
INPUTS = {"R": "register", "L": "lane", "W": "warp", "B": "block",
          "O": "offset"}

SIX = Blocked([8, 1], [8, 4], [1, 4], [0, 1], [[0, 1]])
NINE = Blocked([1, 1, 1, 4], [2, 1, 1, 16], [1, 2, 4, 1], [3, 0, 1, 2])
PARENT = Blocked([2, 4], [4, 2], [2, 2], [1, 0], [[0, 1], [1, 0]])

# A layout, a shape, its bases, and its order, thread order and warp order.
EXAMPLES = [
    (Blocked([1], [4], [4], [0]), [128], "R 16 32 64; L 1 2; W 4 8", "0 0 0"),
    (Blocked([4], [4], [4], [0]), [8], "R 1 2; L 4 0; W 0 0", "0 0 0"),
    (Blocked([1], [4], [4], [0], [[1], [0]]), [32], "L 1 2; W 4 8; B 16 0",
     "0 0 0"),
    (Blocked([1], [1], [1], [0], [[1], [2]]), [2], "B 1 0", "0 0 0"),
    (Blocked([1, 1], [32, 1], [1, 8], [0, 1]), [1, 64],
     "R 0,8 0,16 0,32; L 0,0 0,0 0,0 0,0 0,0; W 0,1 0,2 0,4", "1,0 1,0 1,0"),
    (SIX, [64, 128], "R 1,0 2,0 4,0 0,16 0,32; L 8,0 16,0 32,0 0,1 0,2; "
     "W 0,4 0,8; B 0,64", "0,1 0,1 1,0"),
    (SIX, [64, 1], "R 1,0 2,0 4,0; L 8,0 16,0 32,0 0,0 0,0; W 0,0 0,0; B 0,0",
     "0,1 0,1 0,1"),
    (Blocked([1, 4], [8, 4], [4, 1], [1, 0], [[0, 0], [1, 0]]), [128, 16],
     "R 0,1 0,2 32,0; L 0,4 0,8 1,0 2,0 4,0; W 8,0 16,0; B 0,0 64,0",
     "1,0 1,0 0,1"),
    (NINE, [2, 1, 1, 1], "R" + " 0,0,0,0" * 2 + "; L" + " 0,0,0,0" * 4
     + " 1,0,0,0; W" + " 0,0,0,0" * 3, "3,2,1,0 0,3,2,1 3,2,1,0"),
    (Slice(3, NINE), [2, 1, 1], "L" + " 0,0,0" * 4 + " 1,0,0; W"
     + " 0,0,0" * 3, "2,1,0 0,2,1 2,1,0"),
    (Slice(0, PARENT), [128], "R 1 2 16 32; L 4 0 0; W 8 0; B 64 0", "0 0 0"),
    (Slice(1, PARENT), [128], "R 1 16 32; L 0 2 4; W 0 8; B 0 64", "0 0 0"),
    (Linear([[0, 1], [8, 0], [0, 8], [64, 0]],
            [[0, 2], [0, 4], [1, 0], [2, 0], [4, 0]], [[16, 0], [32, 0]], []),
     [64, 32], "R 0,1 8,0 0,8 0,16; L 0,2 0,4 1,0 2,0 4,0; W 16,0 32,0",
     "1,0 1,0 0,1"),
    (Swizzled(2, 1, 4, [1, 0]), [4, 8], "O 0,1 0,2 0,4 1,2 2,4", "1,0"),
    (Swizzled(2, 2, 4, [1, 0]), [32, 32],
     "O 0,1 0,2 0,4 0,8 0,16 1,0 2,2 4,4 8,0 16,0", "1,0"),
    (Swizzled(1, 1, 4, [0, 1]), [4, 8], "O 1,0 2,0 1,1 2,2 0,4", "0,1"),
    (NVMMA(32, 16), [8, 16], "O 0,1 0,2 0,4 0,8 1,0 2,0 4,8", "1,0"),
    (NVMMA(128, 32), [8, 64], "O 0,1 0,2 0,4 0,8 0,16 1,4 2,8 4,16 0,32",
     "1,0"),
    (NVMMA(128, 32, transposed=True), [128, 128],
     "O 1,0 2,0 4,0 8,0 16,0 4,1 8,2 16,4 0,8 0,16 0,32 0,64 32,0 64,0",
     "0,1"),
    (NVMMA(0, 16, transposed=True), [16, 32],
     "O 1,0 2,0 4,0 8,0 0,1 0,2 0,4 0,8 0,16", "0,1"),
    (NVMMA(128, 8, fp4=True), [32, 64],
     "O 0,1 0,2 0,4 0,0 0,8 0,16 0,32 1,8 2,16 4,32 8,0 16,0", "1,0"),
    (NVMMA(64, 32, transposed=True, rank=3), [64, 4, 32],
     "O 1,0,0 2,0,0 4,0,0 8,0,0 0,0,4 4,0,8 8,0,16 0,1,0 0,2,0 0,0,1 0,0,2 "
     "16,0,0 32,0,0", "1,2,0"),
]


def vectors(text):
    return [json.loads(f"[{word}]") for word in text.split()]


def function(k, type):
    return f"tt.func @f{k}(%x: {type}) {{ tt.return }}"


def printed(types):
    """What --triton-print-layouts says of a value of each type."""
    report = run("stickler-opt", "--triton-print-layouts", input="\n".join(
        function(k, type) for k, type in enumerate(types)))
    return [{name: json.loads(value) for name, value in
             re.findall(r"(?m)^//   ([\w ]+) = (.*)", section)}
            for section in report.split("// @f")[1:]]


def errors(lines, *flags):
    """The first error, or None, of each line as a module of its own."""
    result = subprocess.run(["stickler-opt", "--split-input-file", *flags],
                            input="\n// -----\n".join(lines), text=True,
                            capture_output=True)
    assert result.returncode in (0, 1), result.stderr[-4000:]
    found = re.findall(r"(?m)^<stdin>:(\d+):\d+: error: (.*)",
                       result.stderr)
    first = {int(line) // 2: message for line, message in reversed(found)}
    return [first.get(k) for k in range(len(lines))]


class Bases(TestCase):
    def test_worked_examples(self):
        self.assertEqual(len(EXAMPLES), 22)
        answers = printed(type_of(*example[:2]) for example in EXAMPLES)
        for (layout, shape, bases, orders), answer in zip(EXAMPLES, answers,
                                                          strict=True):
            with self.subTest(f"{layout} on {shape}"):
                self.assertEqual(
                    {name: answer[name] for name in INPUTS.values()
                     if answer.get(name)},
                    {INPUTS[part[0]]: vectors(part[1:])
                     for part in bases.split("; ")})
                self.assertEqual(
                    [answer[name]
                     for name in ["order", "thread order", "warp order"]
                     if name in answer],
                    vectors(orders))
                self.assertEqual(answer, describe(layout, shape))

    def test_order_depends_on_the_shape(self):
        layout = Blocked([1, 1], [32, 1], [1, 4], [0, 1])
        shapes = [[128, 4], [128, 128], [32, 4], [32, 8], [4, 32]]
        answers = printed(type_of(layout, shape) for shape in shapes)
        self.assertEqual([answer["order"] for answer in answers],
                         vectors("0,1 0,1 1,0 1,0 1,0"))
        for answer in answers:
            self.assertEqual(answer["thread order"], [0, 1])
            self.assertEqual(answer["default order"], [0, 1])

    def test_tma_blocks(self):
        tiled, im2col = "!tt.tensordesc", "!ttng.tensordesc_im2col"
        cases = [
            (tiled, "128x128", NVMMA(128, 16), "128,64"),
            (tiled, "512x64", NVMMA(0, 16), "256,64"),
            (tiled, "128x128", NVMMA(128, 32, transposed=True), "32,128"),
            (tiled, "32x64", NVMMA(128, 8, fp4=True), "32,128 32,64"),
            (tiled, "128x64", NVMMA(0, 8, cga=[[1, 0]]), "64,64"),
            (im2col, "1024x512", NVMMA(0, 16), "1024,256"),
            (im2col, "128x512", NVMMA(64, 16, transposed=True), "32,512"),
        ]
        answers = printed(f"{kind}<{shape}xi8, {layout}>"
                          for kind, shape, layout, _ in cases)
        self.assertAnswers(cases, [list(a.values()) for a in answers],
                           [vectors(case[-1]) for case in cases])

    def test_random_layouts(self):
        layouts = Layouts(SEED)
        cases = (layouts.cases(layouts.distributed, 1500)
                 + layouts.cases(layouts.shared, 1500))
        expected = {type_of(*case): describe(*case) for case in cases}
        valid = [t for t in expected if not isinstance(expected[t], str)]
        self.assertAnswers(valid, printed(valid), map(expected.get, valid))

        invalid = [t for t in expected if isinstance(expected[t], str)]
        self.assertGreater(min(len(valid), len(invalid)), 100)
        for type, error in zip(invalid, errors(
                [function(0, t) for t in invalid], "--triton-print-layouts")):
            self.assertIn(expected[type], error or "", type)

        # The oracle writes each layout as it must be printed.
        module = "\n".join(function(*entry) for entry in enumerate(valid))
        text = run("stickler-opt", "--mlir-print-local-scope", input=module)
        self.assertEqual(re.findall(r"%arg0: (.*)\) \{", text), valid)


class Verifiers(TestCase):
    def test_linear_is_a_permutation_matrix(self):
        layouts = Layouts(SEED)
        cases = []
        for _ in range(600):
            bases = layouts.bases(2, 3) + [[0, 0]]
            layouts.choice(bases)[layouts.randrange(2)] = layouts.choice(
                [-1, 0, 0, 1, 2, 3, 4, 8])
            cases.append(bases)

        def is_valid(bases):
            units = [[(d == dim) << bit for d in range(2)]
                     for dim, column in enumerate(zip(*bases))
                     for bit in range(max(column).bit_length())]
            return sorted(filter(any, bases)) == sorted(units)

        verdicts = [not error for error in errors(
            [f"#a = {Linear(b[:2], b[2:3], b[3:4], b[4:])}" for b in cases])]
        self.assertAnswers(cases, verdicts, map(is_valid, cases))
        self.assertTrue(100 < sum(verdicts) < 500)

    def test_damaged_layouts_never_crash(self):
        layouts = Layouts(SEED)
        junk = ["0", "-1", "3", "true", "[]", "[[]]", '"x"', "1.5", "1048576",
                "4294967295", str(2**62), str(2**63 - 1), f"{2**100} : i128"]
        lines = []
        for kind in KINDS * 200:
            type = layouts.type(kind)
            spot = layouts.choice(list(re.finditer(
                layouts.choice([r"\d+", r"\d+", r"\[[^][]*\]|\d+"]), type)))
            lines.append(function(0, type[:spot.start()] + layouts.choice(junk)
                                  + type[spot.end():]))
        found = errors(lines, "--triton-print-layouts")
        self.assertTrue(any(found) and not all(found))
        self.assertNotIn("cannot evaluate", " ".join(filter(None, found)))


if __name__ == "__main__":
    unittest.main()
