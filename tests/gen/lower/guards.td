// A guard is written only where earlier rules leave a doubt, and the shipped
// rules leave none.

// RUN: %tblgen "%s" --gen-checker-defs \
// RUN:   | FileCheck "%s" --implicit-check-not="cannot evaluate"
// RUN: not grep -l "cannot evaluate" %rules/generated/SpyreOpVerifier.cpp.inc \
// RUN:   %rules/generated/ThreeOpOpVerifier.cpp.inc

include "Stickler.td"

def Data : Schema<["dims: list[int]", "shape: list[int]", "tile: int"]>;

def Divides : Rule {
  let forEach = "d in dims";
  let require = "shape[d] % tile == 0";
  let message = "no";
}

def InRange : Rule {
  let forEach = "k in range(len(dims))";
  let require = "0 <= dims[k] < len(shape)";
  let message = "no";
}

def PositiveTile : Rule {
  let require = "tile > 0";
  let message = "no";
}

def Alone : RuleSet<Data, [Divides]>;
def : Checker<Alone, "alone">;
// CHECK-LABEL: alone(
// CHECK: cannot evaluate rule Divides: 'shape[d]' is out of range
// CHECK: if (tile == 0)
// CHECK: cannot evaluate rule Divides: 'shape[d] % tile' divides by

def Prepared : RuleSet<Data, [InRange, PositiveTile, Divides]>;
def : Checker<Prepared, "prepared">;
// CHECK-LABEL: prepared(
// CHECK: if (shape[d] % tile != 0)
