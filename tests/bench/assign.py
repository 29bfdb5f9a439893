"""Times --spyre-assign-layouts, and prices the kernels beside the corpus."""

import os
import re
import tempfile
from pathlib import Path

from measure import measure, once, row

ASSIGN = ["stickler-opt", "--spyre-assign-layouts", "-o", os.devnull]
TENSOR, DESC = "tensor<128x128xf16>", "!tt.tensordesc<128x128xf16>"


def kernel(count, operands):
    """Each tensor is the sum of one other and of the transpose of a third."""
    lines = ["""
      %z = arith.constant 0 : i32
      %n = arith.constant 128 : i32
      %row = arith.constant 128 : i64
      %one = arith.constant 1 : i64""", *(f"""
      %d{k} = tt.make_tensor_descriptor %p{k}, [%n, %n], [%row, %one]
          : <f16>, <128x128xf16>""" for k in range(count))]
    lines += [f"""
      %a{k} = tt.descriptor_load %d{a}[%z, %z] : {DESC} -> {TENSOR}
      %b{k} = tt.descriptor_load %d{b}[%z, %z] : {DESC} -> {TENSOR}
      %t{k} = tt.trans %b{k} {{order = array<i32: 1, 0>}}
          : {TENSOR} -> {TENSOR}
      %s{k} = arith.addf %a{k}, %t{k} : {TENSOR}
      tt.descriptor_store %d{k}[%z, %z], %s{k} : {DESC}, {TENSOR}"""
              for k in range(count) for a, b in [operands(k)]
              if max(a, b) < count]
    pointers = ", ".join(f"%p{k}: !tt.ptr<f16>" for k in range(count))
    return f"tt.func @kernel({pointers}) {{{''.join(lines)}\ntt.return\n}}"


def price(text):
    """The conversions that cost anything, and the total."""
    (folder / "in.mlir").write_text(text)
    match = re.search(r"total cost: (\d+) bytes \(\d+ for (\d+)",
                      once([*ASSIGN, "in.mlir"], folder).output)
    return [match[2], match[1]] if match else None


with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    row("Graph", "Descriptors", "ms", "Exact")
    for graph, operands in {
            "Tree": lambda k: (2 * k + 1, 2 * k + 2),
            "Ladder": lambda k: (k + 1, k + 2),
            "Tangle": lambda k: (k * 7 % 997, k * k % 991)}.items():
        (folder / "in.mlir").write_text(kernel(1000, operands))
        run = measure([*ASSIGN, "in.mlir"], folder)
        assert run.status == 0, run.output
        row(graph, "1,000", f"{run.milliseconds:.0f}",
            "yes" if "the least possible" in run.output else "no")

    # These come with sticks on the last dim of every descriptor.
    kernels = Path(os.environ.get("STICKLER_CORPUS", ".")) / "../kernels/ttir"
    row("Kernel", "Last dim: conversions", "Bytes", "Chosen: conversions",
        "Bytes")
    for path in sorted(kernels.glob("*.mlir")):
        text = path.read_text()
        if given := price(text):
            row(path.stem, *given,
                *price(re.sub(r".*tensor_layout.*", "", text)))
