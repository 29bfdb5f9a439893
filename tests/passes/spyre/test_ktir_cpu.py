"""Runs physical KTIR on the public interpreter, torch-spyre/ktir-cpu."""

import importlib
import os
import sys
import unittest

from support import run
from transformer_kernels import SKIPPED, Case, main, names, to_ktir

CHECKOUT = os.environ.get("STICKLER_KTIR_CPU")

# As in docs/passes/spyre-downstream.md.
FLAGS = ["--math-expand-ops=ops=exp2", "--convert-tensor-to-linalg",
         "--canonicalize", "--mlir-print-local-scope",
         "--mlir-use-nameloc-as-prefix"]
NAMED_OPS = {"softmax", "flash", "flash_head_ptr", "probe_flash_head_d32"}
GUARDED = {"rmsnorm_ragged", "matmul_bias_ragged", "probe_rmsnorm_n200"}
# The interpreter rounds each product of two f16 matrices to f16.
TOLERANCES = {"matmul_bias": 2e-2}

# What the interpreter says of the kernels that it cannot run.
LACKS = {
    "argmax": "not 'Tile'",
    "flash_causal": "not 'Tile'",
    "dequant_fp8": "No KTIR dtype",
    "dequant_int8": "No KTIR dtype",
    "rmsnorm_bf16": "No KTIR dtype",
    "scalar_scale": "has no dimensions",
    **{name: "not found in core" for name in GUARDED},
}


def interpret(name, case):
    interpreter = importlib.import_module("ktir_cpu").KTIRInterpreter()
    flags = to_ktir(case, name in NAMED_OPS | {"flash_causal"},
                    "" if name in GUARDED else "assume-inside")
    interpreter.load(run("stickler-opt", *flags, *FLAGS, case.path))
    parameters = interpreter.arg_names(case.function)
    outputs = interpreter.execute_function(
        case.function, **dict(zip(parameters, case.arguments(), strict=True)))
    return [outputs.get(parameter) for parameter in parameters]


class Interpreter(unittest.TestCase):
    def test_answers(self):
        for name in names():
            with self.subTest(name):
                case = Case(name)
                if name in LACKS:
                    with self.assertRaisesRegex(Exception, LACKS[name]):
                        interpret(name, case)
                else:
                    case.check(interpret(name, case), TOLERANCES.get(name))


if __name__ == "__main__":
    if not CHECKOUT:
        print("Set STICKLER_KTIR_CPU to a checkout of ktir-cpu.")
        sys.exit(SKIPPED)
    sys.path.append(CHECKOUT)
    main()
