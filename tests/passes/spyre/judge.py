"""Holds the logical and the physical form of a kernel to NumPy's answer."""

import subprocess

import numpy as np

from device import DeviceTest, pack
from modelled import Memory


class JudgedTest(DeviceTest):
    def attempt(self, text, options=""):
        return subprocess.run(
            ["stickler-opt", f"--spyre-physicalize={options}"], input=text,
            capture_output=True, text=True)

    def assertSays(self, kernel, severity, pattern, options=""):
        """The first diagnostic is this one. Returns the physical kernel."""
        result = self.attempt(kernel.text(), options)
        self.assertRegex(result.stderr,
                         rf"^<stdin>:\d+:\d+: {severity}: .*{pattern}")
        self.assertEqual(result.returncode, int(severity == "error"))
        return result.stdout

    def compile_quietly(self, text, options=""):
        result = self.attempt(text, options)
        self.assertEqual((result.returncode, result.stderr), (0, ""), text)
        return result.stdout

    def assertRight(self, kernel, options="", poison=0x5b, physical=None):
        """Returns the physical kernel, which must come without a diagnostic if
        it is not given. `poison` is the padding of integers."""
        def packed(memory, arrays, poison=poison):
            return np.stack([
                pack(array, memory.layout,
                     None if array.dtype.kind == "f" else poison)
                for array in arrays])

        answers, text = kernel.answers(), kernel.text()
        physical = physical or self.compile_quietly(text, options)
        for program, form in [(text, lambda memory, arrays, *_: arrays),
                              (physical, packed)]:
            outputs = self.run_on(program, [
                form(given, given.arrays) if isinstance(given, Memory)
                else given for given in kernel.arguments.values()],
                kernel.grid)
            for (name, given), got in zip(kernel.arguments.items(), outputs):
                if isinstance(given, Memory):
                    live = form(given, np.ones_like(given.arrays, bool), 0)
                    np.testing.assert_array_equal(
                        got[live], form(given, answers[name])[live],
                        f"{name} of\n{program}")
        return physical
