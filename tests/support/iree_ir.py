"""Writes IR with IREE's encodings, and reads the layouts that passes give."""

import ast
import re

from iree_oracle import IDENTITY
from support import run

MATERIALIZE = "--iree-codegen-materialize-device-encoding"
MATMUL = ("mk", "kn", "mn")
BATCH_MATMUL = ("bmk", "bkn", "bmn")


def target(resolver, entries=""):
    return (f'#hal.executable.target<"any", "any", {{{entries}'
            f'iree.encoding.resolver = {resolver}}}>')


def cpu(arch, features=""):
    return target("#iree_cpu.cpu_encoding_resolver<>",
                  f'target_triple = "{arch}-unknown-linux", '
                  f'cpu_features = "{features}", ')


def gpu(mma, load=128, simds=4, registers=16384, memory=65536, chip=None):
    names = ", ".join(f"<{name}>" for name in mma)
    return target(
        "#iree_gpu.gpu_encoding_resolver<>",
        'iree_codegen.target_info = #iree_gpu.target<arch = "any", '
        f'features = "", wgp = <mma = [{names}], '
        f"max_workgroup_memory_bytes = {memory}, "
        f"max_load_instruction_bits = {load}, simds_per_wgp = {simds}, "
        f"vgpr_space_bits = {registers}>"
        + (f", chip = <wgp_count = {chip}>" if chip else "") + ">, ")


SPYRE = target("#iree_spyre.spyre_encoding_resolver<>")
# It takes its GPU from --iree-gpu-test-target.
NAMED_GPU = target("#iree_gpu.gpu_encoding_resolver<>")


def loops_of(maps):
    """The letters that name the loops, in the order of a matmul's."""
    return [loop for loop in "bmnk" if loop in "".join(maps)]


def affine(loops, results):
    return f"affine_map<({', '.join(loops)}) -> ({', '.join(results)})>"


def extent(size):
    return "?" if size is None else str(size)


def encoding(operand, types, sizes=None, maps=MATMUL, kept=None, original=""):
    """`sizes` maps each loop to its size or None. `kept` has the loops that
    are left of the operand after a broadcast or a transposition."""
    loops = loops_of(maps)
    entries = [affine(loops, results) for results in maps]
    if kept is not None:
        entries[operand] = (f"[{entries[operand]}, "
                            f"{affine(maps[operand], kept)}]")
    text = (f"#iree_encoding.encoding<operand_index = {operand}, "
            f"op_type = matmul, element_types = [{', '.join(types)}], "
            f"user_indexing_maps = [{', '.join(entries)}]")
    if original:
        text += f", original_element_type = {original}"
    if sizes is not None:
        text += (", iteration_sizes = "
                 f"[{', '.join(extent(sizes[loop]) for loop in loops)}]")
    return text + ">"


def tensor(shape, dtype, encoded=""):
    dims = "x".join([*map(extent, shape), dtype])
    return f"tensor<{dims}, {encoded}>" if encoded else f"tensor<{dims}>"


def resolve(requests, *flags, driver="stickler-opt"):
    """The encoding_info, as a dict, of each (target, tensor type)."""
    text = "".join(
        f"func.func private @f{i}({kind}) "
        f"attributes {{hal.executable.target = {where}}}\n"
        for i, (where, kind) in enumerate(requests))
    output = run(driver, "--resolve-encodings", "--mlir-print-local-scope",
                 *flags, input=text)
    infos = re.findall(r"encoding_info = (\{.*?\})\}>\]>", output)
    assert len(infos) == len(requests), output
    return [ast.literal_eval(re.sub(r"(\w+) =", r'"\1":',
                                    re.sub(r" : i\d+", "", info)))
            for info in infos]


def sizes(m=None, n=None, k=None, b=None):
    return {"b": b, "m": m, "n": n, "k": k}


def operands(where, types, problem=sizes()):
    return [(where, tensor([None, None], types[i].lstrip("u"),
                           encoding(i, types, problem))) for i in range(3)]


def tile_of(where, types, *flags, problem=sizes(), **options):
    """The tile (M, N, K) of a matmul, or None for the identity layout."""
    lhs, rhs, _ = resolve(operands(where, types, problem), *flags, **options)
    if lhs == IDENTITY:
        return None
    return lhs["innerTileSizes"][0], *rhs["innerTileSizes"]


class Function:
    """A func.func. Values are (name, type) pairs."""

    def __init__(self, where):
        self.where, self.parameters, self.lines = where, [], []

    def parameter(self, kind):
        name = f"%arg{len(self.parameters)}"
        self.parameters.append(f"{name}: {kind}")
        return name, kind

    def emit(self, text, kind):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        return name, kind

    def dim(self, value, number):
        index, _ = self.emit(f"arith.constant {number} : index", "index")
        return self.emit(f"tensor.dim {value[0]}, {index} : {value[1]}",
                         "index")[0]

    def encoding_dims(self, kind):
        """No layout depends on these values, so any will do."""
        sizes = re.search(r"iteration_sizes = \[(.*?)\]", kind)
        count = sizes[1].count("?") if sizes else 0
        if count == 0:
            return ""
        zero, _ = self.emit("arith.constant 0 : index", "index")
        return f" encoding_dims{{{', '.join([zero] * count)}}}"

    def set(self, value, encoded):
        if not encoded:
            return value
        kind = f"{value[1][:-1]}, {encoded}>"
        return self.emit(f"iree_encoding.set_encoding {value[0]}"
                         f"{self.encoding_dims(kind)} : {value[1]} -> {kind}",
                         kind)

    def unset(self, value, like):
        """To the type and the sizes of the plain tensor `like`."""
        if value[1] == like[1]:
            return value
        sizes = ", ".join(
            self.dim(like, number)
            for number, size in enumerate(re.findall(r"(\?|\d+)x", like[1]))
            if size == "?")
        return self.emit(
            f"iree_encoding.unset_encoding {value[0]}"
            f"{self.encoding_dims(value[1])} : {value[1]} -> {like[1]}"
            + (f"{{{sizes}}}" if sizes else ""), like[1])

    def named(self, op, inputs, init):
        names, kinds = zip(*inputs)
        return self.emit(
            f"linalg.{op} ins({', '.join(names)} : {', '.join(kinds)}) "
            f"outs({init[0]} : {init[1]}) -> {init[1]}", init[1])

    def generic(self, maps, inputs, init, body):
        """`body` makes %r from %a, %b and so on, and from %out."""
        loops = loops_of(maps)
        names, kinds = zip(*inputs)
        elements = [re.match(r"tensor<(?:[\d?]+x)*(\w+)", kind)[1]
                    for kind in [*kinds, init[1]]]
        arguments = ", ".join(
            f"%{name}: {element}" for name, element
            in zip([*"abc"[:len(inputs)], "out"], elements))
        iterators = ", ".join('"parallel"' if loop in maps[-1]
                              else '"reduction"' for loop in loops)
        return self.emit(
            "linalg.generic {indexing_maps = "
            f"[{', '.join(affine(loops, results) for results in maps)}], "
            f"iterator_types = [{iterators}]}} "
            f"ins({', '.join(names)} : {', '.join(kinds)}) "
            f"outs({init[0]} : {init[1]}) {{\n^bb0({arguments}):\n{body}\n"
            f"linalg.yield %r : {elements[-1]}\n}} -> {init[1]}", init[1])

    def returning(self, *values):
        names, kinds = map(", ".join, zip(*values))
        return "\n".join([
            f"func.func @main({', '.join(self.parameters)}) -> ({kinds}) "
            f"attributes {{hal.executable.target = {self.where}}} {{",
            *self.lines, f"return {names} : {kinds}", "}\n"])
