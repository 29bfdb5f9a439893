// RUN: %mistakes

include "Stickler.td"

def Data : Schema<["n: int", "xs: list[int]", "ok: bool", "type: opaque"]>;
class R<string condition> : Rule {
  let require = condition;
  let message = "no";
}

def Color : Enum;
def Red : Case<Color, 0, "red">;
def : Define<"twice(x: int)", "2 * x">;
def : Define<"limit", "8">;
def : Define<"is_red(color: Color)", "color == Red">;

def R0 : R<"sx == xs or limt > Rde">;
// CHECK: [[@LINE-1]]:13: error: unknown name 'sx'
// CHECK: [[@LINE-2]]:25: error: unknown name 'limt'; did you mean 'limit'?
// CHECK: [[@LINE-3]]:32: error: unknown name 'Rde'; did you mean 'Red'?
def R1 : R<"ok == true">;
// CHECK: [[@LINE-1]]:19: error: unknown name 'true'; did you mean 'True'?
def R2 : R<"lne(xs) > 0">;
// CHECK: [[@LINE-1]]:13: error: unknown function 'lne'; did you mean 'len'?
def R3 : R<"n">;
// CHECK: [[@LINE-1]]:13: error: expected bool, got int; compare it with something
def R4 : R<"xs < ok">;
// CHECK: [[@LINE-1]]:13: error: expected int, got list[int]
// CHECK: [[@LINE-2]]:18: error: expected int, got bool
def R5 : R<"xs == n">;
// CHECK: [[@LINE-1]]:13: error: cannot compare list[int] with int
def R6 : R<"n[0] > 0">;
// CHECK: [[@LINE-1]]:13: error: expected a list, got int
def R7 : R<"[n, ok] == xs">;
// CHECK: [[@LINE-1]]:17: error: expected int, got bool
def R8 : R<"type == type">;
// CHECK: [[@LINE-1]]:13: error: cannot compare opaque with opaque
def R9 : R<"len([type]) > 0">;
// CHECK: [[@LINE-1]]:18: error: an opaque value can only be printed
def R10 : R<"is_red(n)">;
// CHECK: [[@LINE-1]]:21: error: expected Color, got int; convert it with 'Color(...)'
def R11 : R<"twice(n, n) > len()">;
// CHECK: [[@LINE-1]]:14: error: 'twice' takes 1 argument, got 2
// CHECK: [[@LINE-2]]:28: error: 'len' takes 1 argument, got 0
def R12 : R<"twice > limit()">;
// CHECK: [[@LINE-1]]:14: error: 'twice' is a function; call it
// CHECK: [[@LINE-2]]:22: error: 'limit' is a value; drop the '(...)'
def R13 : R<"n(1) > 0">;
// CHECK: [[@LINE-1]]:14: error: 'n' is not a function
def R14 : R<"n == Color">;
// CHECK: [[@LINE-1]]:19: error: 'Color' is an enum, not a value
def R15 : R<"sum(x > 0 for x in xs) > 0">;
// CHECK: [[@LINE-1]]:14: error: cannot add bools; write 'count' for 'sum'
def R16 : R<"all(a > b for a, b in xs)">;
// CHECK: [[@LINE-1]]:28: error: cannot unpack int
def R17 : R<"all(ok for a in zip(xs, xs))">;
// CHECK: [[@LINE-1]]:25: error: expected 2 loop variables for this 'zip'
def R18 : R<"all(ok for a, a in zip(xs, xs))">;
// CHECK: [[@LINE-1]]:28: error: 'a' is already a variable of this loop
def R19 : R<"all(x > 0 for x in n)">;
// CHECK: [[@LINE-1]]:33: error: expected a list, got int
def R20 : R<"all(ok for x in range(0, 9, n))">;
// CHECK: [[@LINE-1]]:42: error: the step of a range must be a number other than 0
def R21 : R<"xs == range(n)">;
// CHECK: [[@LINE-1]]:20: error: 'range(...)' can only be iterated
def R22 : R<"xs == (1, 2)">;
// CHECK: [[@LINE-1]]:20: error: a tuple can only follow 'in'
def R23 : R<"len([]) == 0">;
// CHECK: [[@LINE-1]]:18: error: cannot tell what this empty list would hold
def R24 : R<"n % 0 == 0">;
// CHECK: [[@LINE-1]]:14: error: 'n % 0' divides by zero
def R25 : R<"n < 9223372036854775807 + 1">;
// CHECK: [[@LINE-1]]:18: error: '9223372036854775807 + 1' overflows
def NoGuess : R<"hash(n) > 0">;
// CHECK: [[@LINE-1]]:18: error: unknown function 'hash'{{$}}

def Rules : RuleSet<Data, !instances<Rule>()>;
