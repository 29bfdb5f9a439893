// RUN: %mistakes

include "Stickler.td"

def Data : Schema<["rank: int", "shape: list[int]", "type: opaque"]>;
def Rules : RuleSet<Data, []>;
def Color : Enum;
def Red : Case<Color, 0, "red">;
def IsRed : Define<"is_red(color: Color)", "color == Red and rank > 0">;

def Unbound : OpVerifier<Rules, "a::Op"> {
// CHECK: [[@LINE-1]]:5: error: field 'shape' is not bound; add Bind<"shape", "..."> to 'bindings'
  let bindings = [Bind<"rank", "getRank()">, Bind<"rank", "0">,
  // CHECK: [[@LINE-1]]:52: error: field 'rank' is bound twice
                  Bind<"shpae", "getShape()">, Bind<"type", "">];
                  // CHECK: [[@LINE-1]]:25: error: 'Data' has no field 'shpae'; did you mean 'shape'?
                  // CHECK: [[@LINE-2]]:62: error: expected a C++ expression
}

def Untyped : Checker<Rules, "a::class::check"> {
// CHECK: [[@LINE-1]]:5: error: opaque field 'type' has no C++ type
// CHECK: [[@LINE-2]]:34: error: 'class' cannot be a name in C++
  let parameters = [Parameter<"rank", "size_t">];
  // CHECK: [[@LINE-1]]:40: error: expected a type that fits in an int: int64_t, int, unsigned,
}

def : Checker<Rules, "b::check"> {
  let parameters = [Parameter<"type", "mlir::Type">];
  let exports = [Export<IsRed, "check", ["shape"]>];
  // CHECK: [[@LINE-1]]:33: error: 'check' is generated twice
  // CHECK: [[@LINE-2]]:33: error: 'is_red' has the enum 'Color' in its signature; add it to 'enums'
  // CHECK: [[@LINE-3]]:33: error: 'is_red' reads the field 'rank'; list it in this Export
}

def : Checker<Rules, "c::check"> {
  let parameters = [Parameter<"type", "mlir::Type">];
  let vendorTo = "a.inc";
  let vendorDeclsTo = "a.inc";
  // CHECK: [[@LINE-1]]:24: error: this file would hold both checker definitions and checker declarations
  let vendorFormulasTo = "../b.inc";
  // CHECK: [[@LINE-1]]:27: error: expected a path below the root
}

def : PythonChecker<Rules, "lambda"> {
// CHECK: [[@LINE-1]]:29: error: 'lambda' cannot name a Python checker
  let vendorTo = "/etc/rules.py";
  // CHECK: [[@LINE-1]]:19: error: expected a path below the root
}

def Lossy : TypeVerifier<Rules, "a::Type"> {
// CHECK: [[@LINE-1]]:5: error: field 'type' is not bound
  let parameters = [Parameter<"rank", "uint64_t">,
  // CHECK: [[@LINE-1]]:40: error: expected a type that fits in an int
                    Parameter<"shape", "std::vector<int>">,
  // CHECK: [[@LINE-1]]:41: error: this type cannot give the list[int] field 'shape' its value; bind the field
                    Parameter<"rank", "int">];
  // CHECK: [[@LINE-1]]:32: error: 'rank' is declared twice
}

def : PythonChecker<Rules, "below"> { let vendorTo = "a.inc/b.py"; }
// CHECK: [[@LINE-1]]:55: error: 'a.inc' would be both a file and a folder
def : PythonChecker<Rules, "over"> { let vendorTo = "Rules.td"; }
// CHECK: [[@LINE-1]]:54: error: this would overwrite a rule file

def : OpVerifier<Rules, "::mlir::mine::llvm::Op"> {
// CHECK: [[@LINE-1]]:40: error: this would hide the namespace '::llvm', which generated code uses
  let bindings = [Bind<"rank", "0">, Bind<"shape", "{}">, Bind<"type", "0">];
}

def : Checker<Rules, "viewed"> {
  let parameters = [Parameter<"type", "mlir::Type">];
  let view = "verify";
  // CHECK: [[@LINE-1]]:15: error: the view has a method of this name
}

class Typed<string name> : Checker<Rules, name> {
  let parameters = [Parameter<"type", "mlir::Type">];
}
def : Typed<"outer::first">;
def : Typed<"outer::first::check">;
// CHECK: [[@LINE-1]]:21: error: 'first' is also the name of a function or a type
def : Typed<"outer::second::check">;
def : Typed<"outer::second">;
// CHECK: [[@LINE-1]]:21: error: 'second' is also the name of a namespace
def : Typed<"::main">;
// CHECK: [[@LINE-1]]:16: error: 'main' cannot be a global function's name
def : Typed<"outer::main">;
def : Typed<"outer::symbolizeColor::check">;
def Colored : Typed<"outer::third"> { let enums = [Color]; }
// CHECK: [[@LINE-1]]:5: error: 'symbolizeColor' is also the name of a namespace
