// RUN: %mistakes

include "Stickler.td"

def Data : Schema<["n: int", "xs: list[int]"]>;
class R<string text> : Rule {
  let require = "n > 0";
  let message = text;
}

def R0 : R<"got {n">;
// CHECK: [[@LINE-1]]:17: error: this placeholder is never closed
def R1 : R<"got n}">;
// CHECK: [[@LINE-1]]:18: error: this '}' closes nothing
def R2 : R<"got {}">;
// CHECK: [[@LINE-1]]:17: error: this placeholder is empty
def R3 : R<"got {n:>8} and {sx}">;
// CHECK: [[@LINE-1]]:19: error: a placeholder cannot have a format or a conversion
// CHECK: [[@LINE-2]]:29: error: unknown name 'sx'
def R4 : R<"got {n +} and {xs[xs]}">;
// CHECK: [[@LINE-1]]:21: error: expected an expression, got '}'
// CHECK: [[@LINE-2]]:31: error: expected int, got list[int]
def R5 : R<"got {n.join(xs)}">;
// CHECK: [[@LINE-1]]:18: error: the separator of 'join' must be a string literal
def R6 : R<"got {[1, 2][2]}">;
// CHECK: [[@LINE-1]]:18: error: cannot evaluate this placeholder: '[1, 2][2]' is out of range
def R7 : R<"">;
// CHECK: [[@LINE-1]]:13: error: a message cannot be empty

def Rules : RuleSet<Data, !instances<Rule>()>;
