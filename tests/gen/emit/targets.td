// RUN: %tblgen "%s" --gen-checker-decls | FileCheck "%s" --check-prefixes=A,B
// RUN: %tblgen "%s" --gen-checker-decls --target=First \
// RUN:   | FileCheck "%s" --check-prefix=A --implicit-check-not=namespace{{.}}b
// RUN: %tblgen "%s" --gen-checker-decls --target=::b::check \
// RUN:   | FileCheck "%s" --check-prefix=B --implicit-check-not=namespace{{.}}a
// A: namespace a {
// A: mlir::LogicalResult check(
// B: namespace b {
// B: mlir::LogicalResult check(

// RUN: %tblgen "%s" --gen-docs --target=First \
// RUN:   | FileCheck "%s" --check-prefix=DOCS --implicit-check-not=Strict
// DOCS: ## Rule set Loose
// DOCS: ### Positive
// DOCS: Zero is nothing.
// DOCS: assert n > 0
// DOCS: got {n}

// RUN: not %tblgen "%s" --gen-checker-defs --target=Third 2>&1 \
// RUN:   | FileCheck "%s" --check-prefix=UNKNOWN
// UNKNOWN: has no Checker named 'Third'; it has First, b::check
// RUN: not %tblgen "%s" --gen-checker-defs --target=check 2>&1 \
// RUN:   | FileCheck "%s" --check-prefix=AMBIGUOUS
// AMBIGUOUS: more than one Checker is named 'check'
// RUN: not %tblgen "%s" --gen-op-verifier 2>&1 | FileCheck "%s" --check-prefix=NONE
// NONE: has no OpVerifier{{$}}
// RUN: not %tblgen "%s" 2>&1 | FileCheck "%s" --check-prefix=ACTION
// RUN: not %tblgen "%s" --gen-docs --gen-checker-defs 2>&1 \
// RUN:   | FileCheck "%s" --check-prefix=ACTION
// ACTION: error: give one action

include "Stickler.td"

def Data : Schema<["n: int"]>;
def Positive : Rule {
  let why     = "Zero is nothing.";
  let require = "n > 0";
  let message = "got {n}";
}
def Loose  : RuleSet<Data, [Positive]>;
def Strict : Extend<Loose, []>;

def First : Checker<Loose, "a::check">;
def : Checker<Strict, "b::check">;
