"""Times the refusal of input far past each limit, under caps."""

import re
import struct
import sys
import tempfile
from pathlib import Path

from measure import measure, row
from support import ROOT, run

CAPS = ["prlimit", f"--as={2**30}", "--cpu=10"]
GENERATE = "stickler-tblgen --gen-docs in"
ROW_SUM = (ROOT / "docs/examples/row-sum.mlir").read_text()


def oversized(shape, size):
    return run(sys.executable, ROOT / "tests/gen/tools/oversized.py", shape,
               size)


def rule(field, condition):
    return f'''include "Stickler.td"
        def Data : Schema<["{field}"]>;
        def R : Rule {{ let require = "{condition}"; let message = "no"; }}
        def Rules : RuleSet<Data, [R]>;'''


def long_layout(entries):
    zeros = "array<i64: " + ", ".join("0" * entries) + ">"
    return f"""tt.func @f(%d: !tt.tensordesc<8xf16>) {{
        tts.tensor_layout %d {{phys_src = {zeros}, phys_op = {zeros},
                               phys_arg = {zeros}}} : <8xf16>
        tt.return }}"""


def npy_header(shape):
    text = f"{{'descr': '<f2', 'fortran_order': False, 'shape': {shape}}}\n"
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(text)) + text.encode()


# What is tried, the command, the file `in`, and the message.
CASES = [
    ("100,000 parentheses", GENERATE, oversized("parentheses", 10**5),
     "deeper than 100"),
    ("A chain of 10,000 defines", GENERATE, oversized("chain", 10**4),
     "deeper than 400"),
    ("Defines that double 100 times", GENERATE, oversized("doubling", 100),
     "more than 100000 operations"),
    ("A list type 100,000 deep", GENERATE,
     rule("x: " + "list[" * 10**5 + "int" + "]" * 10**5, "True"),
     "deeper than 4 levels"),
    ("A TableGen list 1,000,000 deep", GENERATE, "defvar x = " + "[" * 10**6,
     "out of stack"),
    ("A TableGen `foreach` of 10^9", GENERATE,
     "foreach i = 0...1000000000 in def X # i;", "error: .*out of memory"),
    ("A loop of 10^18 steps", f"stickler check in n={10**18}",
     rule("n: int", "all(i >= 0 for i in range(n))"), "5000000 steps"),
    ("`--bound=1000000`", "stickler lint in --bound=1000000",
     rule("n: int", "n > 0"), "--bound is at most"),
    ("Two nested ranges of 4,000 steps", "stickler lint in",
     rule("n: int", "all(n != i * j for i in range(4000) "
          "for j in range(4000))"), "too large"),
    ("A Spyre layout of 100,000 entries", "stickler-opt in",
     long_layout(10**5), "appears in 100000"),
    ("A block of 1,000 dims, to pointers",
     "stickler-opt --triton-rewrite-tensor-descriptor-to-pointer in",
     f"tt.func private @f(!tt.tensordesc<{'1x' * 1000}f16>)", "at most 64"),
    ("A `.npy` header of 10^18 elements", "stickler-run sum.mlir in in",
     npy_header((10**9, 10**9)), "truncated"),
    ("A generated buffer of 10^11 elements", "stickler-run --compare in",
     ROW_SUM.replace("constant 8 :", f"constant {10**9} :"),
     f"at most {2**28}"),
    ("A packed buffer of 10^11 elements", "stickler-run --compare in",
     ROW_SUM.replace("0, 64>} : <8xf16>", f"0, {10**10}>}} : <8xf16>"),
     f"more than {2**30}"),
    ("A tensor of 8 GiB", "stickler-run in", f"""
     func.func @f() -> tensor<{2**31}xf32> {{
       %t = tensor.empty() : tensor<{2**31}xf32>
       return %t : tensor<{2**31}xf32> }}""", "4 GiB"),
]

with tempfile.TemporaryDirectory() as scratch:
    folder, faults = Path(scratch), []
    (folder / "sum.mlir").write_text(ROW_SUM)
    row("Input", "Tool", "ms", "MB")
    for name, command, text, message in CASES:
        (folder / "in").write_bytes(
            text if isinstance(text, bytes) else text.encode())
        words = command.split()
        result = measure([*CAPS, *words], folder)
        row(name, f"`{words[0]}`", f"{result.milliseconds:,.0f}",
            f"{result.megabytes:,.0f}")
        if (result.status not in (1, 2)
                or not re.search(message, result.output)):
            faults.append(f"{name}: {result.status}, {result.output[:300]}")
    sys.exit("\n".join(faults) or None)
