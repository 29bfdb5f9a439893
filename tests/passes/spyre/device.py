"""Runs physicalized kernels on buffers that NumPy packs.

The packing is pads, reshapes and transposes, and shares nothing with rules/.
"""

from collections import namedtuple

import numpy as np

from support import TestCase, run

DTYPES = {"i8": np.int8, "i16": np.int16, "i32": np.int32,
          "f16": np.float16, "f32": np.float32}

Buffer = namedtuple("Buffer", "array layout")
# The op that docs/new-op.md adds: lanes in reverse order.
REVERSED = 4


def pack(array, layout, poison=None):
    """Padding holds `poison`, or else NaN, or for ints 0, which is no
    divisor."""
    if not layout:
        return array
    if poison is None:
        poison = np.nan if array.dtype.kind == "f" else 0
    # The entry of the layout that each axis is.
    axes = [next(k for k, (source, op, _) in enumerate(layout)
                 if source == dim and op < 2) for dim in range(array.ndim)]
    for k, (source, op, width) in enumerate(layout):
        if op == 3:
            array = np.repeat(array[..., None], width, -1)
        elif op in (2, REVERSED):
            padding = [(0, 0)] * array.ndim
            padding[source] = (0, -array.shape[source] % width)
            array = np.pad(array, padding, constant_values=poison)
            array = array.reshape(*array.shape[:source], -1, width,
                                  *array.shape[source + 1:])
            array = np.moveaxis(array, source + 1, -1)
            array = array[..., ::-1] if op == REVERSED else array
        axes += [k] * (op >= 2)
    return np.ascontiguousarray(array.transpose(np.argsort(axes)))


class DeviceTest(TestCase):
    # Whether the generics of the logical kernel have only dims and constants.
    has_bare_maps = True

    def physicalize(self, text, options=""):
        """Also checks what holds of every physical kernel."""
        physical = run("stickler-opt", f"--spyre-physicalize={options}",
                       input=text)
        self.assertNotIn("tensor_layout", physical)
        if self.has_bare_maps:
            self.assertNotRegex(physical, r"affine_map<.*-> \(.*[-+*].*\)>")
        return physical

    def run_on(self, text, arguments, grid=1):
        """Returns what the kernel leaves in each array of `arguments`."""
        words = []
        for i, argument in enumerate(arguments):
            if isinstance(argument, np.ndarray):
                np.save(self.folder / f"in{i}.npy", argument)
                argument = self.folder / f"in{i}.npy"
            words.append(argument)
        run("stickler-run", self.write("kernel.mlir", text), f"--grid={grid}",
            f"--out-dir={self.folder}", *words)
        return [np.load(self.folder / f"arg{i}.npy")
                if isinstance(argument, np.ndarray) else None
                for i, argument in enumerate(arguments)]

    def execute(self, text, arguments, grid=1):
        """Returns the physical buffers that the physical kernel leaves."""
        return self.run_on(self.physicalize(text), [
            pack(*argument) if isinstance(argument, Buffer) else argument
            for argument in arguments], grid)

    def assertHolds(self, physical, expected, layout):
        """Compares every slot but padding."""
        wanted = pack(np.asarray(expected).astype(physical.dtype), layout)
        live = pack(np.ones(np.shape(expected), np.int8), layout) == 1
        self.assertEqual(physical.shape, wanted.shape)
        tolerance = {np.float16: 1e-2, np.float32: 1e-5}.get(
            physical.dtype.type, 0)
        np.testing.assert_allclose(physical[live], wanted[live], tolerance,
                                   tolerance / 10, equal_nan=False)

    def check(self, kernel, inputs, expected, layout, grid=1, before=None):
        """The kernel's last argument is its output, which starts as `before`,
        or else as a number that no test expects."""
        text = kernel if isinstance(kernel, str) else kernel.text()
        if before is None:
            before = np.full_like(expected, -77)
        arguments = [*inputs, Buffer(before, layout)]
        output = self.execute(text, arguments, grid)[-1]
        self.assertHolds(output, expected, layout)
        return output
