"""Asks Triton itself about IR. Run it with a Python that has Triton 3.6.

With `--split-input-file FILE` it works like mlir-opt. With `--answers FILE` it
prints a line of JSON for each piece: null if the piece is refused, and else
the bases of the argument of a function `@bases`, if it has one. What Triton
says of the piece goes to standard error, before a line `// -----`.

Use `python -O`, so that only the C++ judges. Triton aborts on some bad input,
which counts as a refusal.
"""

import json
import math
import mmap
import os
import re
import resource
import sys
import tempfile

from triton._C.libtriton import gluon_ir, ir


def buffer_bases(builder, buffer, shape):
    """Triton 3.6 gives them only as the layout that it infers for a view. An
    nvmma layout stays one while its contiguous dim keeps its size."""
    for sizes in [[1, *shape, 1], [math.prod(shape)], [1, *shape, 1]]:
        buffer = builder.create_memdesc_reshape(buffer, sizes)
        text = str(buffer.get_type())
        if len(sizes) == len(shape) + 2 and "nvmma" not in text:
            break
    layout = dict(re.findall(r"(offset|block) = (\[\[.*?\]\])", text))
    if dense := re.search(r"order = (\[.*?\])", text):
        layout["offset"] = str([
            [(d == dim) << bit for d in range(len(sizes))]
            for dim in json.loads(dense[1])
            for bit in range(sizes[dim].bit_length() - 1)])
    return {name: [basis[1:-1] for basis in json.loads(layout.get(name, "[]"))]
            for name in ["offset", "block"]}


def tensor_bases(builder, tensor, shape):
    layout = builder.get_gluon_layout_from_tensor(tensor)._to_ir(builder)
    linear = builder.to_linear_layout(layout, shape)
    return {"register": linear.reg_bases, "lane": linear.lane_bases,
            "warp": linear.warp_bases, "block": linear.block_bases}


def answer(context, path, piece):
    with open(path, "w") as file:
        file.write(piece)
    try:
        module = ir.parse_mlir_module(path, context)
    except RuntimeError:
        return None
    wanted = re.search(r"@bases\(%x: (\S+?)<((?:\d+x)+)", piece)
    if not wanted:
        return {}
    return (tensor_bases if wanted[1] == "tensor" else buffer_bases)(
        gluon_ir.GluonOpBuilder(context), module.get_function("bases").args(0),
        [int(n) for n in wanted[2][:-1].split("x")])


def main(mode, path):
    with open(path) as file:
        pieces = file.read().split("// -----\n")

    def report(result):
        if mode == "--answers":
            print(json.dumps(result), flush=True)
            print("// -----", file=sys.stderr, flush=True)

    context = ir.context()
    ir.load_dialects(context)
    # Loading these once spares each child the time.
    import triton.experimental.gluon.language.amd  # noqa: F401
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    done = memoryview(mmap.mmap(-1, 8)).cast("q")
    with tempfile.NamedTemporaryFile(suffix=".mlir") as scratch:
        while done[0] < len(pieces):
            if os.fork() == 0:
                for piece in pieces[done[0]:]:
                    report(answer(context, scratch.name, piece))
                    done[0] += 1
                os._exit(0)
            status = os.wait()[1]
            if os.WIFSIGNALED(status):
                print("error: Triton aborts", file=sys.stderr, flush=True)
                report(None)
                done[0] += 1
            elif status != 0:
                sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
