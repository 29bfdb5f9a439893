"""The fork's layout checks as a plain loop with tallies.

This shares nothing with rules/spyre/, so that each can catch the other out.
"""

IDENTITY, FLOORDIV, MOD, SPLAT = range(4)


def structural(src, op, arg, rank, has_splat=True):
    """Returns the first complaint about a layout, or None."""
    if not len(src) == len(op) == len(arg):
        return ("phys_src, phys_op and phys_arg must have the same number of "
                f"entries, got {len(src)}, {len(op)} and {len(arg)}")
    if not src:
        return "must describe at least one physical dim"

    codes = ("0 (identity), 1 (floordiv), 2 (mod) or 3 (splat)" if has_splat
             else "0 (identity), 1 (floordiv) or 2 (mod)")
    widened = "floordiv/mod/splat" if has_splat else "floordiv/mod"
    tallies, widths = {}, {}
    for k, (d, code, width) in enumerate(zip(src, op, arg)):
        if d < 0 or d >= rank:
            return f"phys_src[{k}] must be in [0, {rank}), got {d}"
        if code < 0 or code > (SPLAT if has_splat else MOD):
            return f"phys_op[{k}] must be {codes}, got {code}"
        if code and width < 1:
            return (f"phys_arg[{k}] must be > 0 for a {widened} dim, "
                    f"got {width}")
        tallies.setdefault(d, [0, 0, 0, 0])[code] += 1
        widths[d, code] = width

    for d, tally in sorted(tallies.items()):
        if sum(tally) == 1 or tally in ([0, 1, 1, 0], [1, 0, 0, 1]):
            continue
        return (f"logical dim {d} appears in {sum(tally)} physical dims; a "
                "repeated logical dim is only valid as a stick split (exactly "
                "one floordiv entry and one mod entry)"
                + (" or a splat re-stick (exactly one identity entry and one "
                   "splat entry)" if has_splat else "")
                + f", got {tally[0]} identity, {tally[1]} floordiv, "
                f"{tally[2]} mod"
                + (f", {tally[3]} splat" if has_splat else ""))
    if not has_splat:
        return None

    sticks = [k for k, code in enumerate(op) if code >= MOD]
    if len(sticks) > 1:
        return ("a layout has at most one stick dim (a mod or splat entry), "
                f"got {len(sticks)}")
    if sticks and sticks[0] + 1 != len(op):
        return ("the stick dim must be the last physical dim, got it at phys "
                f"dim {sticks[0]} of {len(op)}")
    for d, tally in sorted(tallies.items()):
        if tally == [0, 1, 1, 0] and widths[d, FLOORDIV] != widths[d, MOD]:
            return (f"logical dim {d} is split with floordiv "
                    f"{widths[d, FLOORDIV]} but mod {widths[d, MOD]}; the two "
                    "must be the same stick width")
    return None


def three_op(src, op, arg, rank):
    return structural(src, op, arg, rank, has_splat=False)


def addressable(src, op, arg, rank):
    if complaint := structural(src, op, arg, rank):
        return complaint
    for d in range(rank):
        codes = {code for source, code in zip(src, op) if source == d}
        if not codes:
            return (f"logical dim {d} is named by no phys_src entry, so its "
                    "extent would be dropped from the physical layout")
        if codes == {FLOORDIV}:
            return (f"logical dim {d} has a floordiv physical dim without the "
                    "matching mod half")
        if codes == {MOD}:
            return (f"logical dim {d} has a mod physical dim without the "
                    "matching floordiv half")
        if codes == {SPLAT}:
            return (f"logical dim {d} is splat but has no identity physical "
                    "dim; a splat replicates a dim that is also carried whole")
    return None
