"""Times each tool on a usual input, and on ten times as much."""

import re
import sys
import tempfile
from pathlib import Path

from measure import measure, row

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
ROW_SUM = (EXAMPLES / "row-sum.mlir").read_text()
MATMUL = (EXAMPLES / "encoded-matmul.mlir").read_text()
BLOCKED = """tt.func @f(%x: tensor<32x8xf16, #ttg.blocked<{
    sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4],
    order = [0, 1]}>>) { tt.return }\n"""
COPY = """tt.func @f(%d: !tt.tensordesc<8x64xf16>, %i: i32) {
    %t = tt.descriptor_load %d[%i, %i]
        : !tt.tensordesc<8x64xf16> -> tensor<8x64xf16>
    tt.descriptor_store %d[%i, %i], %t
        : !tt.tensordesc<8x64xf16>, tensor<8x64xf16>
    tt.return }\n"""


def rules(count, per_set=10):
    """Rules that can all fire, in sets with a checker and a property each."""
    text = '''include "Stickler.td"
        def Data : Schema<["n: int", "xs: list[int]"]>;\n'''
    for i in range(count):
        check = (f'let require = "n != {i}";' if i % 2 else
                 f'let forEach = "x in xs"; let require = "x != {i}";')
        text += f'def R{i} : Rule {{ {check} let message = "got {{n}}"; }}\n'
    for i in range(0, count, per_set):
        steps = ", ".join(f"R{j}" for j in range(i, i + per_set))
        text += f'''def S{i} : RuleSet<Data, [{steps}]>;
            def : Checker<S{i}, "check{i}">;
            def P{i} : Property<S{i}> {{ let require = "n != {i + 1}"; }}\n'''
    return text


def one_set(count):
    return rules(count, per_set=count)


def functions(text):
    start = re.search(r"(?m)^\w+\.func", text).start()
    return lambda count: text[:start] + "".join(
        re.sub(r"@\w+", f"@f{i}", text[start:]) for i in range(count))


def bodies(count):
    """One function with the body of the row sum, many times."""
    head, body = ROW_SUM.split("tt.return")[0].split("{\n", 1)
    return head + "{" + "".join(
        re.sub(r"%(?!x\b|sums\b)(\w+)", rf"%\1_{i}", body)
        for i in range(count)) + "tt.return }"


def rows(count):
    return re.sub(r"\b8(?=x| :)", str(count), ROW_SUM)


# The command, what is counted, the usual count, and how to make the file `in`.
# The file `edited` has the same rules in other words.
CASES = [
    ("stickler-tblgen --gen-checker-defs in", "rules", 200, rules),
    ("stickler check in n=-1 xs=1,3", "rules", 200, rules),
    ("stickler diff in edited", "rules", 200, rules),
    ("stickler lint in", "rules", 200, rules),
    ("stickler prove in", "rules", 200, rules),
    ("stickler examples in", "rules", 50, rules),
    ("stickler diff in edited", "rules in one set", 10, one_set),
    ("stickler lint in", "rules in one set", 10, one_set),
    ("stickler examples in", "rules in one set", 10, one_set),
    ("stickler-opt --spyre-physicalize in", "functions", 200,
     functions(ROW_SUM)),
    ("stickler-opt --spyre-physicalize in", "sums in one function", 200,
     bodies),
    ("stickler-opt --triton-rewrite-tensor-descriptor-to-pointer in",
     "functions", 200, functions(COPY)),
    ("stickler-opt --triton-print-layouts in", "functions", 200,
     functions(BLOCKED)),
    ("stickler-opt --iree-codegen-materialize-device-encoding in",
     "functions", 200, functions(MATMUL)),
    ("stickler-run --compare in", "rows of 100", 1000, rows),
    ("stickler-run --compare in", "sums in one function", 3, bodies),
]

with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    row("Command", "Usual input", "ms", "MB", "Time at 10x", "Memory at 10x")
    for command, unit, count, make in CASES:
        runs = []
        for size in (count, 10 * count):
            (folder / "in").write_text(make(size))
            (folder / "edited").write_text(
                re.sub(r'"n != (\d+)"', r'"n < \1 or n > \1"', make(size)))
            runs.append(measure(command.split(), folder))
            if runs[-1].status != 0:
                sys.exit(f"{command}: {runs[-1].output[:2000]}")
        usual, large = runs
        row("`" + command.split(" in")[0] + "`", f"{count:,} {unit}",
            f"{usual.milliseconds:,.0f}", f"{usual.megabytes:,.0f}",
            f"{large.milliseconds / usual.milliseconds:.1f}",
            f"{large.megabytes / usual.megabytes:.1f}")
