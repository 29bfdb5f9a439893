// RUN: %mistakes

include "Stickler.td"

def Data : Schema<[]>;
def Rules : RuleSet<Data, []>;
def Divides : Define<"divides(n: int, w: int)", "w != 0 and n % w == 0">;
// CHECK: [[@LINE-1]]:61: error: 'divides' is a condition in arith form, so it must compare ints made of + - and *
def Flagged : Define<"flagged(n: int, on: bool)", "n > 0 or on">;
// CHECK: [[@LINE-1]]:61: error: 'flagged' is a condition
def Agree : Define<"agree(n: int)", "(n > 0) == (n > 9)">;
// CHECK: [[@LINE-1]]:39: error: 'agree' is a condition

def : Checker<Rules, "check"> {
  let exports = [ExportFormula<Divides, "divides">,
                 ExportFormula<Flagged, "flagged">,
                 ExportFormula<Agree, "agree">];
}
