# Generated from ThreeOp.td. Do not edit: change the rules and regenerate.

import enum
from collections import Counter as _Counter
from collections.abc import Sequence


class CoordOp(enum.IntEnum):
    """How a physical dim is derived from its logical dim."""

    Identity = 0
    FloorDiv = 1
    Mod = 2

    @property
    def spelling(self) -> str:
        """What messages call this case."""
        return {0: "identity", 1: "floordiv", 2: "mod"}[self]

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


def _uses_as(
    d: int, kind: CoordOp, phys_src: Sequence[int], phys_op: Sequence[int]
) -> int:
    """How many physical dims come from logical dim d by the op kind."""
    return sum(
        source == d and op == kind for source, op in zip(phys_src, phys_op)
    )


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
        if not (phys_op[k] >= CoordOp.Identity and phys_op[k] <= CoordOp.Mod):
            raise ValueError(
                f"spyre_tensor_layout: phys_op[{k}] must be 0 (identity), 1 "
                f"(floordiv) or 2 (mod), got {phys_op[k]}"
            )

        # PositiveArg: A width is used as a divisor and as an extent.
        if phys_op[k] != CoordOp.Identity and phys_arg[k] <= 0:
            raise ValueError(
                f"spyre_tensor_layout: phys_arg[{k}] must be > 0 for a "
                f"floordiv/mod dim, got {phys_arg[k]}"
            )

    uses: _Counter[int] = _Counter()
    uses_as_floor_div: _Counter[int] = _Counter()
    uses_as_mod: _Counter[int] = _Counter()
    for source, op in zip(phys_src, phys_op):
        uses[source] += 1
        if op == CoordOp.FloorDiv:
            uses_as_floor_div[source] += 1
        if op == CoordOp.Mod:
            uses_as_mod[source] += 1

    # RepeatedDim: Only a stick and a lane add up to one logical index.
    for d in sorted({*phys_src}):
        if not (
            uses[d] <= 1
            or (
                uses[d] == 2
                and uses_as_floor_div[d] == 1
                and uses_as_mod[d] == 1
            )
        ):
            shown = format(_uses_as(d, CoordOp.Identity, phys_src, phys_op))
            raise ValueError(
                f"spyre_tensor_layout: logical dim {d} appears in {uses[d]} "
                "physical dims; a repeated logical dim is only valid as a "
                "stick split (exactly one floordiv entry and one mod entry), "
                f"got {shown} identity, {uses_as_floor_div[d]} floordiv, "
                f"{uses_as_mod[d]} mod"
            )
