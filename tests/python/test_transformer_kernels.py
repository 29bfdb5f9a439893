"""Runs the kernels that lie beside the corpus, as Triton printed them."""

import importlib
import os
import subprocess
import sys
import unittest
from pathlib import Path

import numpy as np

from device import DeviceTest, pack

CORPUS = os.environ.get("STICKLER_CORPUS")
KERNELS = Path(CORPUS or ".").resolve().parent / "kernels"
SKIPPED = 77

# What padding holds in buffers of bits.
NANS = {"bf16": 0x7fc0, "fp8e5": 0x7e}


class TransformerKernels(DeviceTest):
    @classmethod
    def setUpClass(cls):
        sys.path.append(str(KERNELS))
        cls.cases = importlib.import_module("cases")

    def pack(self, case, name, array):
        if name == "scale_ptr" and case["kernel"] == "scalar_scale":
            return array
        # Each head of this kernel is a tensor of its own.
        heads = array if case["kernel"] == "flash_head_ptr" else [array]
        layout = list(zip(*self.cases.layout(heads[0].ndim,
                                             case["args"][name].itemsize)))
        poison = NANS.get(case["types"].get(name))
        return np.stack([pack(head, layout, poison) for head in heads])

    def assertRuns(self, path, case):
        result = subprocess.run(["stickler-opt", "--spyre-physicalize", path],
                                capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        outputs = self.run_on(
            result.stdout, [self.pack(case, name, value)
                            if isinstance(value, np.ndarray) else value
                            for name, value in case["args"].items()],
            ",".join(map(str, case["grid"])))
        for name, want in case["want"].items():
            got = outputs[list(case["args"]).index(name)]
            if case["types"].get(name) == "bf16":
                got = self.cases.from_bf16(got)
            want = self.pack(case, name, want.astype(np.float64))
            live = ~np.isnan(want)
            np.testing.assert_allclose(got[live], want[live], case["tol"],
                                       case["tol"], equal_nan=False)

    def test_answers(self):
        paths = sorted((KERNELS / "ttir").glob("*.mlir"))
        self.assertGreaterEqual(len(paths), 25)
        for path in paths:
            name = path.name.split(".")[0]
            if name != "matmul_splitk":
                with self.subTest(path.name):
                    self.assertRuns(path, self.cases.CASES[name])

    def test_atomics_are_refused_at_their_python_line(self):
        result = subprocess.run(["stickler-opt", "--spyre-physicalize",
                                 KERNELS / "ttir/matmul_splitk.mlir"],
                                capture_output=True, text=True)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr,
                         r"kernels.py:\d+:\d+: error: KTDP has no atomic")


if __name__ == "__main__":
    if not CORPUS or not KERNELS.is_dir():
        print("Set STICKLER_CORPUS to run the conformance tests.")
        sys.exit(SKIPPED)
    unittest.main()
