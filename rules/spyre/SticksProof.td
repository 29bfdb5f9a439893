//===- SticksProof.td - The device takes what is picked ----*- tablegen -*-===//
//
// For `stickler prove`: a property for each rule of Device and Physicalizable,
// made from the rule's own text.
//
//===----------------------------------------------------------------------===//

include "spyre/Spyre.td"

def PickedLayout : Schema<["dims: list[int]", "element_bits: int"] #
                          SpyreLayout.fields> {
  let doc = "The dims of an operand in the order of their roles, and a layout.";
}

def DimsAreOrdered : Rule {
  let require = "len(dims) == logical_rank > 0 and is_permutation(dims)";
  let message = "dims must order the tensor's dims";
}

def LayoutIsPicked : Rule {
  let require = [{
    phys_src == packed_src(picked_order(dims), picked_dims(dims)) and
    phys_op == packed_op(picked_order(dims), picked_dims(dims)) and
    phys_arg == packed_arg(picked_order(dims), picked_dims(dims),
                           picked_widths())
  }];
  let message = "the resolver picks another layout";
}

def Picked : RuleSet<PickedLayout,
                     [DimsAreOrdered, ElementsFillStick, LayoutIsPicked]> {
  let doc = "The layouts that the Spyre resolver picks.";
}

class Passes<Rule rule> : Property<Picked> {
  defvar holds = !if(!empty(rule.when), rule.require,
                     "not (" # rule.when # ") or (" # rule.require # ")");
  let where   = rule.where;
  let require = !if(!empty(rule.forEach), holds,
                    "all((" # holds # ") for " # rule.forEach # ")");
  let message = "the picked layout breaks " # !cast<string>(rule);
}

foreach step = Structural.steps # Addressable.steps # Physicalizable.steps #
               Device.steps in {
  if !isa<Together>(step) then
    foreach rule = !cast<Together>(step).rules in
      def Picked # !cast<string>(rule) : Passes<rule>;
  else
    def Picked # !cast<string>(step) : Passes<!cast<Rule>(step)>;
}
