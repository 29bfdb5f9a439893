"""Runs other projects' test files where they lie, by their own RUN lines."""

import os
import re
import shlex
import subprocess
import sys
import unittest
from pathlib import Path

import numpy as np

from runner import RunnerTest, ramp
from support import run

CORPUS = os.environ.get("STICKLER_CORPUS")
SKIPPED = 77

# The fork refuses these. docs/passes/spyre-downstream.md says what we do.
ACCEPTED = [
    "annotated_index_view", "block_smaller_than_stick",
    "index_buffer_also_stored", "index_values_also_returned",
    "matmul_both_parallel", "named_matmul_declines", "non_splat_accumulator",
    "sliced_consumer", "store_only_annotated_copy",
    "transpose_different_split_dims", "two_stick_widths_on_one_dim",
    "unannotated_operand_reads_split_dim", "unrestatable_producer"]


def unabridged():
    return sorted(Path(CORPUS, "spyre/unabridged").glob("*.mlir"))


def invalid_cases():
    """The name, the pass, the first expected error and the code of each."""
    for path in unabridged():
        flag = re.search(r"RUN:.* (--\S+)|$", path.read_text())[1]
        for text in path.read_text().split("// -----"):
            wanted = re.search(r"expected-error.*?{{(.*)}}", text)
            if wanted:
                text = re.sub(r"(?m)^ *//.*", "", text)
                name = re.findall(r"func @(\w+)", text)[-1]
                yield name, flag, wanted[1], text


class Spyre(RunnerTest):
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

    def test_unabridged_valid_cases(self):
        paths = [path for path in unabridged() if "invalid" not in path.name]
        self.assertEqual(len(paths), 6)
        for path in paths:
            with self.subTest(path.name):
                self.passes(path)

    def test_unabridged_refusals(self):
        refused, accepted = 0, []
        for name, flag, wanted, text in invalid_cases():
            with self.subTest(name):
                result = subprocess.run(["stickler-opt", flag], input=text,
                                        capture_output=True, text=True)
                if name in ACCEPTED:
                    self.assertEqual(result.returncode, 0, result.stderr)
                    accepted.append(name)
                # The op tts.pin is out of scope.
                elif name != "pinned_block_argument":
                    self.assertEqual(result.returncode, 1)
                    self.assertIn(wanted, result.stderr)
                    refused += 1
        self.assertEqual(refused, 18)
        self.assertCountEqual(accepted, ACCEPTED)

    def test_what_only_we_accept_is_right(self):
        for name, _, _, text in invalid_cases():
            if name in ACCEPTED and "index" not in name:
                with self.subTest(name):
                    run("stickler-run", "--compare", "-", input=text)

    def test_gathers_that_only_we_accept_are_right(self):
        texts = {name: text for name, _, _, text in invalid_cases()}

        def physical(text):
            return run("stickler-opt", "--spyre-physicalize", input=text)

        table = (ramp(1024, 128) % 2039).astype(np.float16)
        rows = np.arange(64, dtype=np.int32) * 7 % 512
        self.accept(physical(texts["index_values_also_returned"]), table,
                    rows[:32], 64)
        self.assertResults(table[rows[:32], 64:], rows[:32])
        self.accept(physical(texts["index_buffer_also_stored"]), table,
                    rows[:32], 64, rows[32:])
        self.assertResults(table[rows[:32], 64:])
        self.assertOutput(1, rows[32:])

        # This one drops what it loads.
        result = "tensor<64x128xf32>"
        text = texts["annotated_index_view"].replace(
            "index) {", f"index) -> {result} {{").replace(
            "tt.return", f"tt.return %l : {result}")
        self.accept(physical(text), ramp(512, 128), rows, 0)
        self.assertResults(ramp(512, 128)[rows])

    def test_three_op_verifier(self):
        self.passes("verifier/spyre-tensor-layout-invalid.mlir",
                    driver="three-op-opt")


if __name__ == "__main__":
    if not CORPUS:
        print("Set STICKLER_CORPUS to run the conformance tests.")
        sys.exit(SKIPPED)
    unittest.main()
