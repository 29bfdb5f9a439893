"""Runs IREE's test files where they lie, case by case, by their RUN lines.

A case that needs a missing feature must fail, and is listed. Where a change of
spelling takes the need away, the case must pass with that change.
"""

import os
import re
import subprocess
import sys
import unittest
from collections import Counter
from itertools import product
from pathlib import Path

from support import TestCase

CORPUS = os.environ.get("STICKLER_CORPUS")
SKIPPED = 77

STREAM, GPU_MMA = "Stream ops", "GPU inner_tiled"
TESTING, VMVX = "testing attributes", "the VMVX resolver"
SCALABLE = "scalable vectors"

# For each file: its number of cases, and by missing feature those that are
# skipped, counted from 1. SCALABLE is only missed by a run that asks for it.
FILES = {
    "encode_host_tensors_encoding.mlir": (13, {
        "packed_storage": [1, 2, 3, 4], STREAM: [5, 6, 7, 8, 9, 12],
        "padding encodings": [10, 11], "Stream ops and scalable tiles": [13]}),
    "encoding-invalid.mlir": (28, {
        TESTING: [10, 12, 13, 15, 17, 18, 20], "padding encodings": [21],
        "packed_storage": [22, 23, 24]}),
    "encoding-roundtrip.mlir": (19, {
        TESTING: [1, 2, 4, 5, 6, 10, 11, 12, 13, 14, 18, 19],
        "padding encodings": [15, 16]}),
    "materialize_encoding_aarch64.mlir": (19, {
        "HAL ops": [6], "CPU inner_tiled": [17, 18],
        SCALABLE: [1, 2, 3, 4, 5, 8, 9, 10, 12, 13]}),
    "materialize_encoding_gfx908.mlir": (1, {GPU_MMA: [1]}),
    "materialize_encoding_gfx90a.mlir": (2, {GPU_MMA: [1, 2]}),
    "materialize_encoding_gfx942.mlir": (36, {
        GPU_MMA: [14, 15, *range(21, 30)], "HAL ops": [35]}),
    "pr20027-specialize_encodings.mlir": (19, {
        "the Stream specialization pass": range(1, 20)}),
    "resolver-invalid.mlir": (14, {VMVX: [14]}),
    "resolver-roundtrip.mlir": (10, {VMVX: [10]}),
}

PLAIN_ENCODING = ("#iree_encoding.encoding<operand_index = 0 : i64, "
                  "op_type = matmul, element_types = [f32, f32, f32]>")


def without_contraction(case):
    """Checks only the types of the operands: those that the case names, or
    else those that follow from the unrolling that it names."""
    kind = re.search(r"data_tiled_mma_layout<intrinsic = (\w+)(.*)", case)
    _, _, ki = map(int, re.search(r"(\d+)x(\d+)x(\d+)", kind[1]).groups())
    im, sm, jn, sn, ik = (
        int((re.search(name + r" = (\d+)", kind[2]) or [0, 1])[1])
        for name in ("intrinsics_m", "subgroups_m", "intrinsics_n",
                     "subgroups_n", r"\bintrinsics_k"))
    lhs, rhs = ("x".join(str(size) for size in (*outer, 4, 16, ik, ki // 4)
                         if size > 1) for outer in ((sm, im), (sn, jn)))
    init = re.search(r"outs\((%\w+)", case)[1]
    code = re.sub(r"(?s)%\w+ = linalg\.\w*matmul.*?return %\w+",
                  f"return {init}", re.sub(r"(?m)^//.*\n", "", case))
    signature = re.search(r"// CHECK.*func.func.*\n(// CHECK-SAME.*\n)*", case)
    if "tensor<" in signature[0]:
        return code + signature[0]
    return (f"{code}// CHECK: func.func\n// CHECK-SAME: <?x?x{lhs}xi8>\n"
            f"// CHECK-SAME: <?x?x{rhs}xi8>\n")


def respelled(feature, command, case):
    """The command and the case without the need for `feature`, or None."""
    if feature == STREAM:
        command = re.sub(r"--iree-stream\S* \S*",
                         "--iree-codegen-materialize-device-encoding", command)
        for old, new in [("stream.tensor.", "iree_encoding."),
                         ("util.func public", "func.func"),
                         ("util.return", "return"), (".vmvx_", ".cpu_")]:
            case = case.replace(old, new)
        # Our pass ends with CSE, so it computes nothing twice.
        return command, "\n".join(dict.fromkeys(case.split("\n")))
    if feature == VMVX:
        return command, case.replace(".vmvx_", ".cpu_")
    if feature == TESTING:
        case = case.replace("#iree_encoding.testing<>", PLAIN_ENCODING)
        case = case.replace("#iree_encoding.unknown", "unit")
        if not re.search(r"\.testing|\.specializ|encoding_dims", case):
            return command, case
    if feature == GPU_MMA:
        return command, without_contraction(case)
    return None


class Iree(TestCase):
    def attempt(self, command, case):
        # Alone, a case may lack a prefix, or a CHECK before a CHECK-SAME.
        self.write("case.mlir", "// CHECK: {{^}}\n" + case)
        for old, new in [("iree-opt", "stickler-opt"), ("%s", "case.mlir"),
                         ("FileCheck", "FileCheck --allow-unused-prefixes")]:
            command = command.replace(old, new)
        return subprocess.run(["bash", "-o", "pipefail", "-c", command],
                              cwd=self.folder, text=True, capture_output=True,
                              timeout=60)

    def check(self, name, command, case, feature):
        """Returns the outcome."""
        result = self.attempt(command, case)
        if not feature:
            self.assertEqual(result.returncode, 0, result.stderr)
            return "passed"
        self.assertNotEqual(result.returncode, 0, f"listed for {feature}")
        self.assertNotIn("Stack dump", result.stderr)
        other = respelled(feature, command, case)
        print(f"skipped {name}: {feature}"
              + (" (checked respelled)" if other else ""))
        if not other:
            return "skipped"
        result = self.attempt(*other)
        self.assertEqual(result.returncode, 0, result.stderr)
        return "passed only respelled"

    def test_files(self):
        paths = sorted(Path(CORPUS, "iree").glob("*.mlir"))
        self.assertEqual({path.name for path in paths}, set(FILES))
        for path in paths:
            count, skipped = FILES[path.name]
            text = re.sub(r"\\\n// RUN:", "", path.read_text())
            commands = re.findall(r"(?m)^// RUN: (.*)", text)
            cases = re.sub(r"(?m)^// RUN: .*", "", text).split("// -----\n")
            self.assertEqual(len(cases), count, path.name)
            outcomes = Counter()
            for command, (number, case) in product(commands,
                                                   enumerate(cases, 1)):
                feature = next((feature for feature, numbers in skipped.items()
                                if number in numbers), None)
                if feature == SCALABLE and "scalable" not in command:
                    feature = None
                function = re.search(r"func(?: \w+)? (@\w+)", case)[1]
                name = f"{path.name}:{number} {function}"
                with self.subTest(name):
                    outcomes[self.check(name, command, case, feature)] += 1
            self.assertTrue(outcomes)
            print(path.name, dict(outcomes))


if __name__ == "__main__":
    if not CORPUS:
        print("Set STICKLER_CORPUS to run the conformance tests.")
        sys.exit(SKIPPED)
    unittest.main()
