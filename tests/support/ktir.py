"""Writes small KTIR kernels."""

import numpy as np

SPLIT = ([1, 0, 1], [1, 0, 2], [4, 0, 4])
SPLAT = ([0, 0], [0, 3], [0, 4])


def shaped(shape, element):
    extents = ["?" if isinstance(n, str) else str(n) for n in shape]
    return "<" + "x".join([*extents, element]) + ">"


def box(shape):
    dims = ", ".join(f"d{k}" for k in range(len(shape)))
    symbols, rows = [], []
    for k, extent in enumerate(shape):
        if isinstance(extent, str):
            extent = f"s{len(symbols)}"
            symbols.append(extent)
        rows.append(f"d{k} >= 0, -d{k} + {extent} - 1 >= 0")
    return (f"affine_set<({dims})[{', '.join(symbols)}] : "
            f"({', '.join(rows) or '0 >= 0'})>")


def order(dims):
    inputs = ", ".join(f"d{k}" for k in range(len(dims)))
    return f"affine_map<({inputs}) -> ({', '.join(f'd{k}' for k in dims)})>"


class Body:
    """Writes KTIR. A view or tile is a pair of its name and its type."""

    def __init__(self, parameters, attributes=""):
        self.head = f"func.func @kernel({parameters}) {attributes} {{"
        self.lines = []

    def __str__(self):
        return "\n".join([self.head, *self.lines, "return", "}", ""])

    def add(self, text):
        self.lines.append(text)

    def let(self, text):
        name = f"%v{len(self.lines)}"
        self.add(f"{name} = {text}")
        return name

    def view(self, base, shape, element="f32", strides=None, layout=None):
        strides = strides or [int(np.prod(shape[k + 1:]))
                              for k in range(len(shape))]
        extra = ""
        if layout:
            arrays = [f"phys_{key} = array<i64: {str(values)[1:-1]}>"
                      for key, values in zip(["src", "op", "arg"], layout)]
            extra = f", tts.tensor_layout = {{{', '.join(arrays)}}}"
        kind = "memref" + shaped(shape, element)
        return self.let(
            f"ktdp.construct_memory_view {base}, "
            f"sizes: [{', '.join(map(str, shape))}], "
            f"strides: [{', '.join(map(str, strides))}] "
            f"{{coordinate_set = {box(shape)}, "
            f"memory_space = #ktdp.memory_space<global>{extra}}} : {kind}"
        ), kind

    def tile(self, view, shape, origin=None, dims=None):
        origin = ", ".join(map(str, origin or [0] * len(shape)))
        symbols = ", ".join(n for n in shape if isinstance(n, str))
        return self.let(
            f"ktdp.construct_access_tile {view[0]}[{origin}] "
            + (f"symbols({symbols}) " if symbols else "")
            + f"{{access_tile_order = {order(dims or range(len(shape)))}, "
            f"access_tile_set = {box(shape)}}} : {view[1]} -> "
            f"!ktdp.access_tile{shaped(shape, 'index')}"
        ), shape

    def rows(self, view, indices, shape, dims=(0, 1)):
        result = [shape[k] for k in dims]
        return self.let(
            "ktdp.construct_indirect_access_tile "
            "intermediate_variables(%r, %c) "
            f"{view[0]}[ind({indices[0]}[%r]), (%c)] "
            f"{{variables_space_order = {order(dims)}, "
            f"variables_space_set = {box(shape)}}} : {view[1]}, {indices[1]} "
            f"-> !ktdp.access_tile{shaped(result, 'index')}"
        ), result

    def load(self, tile, element="f32"):
        return self.let(f"ktdp.load {tile[0]} : {shaped(tile[1], 'index')} "
                        f"-> tensor{shaped(tile[1], element)}")

    def store(self, value, tile, element="f32"):
        self.add(f"ktdp.store {value}, {tile[0]} : "
                 f"tensor{shaped(tile[1], element)}, "
                 f"{shaped(tile[1], 'index')}")

    def read(self, base, shape, element="f32", **options):
        view = self.view(base, shape, element, **options)
        return self.load(self.tile(view, shape), element)

    def write(self, value, base, shape, element="f32", **options):
        view = self.view(base, shape, element, **options)
        self.store(value, self.tile(view, shape), element)


def copy(shape, element="f32", **options):
    body = Body("%a: index, %b: index")
    body.write(body.read("%a", shape, element, **options), "%b", shape,
               element, **options)
    return body


def binary(op, element):
    body = Body("%a: index, %b: index, %c: index")
    a, b = body.read("%a", [4], element), body.read("%b", [4], element)
    body.write(body.let(f"{op} {a}, {b} : tensor<4x{element}>"), "%c", [4],
               element)
    return body


def window():
    """Copies the 2x3 block at [%i, %j] of a 4x6 view."""
    body = Body("%a: index, %b: index, %i: index, %j: index")
    tile = body.tile(body.view("%a", [4, 6]), [2, 3], ["%i", "%j"])
    body.write(body.load(tile), "%b", [2, 3])
    return body


def gather(count=3, dims=(0, 1), layout=None):
    body = Body("%a: index, %i: index, %b: index")
    tile = body.rows(body.view("%a", [5, 4], layout=layout),
                     body.view("%i", [count], "si32"), [count, 4], dims)
    body.write(body.load(tile), "%b", tile[1], layout=layout)
    return body


def scatter(count):
    body = Body("%a: index, %i: index, %b: index")
    tile = body.rows(body.view("%b", [5, 4], layout=SPLIT),
                     body.view("%i", [count], "i32"), [count, 4])
    body.store(body.read("%a", [count, 4], layout=SPLIT), tile)
    return body
