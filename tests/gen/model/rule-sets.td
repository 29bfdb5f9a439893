// RUN: %mistakes

include "Stickler.td"

def Data : Schema<["xs: list[int]"]>;
class R<string loops = ""> : Rule {
  let forEach = loops;
  let require = "len(xs) > 0";
  let message = "no";
}

def Fine : R<"x in xs">;
def Other : R<"y in xs">;
// CHECK: [[@LINE-1]]:16: error: 'Other' runs together with 'Fine', so it needs the same forEach
def Forgotten : R;
// CHECK: [[@LINE-1]]:5: error: rule 'Forgotten' is in no rule set
def Silent : Rule { let require = "True"; }
// CHECK: [[@LINE-1]]:5: error: 'Silent' does not set 'message'
def BadLoop : R<"x of xs">;
// CHECK: [[@LINE-1]]:20: error: expected 'in', got 'of'

def Rules : RuleSet<Data, [Together<[Fine, Other]>, Silent, BadLoop,
                           R<"z in xs">, Together<[]>]>;
                           // CHECK: [[@LINE-1]]:28: error: this rule needs a name; give it a 'def' of its own
                           // CHECK: [[@LINE-2]]:42: error: this group has no rules
def More : Extend<Rules, [Fine]>;
// CHECK: [[@LINE-1]]:5: error: rule 'Fine' is in this set twice
