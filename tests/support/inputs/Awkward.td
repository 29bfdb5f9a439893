// Names and text that could break generated C++ or Markdown.

include "Stickler.td"

def Awkward : Schema<[
  "int: int", "new: list[int]", "count: int", "emitError: int",
  "emit_op_error: int", "errno: int", "row_size: int", "rowSize: int",
  "k_on: int", "sorted_new: int", "llvm: int", "NULL: int", "_: int",
  "get_rank: int", "text: str", "type: opaque", "unused: list[list[bool]]",
  "tags: list[str]"
]>;

def Mode : Enum;
def On  : Case<Mode, 1, "\"on\"">;
def EOF : Case<Mode, 5, "a|b">;

def : Define<"switch(this: int, rule: int, unused: int)", "this * rule"> {
  let doc = "Ends in a backslash \\";
}

def Punctuation : Rule {
  let why     = "Has */ and /*, \"quotes\", <b>*stars*</b>,\n# lines, "
                "größe → ✓, and ends in ??/";
  let require = "int != 1";
  let message = "\"{int}\" \\n \\ */ ??/ %s {{}} ``` größe → ✓\n\tnext\\";
}

def Everything : Rule {
  let forEach = "auto in sorted(new)";
  let require = "count(x == auto for x in new[1:]) != count";
  let message = "{auto} {count} {emitError} {emit_op_error} {errno} {row_size} "
                "{rowSize} {k_on} {sorted_new} {llvm} {NULL} {_} {get_rank} "
                "{text} {type} {switch(auto, 2, 0)} {Mode(int)} {int == On}"
                "{''.join(tags)}";
}

def Rules : RuleSet<Awkward, [Punctuation, Everything]>;

def : Checker<Rules, "check"> {
  let parameters = [Parameter<"type", "llvm::StringRef">];
}

def : OpVerifier<Rules, "test::Op"> {
  let bindings = !listconcat(
    [BindCopy<"new", "std::vector<int>{3, 2}">, Bind<"int", "mode">,
     Bind<"get_rank", "getRank()">, BindCopy<"text", "std::string(20, 't')">,
     BindCopy<"tags", "std::vector<std::string>(2, std::string(20, 'g'))">,
     Bind<"type", "1.5">, Bind<"unused", "nothing()">],
    !foreach(name, ["count", "emitError", "emit_op_error", "errno", "row_size",
                    "rowSize", "k_on", "sorted_new", "llvm", "NULL", "_"],
             Bind<name, "1">));
}
