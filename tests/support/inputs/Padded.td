// Records, optionals, locals, notes and warnings, in every kind of target.

include "Stickler.td"

def Pad : RecordType<["interval: int", "amount: int"]> {
  let doc = "After every `interval` elements come `amount` more.";
}
// Its members have awkward names, and it is too large to be stored inline.
def Tile : RecordType<["count: list[int]", "index: list[int]",
                       "union: list[int]", "other: list[Pad] | None",
                       "Pad: Pad | None"]>;

def Unit : Enum { let columns = ["width: int", "pad: Pad | None"]; }
class Gap<int i, int a> { int interval = i; int amount = a; }
def Bit : Case<Unit, 1, "bit"> { int width = 1; Gap pad = ?; }
def Byte : Case<Unit, 8, "byte"> { int width = 8; Gap pad = Gap<8, 2>; }
def Word : RecordType<["unit: Unit", "name: str"]>;

def Layout : Schema<["pads: list[Pad]", "mask: int | None",
                     "shape: list[int] | None", "name: str",
                     "type: opaque | None"]>;

def : Define<"is_typed", "type is not None">;

def FewPads : Rule {
  let require = "len(pads) < 4";
  let message = "too many pads";
}
def PowerOfTwo : Rule {
  let why = "An offset is found by shifting.";
  let forEach = "k, p in enumerate(pads)";
  let where = ["low = p.interval - 1"];
  let require = "p.interval > 0 and p.interval & low == 0";
  let message = "{p} has a bad interval";
  let note = "it is pad {k} of {name + '!'}";
}
def Wasteful : Rule {
  let warns = true;
  let forEach = "p in pads";
  let require = "p.amount <= p.interval";
  let message = "{p.amount} is a lot of padding";
  let note = "the interval is {p.interval}";
}
def MaskFits : Rule {
  let when = "mask is not None and shape is not None";
  let require = "0 <= mask and mask >> len(shape) == 0";
  let message = "mask {mask} does not fit [{shape}]";
}
def NoType : Rule {
  let when = "is_typed and type is not None";
  let require = "name != 'bare'";
  let message = "{name} has the type {type}";
}
let given = [FewPads] in
def Padded : RuleSet<Layout, [PowerOfTwo, Wasteful, MaskFits, NoType]>;

def : Accepts<Padded, "pads=Pad(8,2) mask=None shape=None name=a type=None">;
def : Rejects<Padded, MaskFits, "pads= mask=4 shape=2,2 name=a type=None">;
def : Warns<Padded, Wasteful, "pads=Pad(2,3) mask=1 shape=2 name=a type=None">;

def Blocks : Define<"blocks(size: int)", "[size // p.interval for p in pads]">;
def Total : Define<"total()", "sum(p.amount for p in pads)">;
def PadCount : Define<"pad_count()", "len(pads)">;
def Third : Define<"third() -> Pad | None",
                   "pads[2] if len(pads) > 2 else None">;
def Room : Define<"room()", "1 << len(pads)">;
def Label : Define<"label(word: Word | None)",
                   "name if word is None else name + '.' + word.name">;
def PadOf : Define<"pad_of(unit: Unit)", "unit.pad">;
def Tiles : Define<"tiles()", "[Tile([p.amount], [], [1], pads, p) "
                              "for p in pads]">;

def : Checker<Padded, "test::check"> {
  let parameters = [Parameter<"mask", "unsigned">,
                    Parameter<"type", "llvm::StringRef">];
  let enums = [Unit];
  let exports = [Export<Blocks, "getBlocks">, Export<Total, "getTotal">,
                 Export<PadCount, "countPads">, Export<Third, "getThird">,
                 Export<Room, "getRoom">, Export<Label, "getLabel">,
                 Export<PadOf, "getPad">, Export<Tiles, "getTiles">];
  let view = "View";
}

def : OpVerifier<Padded, "test::Op"> {
  let reporter = "emitError";
  let bindings = [Bind<"pads", "getGaps()">, Bind<"mask", "getMask()">,
                  BindCopy<"shape", "getShape()">, Bind<"name", "\"op\"">,
                  Bind<"type", "std::optional<int>()">];
}

def : PythonChecker<Padded, "check">;
