// RUN: %mistakes

include "Stickler.td"

def Data : Schema<[]>;
def Rules : RuleSet<Data, []>;
def Clamp : Define<"clamp(n: int, width: int)", "1 + min(n, width)">;
// CHECK: [[@LINE-1]]:54: error: 'clamp' has an affine form, so this must be made of + - * // % and ceildiv
def Twice : Define<"twice(n: int)", "2 * n">;

def : Checker<Rules, "check"> {
  let exports = [ExportFormula<Clamp, "clamp", ["widht"]>,
  // CHECK: [[@LINE-1]]:50: error: 'clamp' has no int parameter 'widht'; did you mean 'width'?
                 ExportFormula<Twice, "twice", ["n"]>];
  // CHECK: [[@LINE-1]]:40: error: a formula needs an int parameter that is not constant
}
