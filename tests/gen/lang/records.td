// RUN: %mistakes

include "Stickler.td"

def Pad : RecordType<["interval: int", "amount: int"]>;
def Twice : RecordType<["a: int", "a: bool"]>;
// CHECK: [[@LINE-1]]:36: error: 'a' is declared twice
def Hollow : RecordType<[]>;
// CHECK: [[@LINE-1]]:5: error: a record type needs a member
def Loop : RecordType<["next: Loop | None"]>;
// CHECK: [[@LINE-1]]:31: error: unknown type 'Loop'
def Hidden : RecordType<["type: opaque"]>;
// CHECK: [[@LINE-1]]:33: error: only a field can be opaque

def Unit : Enum { let columns = ["width: int"]; }
def Bit : Case<Unit, 0, "bit"> { int width = 1; }
def Byte : Case<Unit, 1, "byte"> { string width = "8"; }
// CHECK: [[@LINE-1]]:5: error: 'Byte' needs a field 'width' with a value of the column's type, int

def Data : Schema<["p: Pad", "mask: int | None", "xs: list[int] | None",
                   "n: int", "type: opaque | None"]>;

class R<string condition, string text = "no"> : Rule {
  let require = condition;
  let message = text;
}
def R0 : R<"p.amuont > 0">;
// CHECK: [[@LINE-1]]:15: error: Pad has no member 'amuont'; did you mean 'amount'?
def R1 : R<"p == Pad(8)">;
// CHECK: [[@LINE-1]]:18: error: Pad needs a value for 'amount'
def R2 : R<"p == Pad(8, 2, 1)">;
// CHECK: [[@LINE-1]]:18: error: 'Pad' takes 2 arguments, got 3
def R3 : R<"p == Pad(8, interval=2)">;
// CHECK: [[@LINE-1]]:25: error: 'interval' is given twice
def R4 : R<"p == Pad(amount=2, 8)">;
// CHECK: [[@LINE-1]]:32: error: a value without a name cannot follow one with a name
def R5 : R<"p < Pad(8, 2)">;
// CHECK: [[@LINE-1]]:13: error: expected int, got Pad
// CHECK: [[@LINE-2]]:17: error: expected int, got Pad
def R6 : R<"Bit.height > 0">;
// CHECK: [[@LINE-1]]:17: error: Unit has no column 'height'
def R7 : R<"mask > 0">;
// CHECK: [[@LINE-1]]:13: error: 'mask' may be None; test 'mask is not None' in 'when', or to the left of 'and'
def R8 : R<"mask is not None or mask > 0">;
// CHECK: [[@LINE-1]]:33: error: 'mask' may be None; test 'mask is not None' in 'when', or to the left of 'and'
def R9 : R<"mask is None and mask > 0">;
// CHECK: [[@LINE-1]]:30: error: 'mask' may be None; test 'mask is not None' in 'when', or to the left of 'and'
def R10 : R<"len(xs) > 0">;
// CHECK: [[@LINE-1]]:18: error: 'xs' may be None; test 'xs is not None' in 'when', or to the left of 'and'
def R11 : R<"n is None">;
// CHECK: [[@LINE-1]]:14: error: 'n' is never None; its type is int
def R12 : R<"mask == None">;
// CHECK: [[@LINE-1]]:19: error: write 'is None' or 'is not None'
def R13 : R<"mask is not None", "{mask + 1}">;
// CHECK: [[@LINE-1]]:35: error: 'mask' may be None; test 'mask is not None' in 'when', or to the left of 'and'
def R14 : R<"n > 0", "{type}">;
// CHECK: [[@LINE-1]]:24: error: 'type' may be None; test 'type is not None' in 'when', or to the left of 'and'
def R15 : R<"n << -1 > 0">;
// CHECK: [[@LINE-1]]:14: error: 'n << -1' shifts by a negative count
def R16 : R<"n & 1">;
// CHECK: [[@LINE-1]]:14: error: expected bool, got int; compare it with something
let where = ["low = high - 1", "high = n", "high = 2", "n + 1"] in
// CHECK: [[@LINE-1]]:21: error: unknown name 'high'
// CHECK: [[@LINE-2]]:45: error: 'high' is declared twice
// CHECK: [[@LINE-3]]:59: error: expected '=' and a value, got '+'
def R17 : R<"low < high">;
let warns = true in def Warning : R<"n > 0">;
// CHECK: [[@LINE-1]]:25: error: 'Warning' only warns, so it cannot run together with other rules

def Rules : RuleSet<Data, [R0, R1, R2, R3, R4, R5, R6, R7, R8, R9, R10, R11,
                           R12, R13, R14, R15, R16, R17]>;

def Small : Schema<["n: int"]>;
def Positive : R<"n > 0">;
def Mild : RuleSet<Small, [Warning, Positive]>;
def Mixed : RuleSet<Small, [Together<[Warning, Positive]>]>;
def : AttrVerifier<Mild, "Attr"> { let bindings = [Bind<"n", "n">]; }
// CHECK: [[@LINE-1]]:1: error: the verifier of an attribute or a type cannot warn, but 'Warning' does
def : OpVerifier<Mild, "Op"> {
  let bindings = [Bind<"n", "n">];
  let reporter = "emitRemark";
// CHECK: [[@LINE-1]]:19: error: expected 'emitOpError' or 'emitError'
}
