"""Kernels that NumPy can run too, with Triton's meaning for each op."""

import contextlib
from collections import namedtuple

import numpy as np

from device import DTYPES
from numpy_ops import (OPS, SCALAR_OPS, TESTS, divide, load, require,
                       require_any_order, store)
from triton_ir import (Descriptor, Kernel, Tensor, desc_type, is_float,
                       tensor_type)

# `arrays` holds tensors in a row, each of which is packed by `layout`.
Memory = namedtuple("Memory", "pointer dtype arrays layout")


class Returned(Exception):
    pass


def type_of(value):
    if isinstance(value, Descriptor):
        return desc_type(value)
    return tensor_type(value) if isinstance(value, Tensor) else "i32"


def name_of(value):
    return getattr(value, "name", value)


def types(values):
    return ", ".join(map(type_of, values))


def names(values):
    return ", ".join(map(name_of, values))


def look_up(known, value):
    if isinstance(value, list):
        return [look_up(known, each) for each in value]
    return value if isinstance(value, int) else known[name_of(value)]


def execute(steps, known):
    for step in steps:
        step(known)


class Modelled(Kernel):
    """Each op also adds a step, which updates the values known by name."""

    def __init__(self):
        super().__init__()
        self.steps, self.helpers, self.grid = [], [], 1
        # By parameter, a number or a Memory.
        self.arguments = {}

    def text(self):
        return super().text() + "".join(self.helpers)

    def answers(self):
        """By pointer, the tensors that the kernel leaves."""
        known = {name: value.arrays.copy() if isinstance(value, Memory)
                 else value for name, value in self.arguments.items()}
        for core in range(self.grid):
            with contextlib.suppress(Returned), np.errstate(all="ignore"):
                execute(self.steps, {**known, "core": core})
        return known

    def means(self, result, function, *operands):
        def step(known):
            known[name_of(result)] = function(*look_up(known, list(operands)))
        self.steps.append(step)
        return result

    # Scalars

    def hidden(self, number):
        """A value that is known only when the kernel runs."""
        name = self.parameter()
        self.arguments[name] = number
        return name

    def constant(self, number):
        return self.means(self.ints([number]), int, number)

    def scalar(self, op, a, b):
        return self.means(
            super().scalar(op, a, b), lambda x, y:
            (SCALAR_OPS[op](x, y) + 2**31) % 2**32 - 2**31, a, b)

    def test(self, predicate, a, b):
        return self.means(self.emit(
            f"arith.cmpi {predicate}, {self.ints([a, b])} : i32"),
            TESTS[predicate], a, b)

    def program_id(self):
        return self.means(super().program_id(), int, "core")

    # Memory

    def memory(self, arrays, dtype, layout):
        pointer = self.parameter(f"!tt.ptr<{dtype}>")
        self.arguments[pointer] = Memory(
            pointer, dtype, np.asarray(arrays, DTYPES[dtype]), layout)
        return self.arguments[pointer]

    def advance(self, memory, offset):
        return self.emit(f"tt.addptr {memory.pointer}, {self.ints([offset])} "
                         f": !tt.ptr<{memory.dtype}>, i32")

    def view(self, memory, block, sizes=None, head=0, nan=False):
        """A descriptor of the tensor `head`."""
        sizes, pointer = sizes or memory.arrays.shape[1:], memory.pointer
        if head != 0:
            offset = head
            for size in sizes:
                offset = self.scalar("muli", offset, size)
            pointer = self.advance(memory, offset)
        return self.means(
            self.descriptor(pointer, sizes, memory.dtype, memory.layout, block,
                            nan),
            lambda arrays, k: (arrays[k], np.nan if nan else 0),
            memory.pointer, head)

    def load(self, desc, offsets=None):
        return self.means(super().load(desc, offsets), load, desc,
                          offsets or [0] * len(desc.block), list(desc.block))

    def store(self, desc, value, offsets=None):
        super().store(desc, value, offsets)
        self.means(None, store, desc, offsets or [0] * len(desc.block), value)

    def gather(self, desc, rows, column=0):
        result = super().gather(desc, rows, column)
        return self.means(result, lambda view, indices, start: np.array([
            load(view, [row, start, 0], desc.block) for row in indices.flat
        ]).reshape(result.shape), desc, rows, column)

    def scatter(self, desc, rows, value, column=0):
        def scatter(view, indices, data, start):
            inside = [row for row in indices.flat if 0 <= row < len(view[0])]
            require(len(set(inside)) == len(inside))
            for row, part in zip(indices.flat, data.reshape(-1, *desc.block)):
                store(view, [row, start, 0], part)

        super().scatter(desc, rows, value, column)
        self.means(None, scatter, desc, rows, value, column)

    def load_scalar(self, memory, offset):
        pointer = self.advance(memory, offset)
        return self.means(
            self.emit(f"tt.load {pointer} : !tt.ptr<i32>"),
            lambda arrays, k: int(arrays.flat[k]), memory.pointer, offset)

    # Tensors

    def full(self, shape, dtype, number):
        return self.means(super().full(shape, dtype, number),
                          lambda: np.full(shape, number, DTYPES[dtype]))

    def literal(self, array, dtype):
        array = array.astype(DTYPES[dtype])
        return self.means(self.tensor(
            array.shape, dtype, f"arith.constant dense<{array.tolist()}> :"),
            lambda: array)

    def arange(self, start, end):
        return self.means(self.tensor(
            [end - start], "i32",
            f"tt.make_range {{start = {start} : i32, end = {end} : i32}} :"),
            lambda: np.arange(start, end, dtype=np.int32))

    def map(self, op, *operands):
        return self.means(super().map(op, *operands), OPS.get(op, divide),
                          *operands)

    def cast(self, value, dtype):
        return self.means(super().cast(value, dtype),
                          lambda x: x.astype(DTYPES[dtype]), value)

    def reduce(self, op, value, axis):
        def reduce(x):
            if op == "add":
                require_any_order(x, axis)
            return OPS[op].reduce(x, axis, x.dtype)

        return self.means(super().reduce(op, value, axis), reduce, value)

    def scan(self, op, value, axis, reverse):
        def scan(x):
            flip = [axis] * reverse
            return np.flip(OPS[op].accumulate(np.flip(x, flip), axis, x.dtype),
                           flip)

        dtype = value.dtype
        return self.means(self.tensor(value.shape, dtype, (
            f'"tt.scan"({value.name}) <{{axis = {axis} : i32, reverse = '
            f"{str(reverse).lower()}}}> ({{ ^bb0(%a: {dtype}, %b: {dtype}): "
            f"%c = {self.op_name(op, dtype)} %a, %b : {dtype} "
            f"tt.scan.return %c : {dtype} }}) : ({tensor_type(value)}) ->")),
            scan, value)

    def reshaping(self, op, value, shape, attributes=""):
        result = super().reshaping(op, value, shape, attributes)
        if op == "trans":
            return result
        return self.means(result, np.broadcast_to if op == "broadcast"
                          else np.reshape, value, list(shape))

    def trans(self, value, order):
        return self.means(super().trans(value, order), np.transpose, value,
                          list(order))

    def dot(self, a, b, c):
        def dot(x, y, z):
            terms = np.concatenate([x[..., None] * y[..., None, :, :],
                                    z[..., None, :]], -2)
            require_any_order(terms, -2)
            return terms.sum(-2, z.dtype)

        return self.means(super().dot(a, b, c), dot, a, b, c)

    def join(self, a, b):
        return self.means(self.tensor(
            (*a.shape, 2), a.dtype,
            f"tt.join {names([a, b])} : {tensor_type(a)} ->"),
            lambda x, y: np.stack([x, y], -1), a, b)

    def split(self, value):
        halves = [Tensor(self.fresh(), value.shape[:-1], value.dtype)
                  for _ in "ab"]
        self.lines.append(f"{names(halves)} = tt.split {value.name} : "
                          f"{tensor_type(value)} -> {tensor_type(halves[0])}")
        return [self.means(half, lambda x, k: x[..., k], value, k)
                for k, half in enumerate(halves)]

    def take(self, value, indices, axis):
        return self.means(self.tensor(indices.shape, value.dtype, (
            f"tt.gather {value.name}[{indices.name}] {{axis = {axis} : i32}} "
            f": ({types([value, indices])}) ->")),
            np.take_along_axis, value, indices, axis)

    def with_index(self, op, value, axis):
        """A generic that applies `op` to an index and each element."""
        dtype, kind = value.dtype, tensor_type(value)
        loops = ", ".join(f"d{k}" for k in range(len(value.shape)))
        same = f"affine_map<({loops}) -> ({loops})>"
        iterators = ", ".join(['"parallel"'] * len(value.shape))
        cast = f"%k = arith.sitofp %j : i32 to {dtype}" * is_float(dtype)
        return self.means(self.tensor(value.shape, dtype, (
            f"linalg.generic {{indexing_maps = [{same}, {same}], "
            f"iterator_types = [{iterators}]}} ins({value.name} : {kind}) "
            f"outs({value.name} : {kind}) {{ ^bb0(%a: {dtype}, %b: {dtype}): "
            f"%i = linalg.index {axis} : index "
            f"%j = arith.index_cast %i : index to i32 {cast} "
            f"%c = {self.op_name(op, dtype)} {'%k' if cast else '%j'}, %a : "
            f"{dtype} linalg.yield %c : {dtype} }} ->")),
            lambda x: OPS.get(op, divide)(
                np.indices(x.shape, x.dtype)[axis], x), value)

    # Control flow. A body takes and returns lists of tensors and i32 values.

    def like(self, values):
        return [value._replace(name=self.fresh())
                if isinstance(value, tuple) else self.fresh()
                for value in values]

    def region(self, body, arguments, terminator="scf.yield"):
        """Returns what the body gives, and a function that runs it."""
        outer, self.steps = self.steps, []
        given = list(body(*arguments))
        steps, self.steps = self.steps, outer
        self.lines += [f"{terminator} {names(given)} : {types(given)}"
                       if given else terminator, "}"]

        def run(known, values):
            known.update(zip(map(name_of, arguments), values))
            execute(steps, known)
            return look_up(known, given)

        return given, run

    def finish(self, line, head, models, run):
        """Fills in the first line of an op, whose results `run` computes."""
        results = self.like(models)
        self.lines[line] = f"{names(results)} = " * bool(results) + head
        self.steps.append(lambda known: known.update(
            zip(map(name_of, results), run(known))))
        return results

    def reserve(self):
        self.lines.append(None)
        return len(self.lines) - 1

    def branch(self, condition, then, otherwise):
        line = self.reserve()
        given, first = self.region(then, [])
        self.lines.append("else {")
        _, second = self.region(otherwise, [])
        return self.finish(
            line, f"scf.if {condition} -> ({types(given)}) {{", given,
            lambda known: (first if known[condition] else second)(known, []))

    def carry(self, start, stop, step, inits, body):
        """An scf.for. `body` takes the index first."""
        bounds = self.ints([start, stop, step]).split(", ")
        line, index, carried = self.reserve(), self.fresh(), self.like(inits)
        _, once = self.region(body, [index, *carried])

        def run(known):
            values = look_up(known, inits)
            for i in range(*look_up(known, [start, stop, step])):
                values = once(known, [i, *values])
            return values

        pairs = ", ".join(f"{name_of(a)} = {name_of(b)}"
                          for a, b in zip(carried, inits))
        return self.finish(line, "scf.for {} = {} to {} step {} ".format(
            index, *bounds) + f"iter_args({pairs}) -> ({types(inits)}) "
            * bool(inits) + ": i32 {", inits, run)

    def repeat(self, predicate, bound, inits, body):
        """An scf.while, which tests its first value against `bound`."""
        line = self.reserve()
        before, after = self.like(inits), self.like(inits)
        holds = self.emit(f"arith.cmpi {predicate}, "
                          f"{self.ints([before[0], bound])} : i32")
        self.lines += [
            f"scf.condition({holds}) {names(before)} : {types(inits)}",
            "} do {",
            "^bb0(" + ", ".join(f"{name_of(value)}: {type_of(value)}"
                                for value in after) + "):"]
        _, once = self.region(body, after)

        def run(known):
            values = look_up(known, inits)
            while TESTS[predicate](values[0], look_up(known, bound)):
                values = once(known, values)
            return values

        pairs = ", ".join(f"{name_of(a)} = {name_of(b)}"
                          for a, b in zip(before, inits))
        return self.finish(line, f"scf.while ({pairs}) : ({types(inits)}) -> "
                           f"({types(inits)}) {{", inits, run)

    def call(self, operands, body):
        """`body` may use nothing but what it is passed."""
        parameters, callee = self.like(operands), "@" + self.fresh()[1:]
        outer, self.lines = self.lines, []
        given, once = self.region(body, parameters, "tt.return")
        signature = ", ".join(f"{name_of(value)}: {type_of(value)}"
                              for value in parameters)
        self.helpers.append("\n".join([
            f"tt.func private {callee}({signature}) -> ({types(given)}) {{",
            *self.lines, ""]))
        self.lines = outer
        return self.finish(
            self.reserve(), f"tt.call {callee}({names(operands)}) : "
            f"({types(operands)}) -> ({types(given)})", given,
            lambda known: once(known, look_up(known, operands)))

    def return_if(self, condition):
        def step(known):
            if known[condition]:
                raise Returned()

        leave, stay = (self.fresh().replace("%", "^") for _ in "ab")
        self.lines += [f"cf.cond_br {condition}, {leave}, {stay}",
                       f"{leave}:", "tt.return", f"{stay}:"]
        self.steps.append(step)
