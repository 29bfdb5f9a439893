//===- Roles.td - What the passes assume of an op ----------*- tablegen -*-===//
//
// A part of Layout.td. The passes know roles, and no op. A layout whose ops have
// roles is reached through whole tiles, and computed on in place. An op without
// a role may have any formulas, and is addressed one element at a time.
//
//===----------------------------------------------------------------------===//

#ifndef SPYRE_ROLES_TD
#define SPYRE_ROLES_TD

include "Stickler.td"

def CoordRole : Enum {
  let doc = "What a physical dim holds of its logical dim.";
}

def WholeRole : Case<CoordRole, 0, "whole dim">;
def StickRole : Case<CoordRole, 1, "stick">;
def LaneRole  : Case<CoordRole, 2, "lane">;
def CopyRole  : Case<CoordRole, 3, "copy">;

// What an op's formula must give for the argument x, in each role.
class RoleLaw<string formula, string x, string whole, string stick, string lane,
              string copy, string domain = x # " >= 0">
    : Law<["op: CoordOp", x # ": int", "w: int"]> {
  let when    = "op.role is not None and (w > 0 or op == Identity) and " # domain;
  let where   = ["given = " # formula # "(" # x # ", op, w)",
                 "wanted = " # whole # " if op.role == WholeRole else " #
                 stick # " if op.role == StickRole else " #
                 lane # " if op.role == LaneRole else " # copy];
  let require = "given == wanted";
  let message = "the " # formula # " of a {op.role} must be {wanted}, not "
                "{given}; an op with other formulas can have no role";
}

//                                           whole stick            lane     copy
let why = "A dim becomes sticks and lanes by a pad and a reshape." in
def ExtentFitsRole : RoleLaw<"extent", "n", "n",  "ceildiv(n, w)", "w",     "w">;

let why = "A block that starts a stick is one box of physical indices." in
def IndexFitsRole  : RoleLaw<"index",  "i", "i",  "i // w",        "i % w", "0">;

let why = "Dead lanes are the last ones of the last stick." in
def OffsetFitsRole : RoleLaw<"offset", "p", "p",  "p * w",         "p",     "0">;

let why = "Strides tell whether packing moves any element." in
def StrideFitsRole : RoleLaw<"stride", "s", "s",  "s * w",         "s",     "0",
                             /*domain=*/"not is_dynamic(s)">;

#endif // SPYRE_ROLES_TD
