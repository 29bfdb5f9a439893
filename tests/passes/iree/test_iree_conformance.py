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
from pathlib import Path

from support import TestCase

CORPUS = os.environ.get("STICKLER_CORPUS")
SKIPPED = 77

STREAM, HAL, CPU_MMA = "Stream ops", "HAL ops", "CPU inner_tiled"
TESTING, VMVX = "testing attributes", "the VMVX resolver"
SCALABLE = "scalable vectors"

# For each file: its number of cases, and by missing feature those that are
# skipped, counted from 1. SCALABLE is only missed by a run that asks for it.
FILES = {
    "cpu/materialize_encoding_riscv.mlir": (9, {
        SCALABLE: [1, *range(3, 10)]}),
    "cpu/materialize_encoding_x86_64.mlir": (50, {
        CPU_MMA: range(7, 13), HAL: [13], "scaled_matmul": [49, 50]}),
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
        HAL: [6], CPU_MMA: [17, 18],
        SCALABLE: [1, 2, 3, 4, 5, 8, 9, 10, 12, 13]}),
    "materialize_encoding_gfx908.mlir": (1, {}),
    "materialize_encoding_gfx90a.mlir": (2, {}),
    "materialize_encoding_gfx942.mlir": (36, {HAL: [35]}),
    "pr20027-specialize_encodings.mlir": (19, {
        "the Stream specialization pass": range(1, 20)}),
    "resolver-invalid.mlir": (14, {VMVX: [14]}),
    "resolver-roundtrip.mlir": (10, {VMVX: [10]}),
}

PLAIN_ENCODING = ("#iree_encoding.encoding<operand_index = 0 : i64, "
                  "op_type = matmul, element_types = [f32, f32, f32]>")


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

    def check_cases(self, file, command, cases, skipped):
        is_scalable = "scalable" in command
        outcomes = Counter()
        for number, case in enumerate(cases, 1):
            feature = next((feature for feature, numbers in skipped.items()
                            if number in numbers), None)
            if feature == SCALABLE and not is_scalable:
                feature = None
            function = re.search(r"func(?: \w+)? (@\w+)", case)[1]
            name = f"{file}:{number} {function}"
            with self.subTest(name):
                outcomes[self.check(name, command, case, feature)] += 1
        print(file + ", scalable" * is_scalable, dict(outcomes))

    def test_files(self):
        root = Path(CORPUS, "iree")
        self.assertEqual({path.relative_to(root).as_posix()
                          for path in root.rglob("*.mlir")}, set(FILES))
        for file, (count, skipped) in FILES.items():
            path = root / file
            text = re.sub(r"\\\n// RUN:", "", path.read_text())
            commands = re.findall(r"(?m)^// RUN: (.*)", text)
            cases = re.sub(r"(?m)^// RUN: .*", "", text).split("// -----\n")
            self.assertEqual(len(cases), count, path.name)
            self.assertTrue(commands)
            for command in commands:
                self.check_cases(path.name, command, cases, skipped)


if __name__ == "__main__":
    if not CORPUS:
        print("Set STICKLER_CORPUS to run the conformance tests.")
        sys.exit(SKIPPED)
    unittest.main()
