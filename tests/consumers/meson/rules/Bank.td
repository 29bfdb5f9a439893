include "Stickler.td"
include "Limits.td"

def Placement : Schema<["banks: list[int]"]>;

def BankExists : Rule {
  let forEach = "bank in banks";
  let require = "0 <= bank < bank_count";
  let message = "there is no bank {bank} among {bank_count}";
}

def NoConflict : Rule {
  let require = "distinct(banks)";
  let message = "two operands share a bank: {banks}";
}

def Valid : RuleSet<Placement, [BankExists, NoConflict]>;

def : OpVerifier<Valid, "::bank::PlaceOp"> {
  let bindings = [BindCopy<"banks", "getBanks()">];
}
