//===- Common.td - What the parts of Iree.td share ---------*- tablegen -*-===//

#ifndef IREE_COMMON_TD
#define IREE_COMMON_TD

include "Stickler.td"

def : Define<"int_max", "9223372036854775807">;

def : Define<"dynamic_count(sizes: list[size])",
             "count(is_dynamic(n) for n in sizes)">;

class IreeChecker<RuleSet rules, string function>
    : Checker<rules, "::mlir::iree::rules::" # function>;

// Its result may overflow, and its callers report that.
class OverflowingExport<Function exported, string name,
                        list<string> fieldList = []>
    : Export<exported, name, fieldList> {
  let mayFail = true;
}

class IreeAttr<RuleSet rules, string attribute>
    : AttrVerifier<rules, "::mlir::iree::" # attribute>;

#endif // IREE_COMMON_TD
