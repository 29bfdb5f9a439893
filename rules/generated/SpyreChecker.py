# Generated from Spyre.td. Do not edit: change the rules and regenerate.

import enum
from collections import Counter as _Counter
from collections.abc import Sequence


class CoordOp(enum.IntEnum):
    """How a physical dim is derived from its logical dim."""

    Identity = 0
    FloorDiv = 1
    Mod = 2
    Splat = 3

    @property
    def spelling(self) -> str:
        """What messages call this case."""
        return {0: "identity", 1: "floordiv", 2: "mod", 3: "splat"}[self]

    @classmethod
    def from_spelling(cls, spelling: str) -> "CoordOp":
        """Raises ValueError if no case is spelled this way."""
        for case in cls:
            if case.spelling == spelling:
                return case
        known = sorted(case.spelling for case in cls)
        raise ValueError(f"expected one of {known}, got {spelling!r}")


def _int64(field: str, value: object) -> int:
    if hasattr(value, "__index__") and -(2**63) <= value.__index__() < 2**63:
        return int(value.__index__())
    raise ValueError(f"{field}: {value!r} is not a 64-bit int")


def _is_stick(op: int) -> bool:
    """Whether a dim with this op holds the lanes of a stick."""
    return op == CoordOp.Mod or op == CoordOp.Splat


def _stick_dims(phys_op: Sequence[int]) -> int:
    """How many physical dims hold lanes."""
    return sum(_is_stick(op) for op in phys_op)


def verify_tensor_layout(
    phys_src: Sequence[int],
    phys_op: Sequence[int],
    phys_arg: Sequence[int],
    logical_rank: int
) -> None:
    """Checks the Structural rules in order, and raises ValueError for the
    first that fails."""
    phys_src = [_int64("phys_src", item) for item in phys_src]
    phys_op = [_int64("phys_op", item) for item in phys_op]
    phys_arg = [_int64("phys_arg", item) for item in phys_arg]
    logical_rank = _int64("logical_rank", logical_rank)

    # ParallelArrays: The three arrays are the columns of one table.
    if not len(phys_src) == len(phys_op) == len(phys_arg):
        raise ValueError(
            "spyre_tensor_layout: phys_src, phys_op and phys_arg must have "
            f"the same number of entries, got {len(phys_src)}, {len(phys_op)} "
            f"and {len(phys_arg)}"
        )

    # NotEmpty: Elements need at least one physical dim to lie along.
    if len(phys_src) <= 0:
        raise ValueError(
            "spyre_tensor_layout: must describe at least one physical dim"
        )

    for k, source in enumerate(phys_src):
        # SourceInRange: Consumers index the logical shape with each source
        # dim.
        if not 0 <= source < logical_rank:
            raise ValueError(
                f"spyre_tensor_layout: phys_src[{k}] must be in [0, "
                f"{logical_rank}), got {source}"
            )

        # KnownOp: Only these codes have formulas.
        if not (
            phys_op[k] >= CoordOp.Identity and phys_op[k] <= CoordOp.Splat
        ):
            raise ValueError(
                f"spyre_tensor_layout: phys_op[{k}] must be 0 (identity), 1 "
                f"(floordiv), 2 (mod) or 3 (splat), got {phys_op[k]}"
            )

        # PositiveArg: A width is used as a divisor and as an extent.
        if phys_op[k] != CoordOp.Identity and phys_arg[k] <= 0:
            raise ValueError(
                f"spyre_tensor_layout: phys_arg[{k}] must be > 0 for a "
                f"floordiv/mod/splat dim, got {phys_arg[k]}"
            )

    uses: _Counter[int] = _Counter()
    uses_as_floor_div: _Counter[int] = _Counter()
    uses_as_mod: _Counter[int] = _Counter()
    uses_as_identity: _Counter[int] = _Counter()
    uses_as_splat: _Counter[int] = _Counter()
    width_floor_div: _Counter[int] = _Counter()
    width_mod: _Counter[int] = _Counter()
    for source, op, arg in zip(phys_src, phys_op, phys_arg):
        uses[source] += 1
        if op == CoordOp.FloorDiv:
            uses_as_floor_div[source] += 1
            if uses_as_floor_div[source] == 1:
                width_floor_div[source] = arg
        if op == CoordOp.Mod:
            uses_as_mod[source] += 1
            if uses_as_mod[source] == 1:
                width_mod[source] = arg
        if op == CoordOp.Identity:
            uses_as_identity[source] += 1
        if op == CoordOp.Splat:
            uses_as_splat[source] += 1

    # RepeatedDim: Only these two pairs add up to one logical index.
    for d in sorted({*phys_src}):
        if not (
            uses[d] <= 1
            or (
                uses[d] == 2
                and uses_as_floor_div[d] == 1
                and uses_as_mod[d] == 1
            )
            or (
                uses[d] == 2
                and uses_as_identity[d] == 1
                and uses_as_splat[d] == 1
            )
        ):
            raise ValueError(
                f"spyre_tensor_layout: logical dim {d} appears in {uses[d]} "
                "physical dims; a repeated logical dim is only valid as a "
                "stick split (exactly one floordiv entry and one mod entry) "
                "or a splat re-stick (exactly one identity entry and one "
                f"splat entry), got {uses_as_identity[d]} identity, "
                f"{uses_as_floor_div[d]} floordiv, {uses_as_mod[d]} mod, "
                f"{uses_as_splat[d]} splat"
            )

    # OneStickDim: The lanes of a stick run along a single dim.
    if _stick_dims(phys_op) > 1:
        raise ValueError(
            "spyre_tensor_layout: a layout has at most one stick dim (a mod "
            f"or splat entry), got {_stick_dims(phys_op)}"
        )

    # StickDimLast: The lanes of a stick are contiguous in memory.
    for k, op in enumerate(phys_op):
        if _is_stick(op) and k != len(phys_op) - 1:
            raise ValueError(
                "spyre_tensor_layout: the stick dim must be the last "
                f"physical dim, got it at phys dim {k} of {len(phys_op)}"
            )

    # EqualWidths: With two widths, elements share slots or leave gaps.
    for d in sorted({*phys_src}):
        if (
            uses[d] == 2
            and uses_as_floor_div[d] == 1
            and uses_as_mod[d] == 1
            and width_floor_div[d] != width_mod[d]
        ):
            raise ValueError(
                f"spyre_tensor_layout: logical dim {d} is split with floordiv "
                f"{width_floor_div[d]} but mod {width_mod[d]}; the two must "
                "be the same stick width"
            )
