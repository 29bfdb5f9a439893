// What the random rules do not reach: sizes, strs, narrow parameters, exports,
// preconditions, and ranges that end at the edge of an int.

include "Stickler.td"

def Data : Schema<["mode: int", "order: list[int]", "shape: list[size]",
                   "flags: list[str]", "rank: int"]>;

def Unit : Enum;
def Bit  : Case<Unit, 1, "bit">;
def Byte : Case<Unit, 8, "byte">;

def Limit : Define<"limit", "4 * 64">;
def : Define<"none", "0">;
def Volume : Define<"volume(sizes: list[size])", "prod(sizes)">;
def Half : Define<"half(n: int)", "n // 2"> { let require = "n % 2 == 0"; }
def Units : Define<"units(codes: list[int])", "[Unit(c) for c in codes]">;
def Halves : Define<"halves()", "[half(n) for n in order][1:]">;
def Fits : Define<"fits(unit: Unit)", "volume(shape) * unit <= limit">;
def Name : Define<"name(n: int)", "'even' if half(n) % 2 == 0 else 'odd'">;
def Steps : Define<"steps(start: int, stop: int)", [{
  list(range(start, stop, 3)) + list(range(start, stop, -3))
}]>;

class Mode<int mode, string shown> : Rule {
  let when    = "mode == " # mode;
  let require = "False";
  let message = shown;
}
def ShowShape  : Mode<0, "{'x'.join(shape)} {shape} {is_dynamic(shape[0])}">;
def ShowVolume : Mode<1, "{volume(shape)}">;
def ShowFlags  : Mode<2, "{'+avx' in flags} {flags[0] == 'a'} {flags}">;
def ShowNarrow : Mode<3, "{rank - 1} {order[0] * order[0]} {0 <= rank}">;
def ShowName   : Mode<4, "{name(rank)} {'/'.join(units(order))}">;
def ShowZero   : Mode<6, "{rank // none if none != 0 else rank % none}">;

def Shows : RuleSet<Data, [ShowShape, ShowVolume, ShowFlags, ShowNarrow,
                           ShowName, ShowZero]>;
def Empty : RuleSet<Data, []>;

def : Checker<Shows, "a::b::shows"> {
  let parameters = [Parameter<"order", "int">, Parameter<"rank", "unsigned">];
  let enums      = [Unit];
  let exports    = [
    Export<Limit, "limit">, Export<Half, "half">, Export<Units, "units">,
    Export<Halves, "halves", ["order"]>, Export<Steps, "steps">,
    Export<Fits, "fits", ["mode", "shape"]>,
  ];
}
def : Checker<Empty, "empty">;
