"""Calls stickler-run on NumPy arrays."""

import shutil
import subprocess

import numpy as np

import support

DTYPES = {"f16": np.float16, "f32": np.float32, "f64": np.float64,
          "i8": np.int8, "i16": np.int16, "i32": np.int32, "i64": np.int64}


def ramp(*shape, dtype=np.float32):
    return np.arange(1, np.prod(shape) + 1).astype(dtype).reshape(shape)


def zeros(*shape, dtype=np.float32):
    return np.zeros(shape, dtype)


class RunnerTest(support.TestCase):
    def invoke(self, kernel, *arguments):
        words = []
        for number, argument in enumerate(arguments):
            if isinstance(argument, np.ndarray):
                np.save(self.folder / f"in{number}.npy", argument)
                argument = f"in{number}.npy"
            words.append(str(argument))
        self.write("kernel.mlir", str(kernel))
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        return subprocess.run(
            ["stickler-run", "kernel.mlir", "--out-dir=out", *words],
            cwd=self.folder, text=True, capture_output=True, timeout=120)

    def accept(self, kernel, *arguments):
        result = self.invoke(kernel, *arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""),
                         result.stdout)
        return result.stdout

    def refuse(self, pattern, kernel, *arguments):
        result = self.invoke(kernel, *arguments)
        self.assertEqual(result.returncode, 2, result.stderr)
        self.assertRegex(result.stderr, pattern)
        self.assertFalse((self.folder / "out").exists())

    def output(self, name):
        return np.load(self.folder / "out" / f"arg{name}.npy")

    def assertOutput(self, name, expected):
        np.testing.assert_array_equal(self.output(name), expected, strict=True)

    def assertResults(self, *expected):
        folder = self.folder / "out"
        self.assertEqual(len(list(folder.glob("result*"))), len(expected))
        for number, array in enumerate(expected):
            np.testing.assert_array_equal(
                np.load(folder / f"result{number}.npy"), array, strict=True)
