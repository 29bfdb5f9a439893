# Generated from Spyre.td. Do not edit: change the rules and regenerate.

import enum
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

    def uses(d: int) -> int:
        """How many physical dims come from logical dim d."""
        return sum(source == d for source in phys_src)

    def uses_as(d: int, kind: CoordOp) -> int:
        """How many physical dims come from logical dim d by the op kind."""
        return sum(
            source == d and op == kind for source, op in zip(phys_src, phys_op)
        )

    def is_pair(d: int, a: CoordOp, b: CoordOp) -> bool:
        """Whether logical dim d has just two entries, one a and one b."""
        return uses(d) == 2 and uses_as(d, a) == 1 and uses_as(d, b) == 1

    def clashes(k: int) -> bool:
        """Whether entry k shares its logical dim with an earlier one that
        is not its partner."""
        return any(
            phys_src[j] == phys_src[k]
            and not are_partners(phys_op[j], phys_op[k])
            and not are_partners(phys_op[k], phys_op[j])
            for j in range(k)
        )

    def any_clash() -> bool:
        return any(clashes(k) for k in range(len(phys_src)))

    def is_stick(op: int) -> bool:
        """Whether a dim with this op holds the lanes of a stick."""
        return op == CoordOp.Mod or op == CoordOp.Splat

    def stick_dims() -> int:
        """How many physical dims hold lanes."""
        return sum(is_stick(op) for op in phys_op)

    def width(d: int, kind: CoordOp) -> int:
        """The width with which the op kind is applied to logical dim d, or
        0 if it is not."""
        return next(
            (
                arg
                for source, op, arg in zip(phys_src, phys_op, phys_arg)
                if source == d and op == kind
            ),
            0
        )

    def are_partners(a: int, b: int) -> bool:
        """Whether entries with the ops a and b may share a logical dim."""
        return (
            (a == CoordOp.FloorDiv and b == CoordOp.Mod)
            or (a == CoordOp.Identity and b == CoordOp.Splat)
        )

    def has_two_widths() -> bool:
        """Whether a mod shares its logical dim with an entry of another
        width."""
        return any(
            source == d and arg != lanes
            for d, op, lanes in zip(phys_src, phys_op, phys_arg)
            if op == CoordOp.Mod
            for source, arg in zip(phys_src, phys_arg)
        )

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

    # FewEntries: Later rules compare each entry with every other.
    if len(phys_src) > 256:
        raise ValueError(
            "spyre_tensor_layout: a layout has at most 256 physical dims, "
            f"got {len(phys_src)}"
        )

    if any_clash():
        for d in sorted(phys_src):
            # RepeatedDim: Only these two pairs add up to one logical index.
            if any(
                source == d and clashes(k) for k, source in enumerate(phys_src)
            ):
                raise ValueError(
                    f"spyre_tensor_layout: logical dim {d} appears in "
                    f"{uses(d)} physical dims; a repeated logical dim is only "
                    "valid as a stick split (exactly one floordiv entry and "
                    "one mod entry) or a splat re-stick (exactly one "
                    "identity entry and one splat entry), got "
                    f"{uses_as(d, CoordOp.Identity)} identity, "
                    f"{uses_as(d, CoordOp.FloorDiv)} floordiv, "
                    f"{uses_as(d, CoordOp.Mod)} mod, "
                    f"{uses_as(d, CoordOp.Splat)} splat"
                )

    # OneStickDim: The lanes of a stick run along a single dim.
    if stick_dims() > 1:
        raise ValueError(
            "spyre_tensor_layout: a layout has at most one stick dim (a mod "
            f"or splat entry), got {stick_dims()}"
        )

    for k, op in enumerate(phys_op):
        # StickDimLast: The lanes of a stick are contiguous in memory.
        if is_stick(op) and k != len(phys_op) - 1:
            raise ValueError(
                "spyre_tensor_layout: the stick dim must be the last "
                f"physical dim, got it at phys dim {k} of {len(phys_op)}"
            )

    if has_two_widths():
        for d in sorted(phys_src):
            # EqualWidths: With two widths, elements share slots or leave gaps.
            if (
                is_pair(d, CoordOp.FloorDiv, CoordOp.Mod)
                and width(d, CoordOp.FloorDiv) != width(d, CoordOp.Mod)
            ):
                raise ValueError(
                    f"spyre_tensor_layout: logical dim {d} is split with "
                    f"floordiv {width(d, CoordOp.FloorDiv)} but mod "
                    f"{width(d, CoordOp.Mod)}; the two must be the same stick "
                    "width"
                )
