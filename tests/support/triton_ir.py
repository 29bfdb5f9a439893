"""Writes small kernels in Triton IR."""

import contextlib
import itertools
from collections import namedtuple

Tensor = namedtuple("Tensor", "name shape dtype")
Descriptor = namedtuple("Descriptor", "name block dtype")

BYTES = {"i8": 1, "f16": 2, "f32": 4, "i32": 4}


def stick_width(dtype):
    return 128 // BYTES[dtype]


def sticks(rank, dim, width):
    """The layout that splits `dim`, as (source, op, width) entries."""
    dim %= rank
    return [(dim, 1, width), *((d, 0, 0) for d in range(rank) if d != dim),
            (dim, 2, width)]


def splat(rank, width):
    return [*((d, 0, 0) for d in range(rank)), (rank - 1, 3, width)]


def dims(shape, dtype):
    return "x".join([*map(str, shape), dtype])


def tensor_type(value):
    return f"tensor<{dims(value.shape, value.dtype)}>"


def desc_type(desc):
    return f"!tt.tensordesc<{dims(desc.block, desc.dtype)}>"


def marker(name, kind, layout):
    arrays = ", ".join(
        f"{key} = array<i64: {', '.join(map(str, column))}>" for
        key, column in zip(["phys_src", "phys_op", "phys_arg"], zip(*layout)))
    return f"tts.tensor_layout {name} {{{arrays}}} : {kind}"


def is_float(dtype):
    return dtype[0] == "f"


class Kernel:
    """An int is a constant, and a str names an i32 value."""

    def __init__(self):
        self.parameters, self.lines = [], []
        self.numbers = itertools.count()

    def text(self):
        body = "".join(f"  {line}\n" for line in self.lines)
        return (f"tt.func @kernel({', '.join(self.parameters)}) {{\n"
                f"{body}  tt.return\n}}\n")

    def fresh(self):
        return f"%v{next(self.numbers)}"

    def emit(self, text):
        name = self.fresh()
        self.lines.append(f"{name} = {text}")
        return name

    def tensor(self, shape, dtype, text):
        """`text` is followed by the result's type."""
        kind = f"tensor<{dims(shape, dtype)}>"
        return Tensor(self.emit(f"{text} {kind}"), tuple(shape), dtype)

    def parameter(self, kind="i32"):
        name = f"%arg{len(self.parameters)}"
        self.parameters.append(f"{name}: {kind}")
        return name

    def ints(self, values, kind="i32"):
        return ", ".join(self.emit(f"arith.constant {value} : {kind}")
                         if isinstance(value, int) else value
                         for value in values)

    def scalar(self, op, a, b):
        return self.emit(f"arith.{op} {self.ints([a, b])} : i32")

    def program_id(self):
        return self.emit("tt.get_program_id x : i32")

    def buffer(self, shape, dtype, layout, block=None, sizes=None):
        """Takes a pointer to a row-major tensor. `sizes` may replace the
        numbers of `shape` by values."""
        return self.descriptor(self.parameter(f"!tt.ptr<{dtype}>"),
                               sizes or shape, dtype, layout, block or shape)

    def strides(self, sizes):
        strides = [1]
        for size in reversed(sizes[1:]):
            if isinstance(size, str):
                size = self.emit(f"arith.extsi {size} : i32 to i64")
            factors = [strides[0], size]
            strides.insert(0, self.emit(
                f"arith.muli {self.ints(factors, 'i64')} : i64")
                if str in map(type, factors) else strides[0] * size)
        return strides

    def descriptor(self, pointer, sizes, dtype, layout, block, nan=False,
                   strides=None):
        desc = Descriptor(None, tuple(block), dtype)
        desc = desc._replace(name=self.emit(
            f"tt.make_tensor_descriptor {pointer}, [{self.ints(sizes)}], "
            f"[{self.ints(strides or self.strides(sizes), 'i64')}] "
            f"{'{padding = 2 : i32} ' * nan}: <{dtype}>, {desc_type(desc)}"))
        if layout:
            self.lines.append(marker(desc.name, desc_type(desc), layout))
        return desc

    def at(self, desc, offsets):
        return f"{desc.name}[{self.ints(offsets or [0] * len(desc.block))}]"

    def load(self, desc, offsets=None):
        return self.tensor(desc.block, desc.dtype, "tt.descriptor_load "
                           f"{self.at(desc, offsets)} : {desc_type(desc)} ->")

    def store(self, desc, value, offsets=None):
        self.lines.append(
            f"tt.descriptor_store {self.at(desc, offsets)}, {value.name} : "
            f"{desc_type(desc)}, {tensor_type(value)}")

    def gather(self, desc, rows, column=0):
        return self.tensor(
            rows.shape + desc.block[1:], desc.dtype,
            f"tt.descriptor_gather {self.at(desc, [rows.name, column])} : "
            f"({desc_type(desc)}, {tensor_type(rows)}, i32) ->")

    def scatter(self, desc, rows, value, column=0):
        self.lines.append(
            f"tt.descriptor_scatter {self.at(desc, [rows.name, column])}, "
            f"{value.name} : {desc_type(desc)}, {tensor_type(rows)}, i32, "
            + tensor_type(value))

    def full(self, shape, dtype, number):
        literal = float(number) if is_float(dtype) else number
        return self.tensor(shape, dtype, f"arith.constant dense<{literal}> :")

    @staticmethod
    def op_name(op, dtype):
        signed = {"max": ("maximumf", "maxsi"), "min": ("minimumf", "minsi"),
                  "div": ("divf", "divsi")}
        if op in ("exp", "sqrt", "rsqrt"):
            return "math." + op
        return "arith." + signed.get(op, (op + "f", op + "i"))[
            not is_float(dtype)]

    def map(self, op, *operands):
        _, shape, dtype = operands[0]
        names = ", ".join(operand.name for operand in operands)
        return self.tensor(shape, dtype,
                           f"{self.op_name(op, dtype)} {names} :")

    def cast(self, value, dtype):
        if dtype == value.dtype:
            return value
        op = "sitofp" if not is_float(value.dtype) else \
            "extf" if BYTES[dtype] > BYTES[value.dtype] else "truncf"
        return self.tensor(value.shape, dtype, f"arith.{op} {value.name} : "
                           f"{tensor_type(value)} to")

    def reduce(self, op, value, axis):
        dtype, shape = value.dtype, list(value.shape)
        del shape[axis]
        return self.tensor(shape, dtype, (
            f'"tt.reduce"({value.name}) <{{axis = {axis} : i32}}> ({{ '
            f"^bb0(%a: {dtype}, %b: {dtype}): "
            f"%c = {self.op_name(op, dtype)} %a, %b : {dtype} "
            f"tt.reduce.return %c : {dtype} }}) : ({tensor_type(value)}) ->"))

    def reshaping(self, op, value, shape, attributes=""):
        return self.tensor(shape, value.dtype, f"tt.{op} {value.name} "
                           f"{{{attributes}}} : {tensor_type(value)} ->")

    def spread(self, value, axis, extent):
        """Repeats `value` along a new dim."""
        before, after = value.shape[:axis], value.shape[axis:]
        unit = self.reshaping("expand_dims", value, (*before, 1, *after),
                              f"axis = {axis} : i32")
        return self.reshaping("broadcast", unit, (*before, extent, *after))

    def trans(self, value, order):
        return self.reshaping(
            "trans", value, [value.shape[d] for d in order],
            f"order = array<i32: {', '.join(map(str, order))}>")

    def dot(self, a, b, c):
        return self.tensor(c.shape, c.dtype, (
            f"tt.dot {a.name}, {b.name}, {c.name} : {tensor_type(a)} * "
            f"{tensor_type(b)} ->"))

    @contextlib.contextmanager
    def loop(self, start, stop, step):
        bounds = self.ints([start, stop, step]).split(", ")
        index = self.fresh()
        self.lines.append("scf.for {} = {} to {} step {} : i32 {{".format(
            index, *bounds))
        yield index
        self.lines.append("}")

    def fold(self, start, stop, step, initial, body):
        """Carries a tensor through `body(index, carried)`."""
        bounds = self.ints([start, stop, step]).split(", ")
        index, carried = self.fresh(), self.fresh()
        kind = tensor_type(initial)
        result = self.emit("scf.for {} = {} to {} step {}".format(
            index, *bounds) + f" iter_args({carried} = {initial.name}) -> "
            f"({kind}) : i32 {{")
        given = body(index, initial._replace(name=carried))
        self.lines += [f"scf.yield {given.name} : {kind}", "}"]
        return initial._replace(name=result)
