"""Runs other projects' test files where they lie, by their own RUN lines."""

import os
import re
import shlex
import sys
import unittest
from pathlib import Path

from support import TestCase, run

CORPUS = os.environ.get("STICKLER_CORPUS")
SKIPPED = 77


class Spyre(TestCase):
    def passes(self, name, driver="stickler-opt"):
        path = Path(CORPUS, "spyre", name)
        text = re.sub(r"\\\n// RUN:", "", path.read_text())
        commands = re.findall(r"^// RUN: (.*)", text, re.MULTILINE)
        self.assertTrue(commands)
        for command in commands:
            command = command.replace("spyre-triton-opt", driver)
            run("bash", "-o", "pipefail", "-c",
                command.replace("%s", shlex.quote(str(path))))

    def test_attribute_verifier(self):
        self.passes("verifier/tensor-layout-verifier.mlir")

    def test_op_verifier(self):
        self.passes("verifier/tensor-layout-op-verifier.mlir")

    def test_round_trip(self):
        self.passes("verifier/spyre-tensor-layout-roundtrip.mlir")

    def test_generic_pass(self):
        files = sorted(Path(CORPUS, "spyre/generic-pass").glob("*.mlir"))
        self.assertEqual(len(files), 5)
        for path in files:
            with self.subTest(path.name):
                self.passes(path)

    def test_kernels_compare(self):
        # The kernels with scalars take a number of rows and a row stride.
        compared = 0
        for path in sorted(Path(CORPUS, "spyre/kernels").glob("*.mlir")):
            for module in path.read_text().split("// -----"):
                for name, parameters in re.findall(
                        r"(?m)^\s*tt.func (?:public )?@(\w+)\((.*)\)", module):
                    scalars = [130, 64] if ": i32" in parameters else []
                    with self.subTest(name):
                        run("stickler-run", "--compare", f"--entry={name}",
                            "-", *scalars, input=module)
                    compared += 1
        self.assertEqual(compared, 27)

    def test_three_op_verifier(self):
        self.passes("verifier/spyre-tensor-layout-invalid.mlir",
                    driver="three-op-opt")


if __name__ == "__main__":
    if not CORPUS:
        print("Set STICKLER_CORPUS to run the conformance tests.")
        sys.exit(SKIPPED)
    unittest.main()
