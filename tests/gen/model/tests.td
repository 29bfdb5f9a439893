// RUN: %mistakes

include "Stickler.td"

def Data : Schema<["count: int"]>;
class Positive : Rule { let require = "count > 0"; let message = "no"; }
def Error : Positive;
def Other : Positive;
let warns = true in def Warning : Positive;
def Rules : RuleSet<Data, [Warning, Error]>;
def Others : RuleSet<Data, [Other]>;

def : Accepts<Rules, "cuont=1">;
// CHECK: [[@LINE-1]]:23: error: 'Data' has no field 'cuont'; did you mean 'count'?
def : Accepts<Rules, "count=one">;
// CHECK: [[@LINE-1]]:29: error: count: expected a 64-bit int, got 'one'
def : Accepts<Rules, "">;
// CHECK: [[@LINE-1]]:23: error: 'Data' needs a value for 'count'; add count=...
def : Rejects<Rules, Other, "count=1">;
// CHECK: [[@LINE-1]]:1: error: 'Rules' has no rule 'Other'
def : Rejects<Rules, Warning, "count=1">;
// CHECK: [[@LINE-1]]:1: error: 'Warning' only warns; write Warns
def : Warns<Rules, Error, "count=1">;
// CHECK: [[@LINE-1]]:1: error: 'Error' rejects; write Rejects
