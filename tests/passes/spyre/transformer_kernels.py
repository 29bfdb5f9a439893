"""The kernels that lie beside the corpus, with their inputs and answers."""

import importlib
import os
import sys
import unittest
from pathlib import Path

import numpy as np

from device import pack

CORPUS = os.environ.get("STICKLER_CORPUS")
KERNELS = Path(CORPUS or ".").resolve().parent / "kernels"
SKIPPED = 77

# What padding holds in buffers of bits.
NANS = {"bf16": 0x7fc0, "fp8e5": 0x7e}


def names():
    """All but the one with atomics."""
    found = sorted(path.stem for path in (KERNELS / "ttir").glob("*.mlir"))
    assert len(found) >= 25
    return [name for name in found if name != "matmul_splitk"]


def to_ktir(case, named_ops, options=""):
    return [f"--spyre-ttir-to-ktir=grid={case.grid} {options}",
            "--rewrite-descriptor-layout-generic" + "=named-ops" * named_ops]


class Case:
    def __init__(self, name):
        self.module = importlib.import_module("cases")
        self.case = self.module.CASES[name]
        self.path = KERNELS / "ttir" / f"{name}.mlir"
        self.grid = ",".join(map(str, self.case["grid"]))
        self.function = self.case["kernel"]

    def pack(self, name, array):
        if name == "scale_ptr" and self.function == "scalar_scale":
            return array
        # Each head of this kernel is a tensor of its own.
        heads = array if self.function == "flash_head_ptr" else [array]
        layout = list(zip(*self.module.layout(
            heads[0].ndim, self.case["args"][name].itemsize)))
        poison = NANS.get(self.case["types"].get(name))
        return np.stack([pack(head, layout, poison) for head in heads])

    def arguments(self):
        return [self.pack(name, value) if isinstance(value, np.ndarray)
                else value for name, value in self.case["args"].items()]

    def check(self, outputs, tolerance=None):
        """`outputs` has what the kernel left in each argument, by number."""
        tolerance = tolerance or self.case["tol"]
        for name, want in self.case["want"].items():
            got = outputs[list(self.case["args"]).index(name)]
            if self.case["types"].get(name) == "bf16":
                got = self.module.from_bf16(got)
            want = self.pack(name, want.astype(np.float64))
            live = ~np.isnan(want)
            np.testing.assert_allclose(got[live], want[live], tolerance,
                                       tolerance, equal_nan=False)


def main():
    if not CORPUS or not KERNELS.is_dir():
        print("Set STICKLER_CORPUS to run the conformance tests.")
        sys.exit(SKIPPED)
    sys.path.append(str(KERNELS))
    unittest.main()
