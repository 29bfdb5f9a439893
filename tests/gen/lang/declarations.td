// RUN: %mistakes

include "Stickler.td"

def Data : Schema<["count: int", "count: bool", "size", "xs: list[itn]",
// CHECK: [[@LINE-1]]:35: error: 'count' is declared twice
// CHECK: [[@LINE-2]]:54: error: expected ':' and a type
// CHECK: [[@LINE-3]]:67: error: unknown type 'itn'; did you mean 'int'?
                   "color: Color", "class: int"]>;
                   // CHECK: [[@LINE-1]]:28: error: a field holds unchecked codes; make it an int, and require it to be 'in Color'
                   // CHECK: [[@LINE-2]]:37: error: 'class' is a Python keyword and cannot be a name

def Color : Enum;
def : Formula<"weight(color: Color) -> int">;
def : Formula<"shade(n: int) -> int">;
// CHECK: [[@LINE-1]]:16: error: a formula needs a result type and exactly one parameter whose type is an enum
def Red : Case<Color, 0, "red"> { string weight = "True"; }
// CHECK: [[@LINE-1]]:52: error: expected int, got bool
def Green : Case<Color, 0, "green"> { string weight = "1"; }
// CHECK: [[@LINE-1]]:5: error: code 0 already belongs to 'Red'
def Blue : Case<Color, 2, "red">;
// CHECK: [[@LINE-1]]:5: error: 'Blue' does not set 'weight'
// CHECK: [[@LINE-2]]:28: error: 'Red' is already spelled this way
def Nothing : Enum;
// CHECK: [[@LINE-1]]:5: error: enum 'Nothing' has no cases

def : Define<"even(n: int)", "n == 0 or odd(n - 1)">;
def : Define<"odd(n: int)", "even(n - 1)">;
// CHECK: [[@LINE-1]]:30: error: 'even' is recursive: even -> odd -> even
def : Define<"odd(m: int)", "m % 2 == 1">;
// CHECK: [[@LINE-1]]:15: error: 'odd' is declared twice
def : Define<"both(a: int, a: int)", "a">;
// CHECK: [[@LINE-1]]:28: error: 'a' is declared twice
def : Define<"never_used()", "cuont + 1">;
// CHECK: [[@LINE-1]]:31: error: unknown name 'cuont'; did you mean 'count'?
def : Define<"untyped(n)", "n">;
// CHECK: [[@LINE-1]]:24: error: expected ':' and a type, got ')'

// What depends on a mistake above adds none.
def Quiet : Rule {
  let require = "even(size) and untyped(xs[0]) == weight(Green)";
  let message = "{color} {shade(1)}";
}
def Rules : RuleSet<Data, [Quiet]>;
