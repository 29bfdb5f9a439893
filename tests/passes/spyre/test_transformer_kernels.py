"""Runs the kernels that lie beside the corpus, as Triton printed them."""

import subprocess

from device import DeviceTest
from transformer_kernels import KERNELS, Case, main, names, to_ktir


class TransformerKernels(DeviceTest):
    def assertRuns(self, case, *flags):
        result = subprocess.run(["stickler-opt", *flags, case.path],
                                capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        case.check(self.run_on(result.stdout, case.arguments(), case.grid))
        return result.stdout

    def test_answers(self):
        for name in names():
            with self.subTest(name):
                self.assertRuns(Case(name), "--spyre-physicalize")

    def test_answers_without_tt(self):
        for number, name in enumerate(names()):
            case = Case(name)
            named = name.startswith("flash") or number % 2 == 0
            with self.subTest(name):
                physical = self.assertRuns(case, *to_ktir(case, named))
                self.assertNotRegex(physical, r"\btts?\.|unrealized")

    def test_atomics_are_refused_at_their_python_line(self):
        result = subprocess.run(["stickler-opt", "--spyre-physicalize",
                                 KERNELS / "ttir/matmul_splitk.mlir"],
                                capture_output=True, text=True)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr,
                         r"kernels.py:\d+:\d+: error: KTDP has no atomic")


if __name__ == "__main__":
    main()
