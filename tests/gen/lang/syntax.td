// RUN: %mistakes

include "Stickler.td"

def Data : Schema<["n: int", "xs: list[int]", "ok: bool", "type: opaque"]>;
class R<string condition> : Rule {
  let require = condition;
  let message = "no";
}

def R0 : R<"n >">;
// CHECK: [[@LINE-1]]:16: error: expected an expression
def R1 : R<"(n > 0">;
// CHECK: [[@LINE-1]]:19: error: expected ')'
def R2 : R<"n > 0 n">;
// CHECK: [[@LINE-1]]:19: error: expected an operator or the end of the string, got 'n'
def R3 : R<"n = 0">;
// CHECK: [[@LINE-1]]:15: error: write '==' to compare
def R4 : R<"ok && ok">;
// CHECK: [[@LINE-1]]:16: error: write 'and' for '&&'
def R5 : R<"!ok">;
// CHECK: [[@LINE-1]]:13: error: write 'not' for '!'
def R6 : R<"n / 2 > 0">;
// CHECK: [[@LINE-1]]:15: error: '/' is not integer division; write '//' or 'ceildiv(a, b)'
def R7 : R<"n ≥ 0">;
// CHECK: [[@LINE-1]]:15: error: unexpected character '≥'
def R8 : R<"n > 010">;
// CHECK: [[@LINE-1]]:17: error: '010' is not a decimal or hexadecimal number
def R9 : R<"n < 9223372036854775808">;
// CHECK: [[@LINE-1]]:17: error: this number does not fit in a 64-bit int
def R10 : R<"xs.size() > 0">;
// CHECK: [[@LINE-1]]:17: error: the only methods are 'bit_length()',
def R11 : R<"xs[::2] == xs">;
// CHECK: [[@LINE-1]]:18: error: a slice cannot have a step
def R12 : R<"ok if ok">;
// CHECK: [[@LINE-1]]:22: error: expected 'else'
def R13 : R<"all(ok for in in xs)">;
// CHECK: [[@LINE-1]]:25: error: 'in' is a Python keyword and cannot be a loop variable
def R14 : R<"'open == 1">;
// CHECK: [[@LINE-1]]:14: error: this string is never closed
def R15 : R<"">;
// CHECK: [[@LINE-1]]:14: error: expected an expression
def Float : R<"n > 1.5">;
// CHECK: [[@LINE-1]]:21: error: the rule language has no floats
def Loop : R<"ok"> { let forEach = "for x in xs"; }
// CHECK: [[@LINE-1]]:37: error: leave out the first 'for'

def Rules : RuleSet<Data, !instances<Rule>()>;
