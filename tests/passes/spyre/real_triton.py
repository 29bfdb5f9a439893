"""Has Triton itself print a kernel's IR. It needs no GPU."""

import re

import numpy as np
from triton._C.libtriton import ir
from triton.backends.compiler import GPUTarget
from triton.backends.nvidia.compiler import CUDABackend
from triton.compiler import ASTSource

from triton_ir import marker, sticks

SM = 90


def type_name(value):
    if not isinstance(value, np.ndarray):
        return "fp32" if isinstance(value, float) else "i32"
    kind = {"f": "fp", "i": "i", "u": "u"}[value.dtype.kind]
    return f"*{kind}{value.itemsize * 8}"


def layout_of(rank, itemsize):
    return sticks(rank, -1, 128 // itemsize)


def with_layouts(text):
    """Gives each descriptor sticks on its last dim."""
    lines = []
    for line in text.split("\n"):
        lines.append(line)
        if made := re.search(r"(%\w+) = tt.make_tensor_descriptor .* "
                             r"(<tensor<([\dx]+)\D+(\d+).*>>)", line):
            name, kind, block, bits = made.groups()
            lines.append(marker(name, kind, layout_of(block.count("x"),
                                                      int(bits) // 8)))
    return "\n".join(lines)


def print_ir(kernel, arguments, constants):
    """The IR before and after Triton's own passes."""
    target = GPUTarget("cuda", SM, 32)
    backend = CUDABackend(target)
    options = backend.parse_options({})
    context = ir.context()
    for owner in (ir, backend):
        owner.load_dialects(context)
    signature = dict.fromkeys(kernel.arg_names, "constexpr")
    signature.update(zip(kernel.arg_names, map(type_name, arguments)))
    module = ASTSource(kernel, signature, constants).make_ir(
        target, options, backend.get_codegen_implementation(options),
        backend.get_module_map(), context)
    before = with_layouts(str(module))
    module = backend.make_ttir(module, {}, options, SM)
    return before, with_layouts(str(module))
