// RUN: %mistakes --strict-whitespace

include "Stickler.td"

def Data : Schema<["n: int"]>;
defvar shared = "n > in_a_defvar";
// CHECK: [[@LINE-1]]:22: error: unknown name 'in_a_defvar'

class Base : Rule {
  let require = "n > in_a_class";
  // CHECK: [[@LINE-1]]:22: error: unknown name 'in_a_class'
  let message = "no";
}
def First : Base;
def Second : Base;
def FromDefvar : Base { let require = shared; }

def Joined : Rule {
  let require = [{
    n > 0 and  # "a comment"
    in_a_block
  }];
  // CHECK: [[@LINE-2]]:5: error: unknown name 'in_a_block'
  let message = "\"escapes\"\t\\ and größe " // "a comment"
                /* ; */ "come first: {in_a_later_literal}";
                // CHECK: [[@LINE-1]]:39: error: unknown name 'in_a_later_literal'
}

def Wide : Base {
  let message = "größe → {after_wide_text}";
  // CHECK: [[@LINE-1]]:31: error: unknown name 'after_wide_text'
  // CHECK: {{^ {26}\^$}}
}

let when = "in_an_outer_let" in
// CHECK: [[@LINE-1]]:13: error: unknown name 'in_an_outer_let'
def Outer : Base;

def Computed : Base {
  let require = "n > " # "in_a_" # "computed_string";
  // CHECK: [[@LINE-1]]:7: error: unknown name 'in_a_computed_string'
  // CHECK: note: the 'require' here is computed, as
  // CHECK-NEXT: {{^}}  n > in_a_computed_string
}

def Rules : RuleSet<Data, !instances<Rule>()>;
