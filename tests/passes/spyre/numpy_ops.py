"""What Triton's ops mean, in NumPy."""

import operator

import numpy as np

OPS = {"add": np.add, "sub": np.subtract, "mul": np.multiply,
       "min": np.minimum, "max": np.maximum}
SCALAR_OPS = {"addi": operator.add, "subi": operator.sub, "muli": operator.mul,
              "minsi": min, "maxsi": max, "divsi": lambda a, b: int(a / b),
              "remsi": lambda a, b: a - int(a / b) * b, "andi": operator.and_}
TESTS = {"slt": operator.lt, "sle": operator.le, "sgt": operator.gt,
         "sge": operator.ge, "eq": operator.eq, "ne": operator.ne,
         "ult": lambda a, b: a % 2**32 < b % 2**32}


class Undefined(Exception):
    """The kernel has no one right answer on these inputs."""


def require(condition):
    if not condition:
        raise Undefined()


def require_any_order(terms, axis):
    """Floats must add up to the same in any order."""
    if terms.dtype.kind == "f":
        finite = np.abs(np.nan_to_num(terms.astype(np.float64), posinf=0,
                                      neginf=0))
        require((finite % 1 == 0).all() and
                (finite.sum(axis) <= 2**np.finfo(terms.dtype).nmant).all())


def divide(a, b):
    require((b != 0).all())
    if a.dtype.kind == "f":
        return a / b
    require((a != np.iinfo(a.dtype).min).all())
    return np.trunc(a / b).astype(a.dtype)


def overlap(array, starts, block):
    """Where a block meets an array, as indices of each."""
    inside = [np.flatnonzero(np.isin(np.arange(n) + start, np.arange(size)))
              for start, n, size in zip(starts, block, array.shape)]
    return (np.ix_(*(i + start for i, start in zip(inside, starts))),
            np.ix_(*inside))


def load(view, starts, block):
    array, padding = view
    there, here = overlap(array, starts, block)
    result = np.full(block, padding, array.dtype)
    result[here] = array[there]
    return result


def store(view, starts, value):
    there, here = overlap(view[0], starts, value.shape)
    view[0][there] = value[here]
