//===- Common.td - What the parts of Iree.td share ---------*- tablegen -*-===//

#ifndef IREE_COMMON_TD
#define IREE_COMMON_TD

include "Stickler.td"

def : Define<"int_max", "9223372036854775807">;

def : Define<"dynamic_count(sizes: list[size])",
             "count(is_dynamic(n) for n in sizes)">;

class IreeChecker<RuleSet rules, string function>
    : Checker<rules, "::mlir::iree::rules::" # function>;

class IreeAttr<RuleSet rules, string attribute>
    : AttrVerifier<rules, "::mlir::iree::" # attribute>;

#endif // IREE_COMMON_TD
