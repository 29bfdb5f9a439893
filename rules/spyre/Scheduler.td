//===- Scheduler.td - What the public scheduler takes ------*- tablegen -*-===//
//
// The rules of --spyre-check-scheduler, for torch-spyre/dataflow-scheduler. The
// fork runs passes of its own before it, so a form that those remove is taken.
//
//===----------------------------------------------------------------------===//

include "Stickler.td"

//===----------------------------------------------------------------------===//
// Data
//===----------------------------------------------------------------------===//

def Revision : Enum {
  let doc     = "A commit of the scheduler. The first is the default.";
  let columns = ["commit: str", "body_ops: list[str]",
                 "converted_types: list[str]", "index_types: list[str]"];
}

// Read from the source. The conversions are not in this commit, but other
// public revisions take them.
def Later : Case<Revision, 0, "4e79f822"> {
  string commit = "4e79f822";
  list<string> body_ops = [
    "arith.addf", "arith.mulf", "arith.subf", "arith.addi", "arith.maximumf",
    "arith.minimumf", "arith.maxnumf", "arith.cmpf", "arith.select",
    "arith.constant", "arith.index_castui", "math.absf", "math.fma"];
  list<string> converted_types = ["f16", "f32"];
  list<string> index_types     = ["si32"];
}

// Its front end was built and run.
def August : Case<Revision, 1, "69736b4"> {
  string commit = "69736b4";
  list<string> body_ops        = ["arith.addf", "arith.mulf", "arith.subf"];
  list<string> converted_types = [];
  list<string> index_types     = [];
}

def : Define<"replaced_ops", [{
  ['math.exp', 'math.sqrt', 'math.rsqrt', 'arith.divf', 'arith.muli',
   'arith.uitofp']
}]> {
  let doc = "The ops that the fork turns into intrinsics of the device.";
}

def : Define<"address_ops", [{
  ['arith.addi', 'arith.subi', 'arith.muli', 'arith.divsi', 'arith.remsi',
   'arith.minsi', 'arith.ceildivsi', 'ktdp.get_compute_tile_id']
}]> {
  let doc = "What a start address may be made of, beside constants and arguments.";
}

def : Define<"replaced_sources", "['tt.get_program_id', 'tt.get_num_programs']"> {
  let doc = "The ops whose values the fork makes indices.";
}

//===----------------------------------------------------------------------===//
// Revisions
//===----------------------------------------------------------------------===//

class SchedulerChecker<RuleSet rules, string function>
    : Checker<rules, "::stickler::scheduler::" # function>;

def Choice : Schema<["revision: str"]>;

def : Define<"followed", [{
  next((r for r in Revision if r.commit == revision), Later)
}]>;

def KnownRevision : Rule {
  let require = "revision in ('', followed.commit)";
  let message = "the rules follow the revisions "
                "{' and '.join(r for r in Revision)} of the scheduler, not "
                "'{revision}'";
}

def Followed : RuleSet<Choice, [KnownRevision]>;
def : SchedulerChecker<Followed, "verifyRevision">;

//===----------------------------------------------------------------------===//
// Control and data movement
//===----------------------------------------------------------------------===//

def OtherOp : Schema<["name: str", "results: int", "marks: list[str]"]> {
  let doc = "An op that neither computes nor makes an address, with the names "
            "of its discardable attributes.";
}

def NoGuard : Rule {
  let why     = "The slow path of a guard is a loop over slices.";
  let require = "'stickler.guard' not in marks";
  let message = "the scheduler refuses the guard of a block that may leave its "
                "tensor; keep the block inside, and give --spyre-ttir-to-ktir "
                "'assume-inside', or a 'grid' that shows it";
}

def NoWhile : Rule {
  let require = "name != 'scf.while'";
  let message = "the scheduler refuses a while loop; use a for loop";
}

def NothingCarried : Rule {
  let when    = "name == 'scf.for'";
  let require = "results == 0";
  let message = "the scheduler refuses a loop that carries values; unroll it "
                "with tl.static_range, or store and load what it carries";
}

def NoReshapes : Rule {
  let why     = "The front end looks for the linalg op that uses each load.";
  let require = [{
    name not in ('tensor.expand_shape', 'tensor.collapse_shape', 'tensor.reshape',
                 'tensor.pad', 'tensor.extract_slice', 'tensor.insert_slice',
                 'tensor.extract')
  }];
  let message = "the scheduler refuses '{name}' between a load and a store; give "
                "the layout pass 'strict', which names any layout to change, "
                "and load each tensor in the shape that its users need";
}

def Other : RuleSet<OtherOp, [NoGuard, NoWhile, NothingCarried, NoReshapes]>;
def : SchedulerChecker<Other, "verifyOtherOp">;

//===----------------------------------------------------------------------===//
// Computing
//===----------------------------------------------------------------------===//

def ScalarOp : Schema<["revision: str", "name: str", "types: list[str]",
                       "marks: list[str]", "body_size: int"]> {
  let doc = "An op in the body of a linalg op, or an elementwise op on tensors. "
            "The types are the elements of its operands and results.";
}

def NoMask : Rule {
  let why     = "A mask compares the linalg.index of a lane with an extent.";
  let require = "name != 'linalg.index'";
  let message = "the scheduler refuses a mask or a range, which reads "
                "linalg.index; make each reduced dim whole sticks, and load a "
                "range from a tensor";
}

def ConversionIsAlone : Rule {
  let when    = "name in ('arith.extf', 'arith.truncf')";
  let require = "body_size == 1 and "
                "all(t in followed.converted_types for t in types)";
  let message = "the scheduler refuses this conversion from "
                "{' to '.join(types)}; compute in one float type";
}

def OpIsTaken : Rule {
  let when    = "name not in ('arith.extf', 'arith.truncf')";
  let require = "name in followed.body_ops or name in replaced_ops or "
                "'tts.spyre_intrinsic' in marks";
  let message = "the scheduler refuses '{name}'; compute with "
                "{followed.body_ops + replaced_ops}";
}

def Scalar : RuleSet<ScalarOp, [NoMask, ConversionIsAlone, OpIsTaken]>;
def : SchedulerChecker<Scalar, "verifyScalarOp">;

def Subscript : RecordType<["text: str", "operators: int", "dims: int"]> {
  let doc = "An affine expression, with how many operators and dims it has.";
}

def IndexingMaps : Schema<["subscripts: list[Subscript]"]>;

def BareMaps : Rule {
  let forEach = "s in subscripts";
  let require = "s.operators == 0";
  let message = "the scheduler refuses a map with arithmetic, here '{s.text}'; "
                "put the arithmetic in the offset of a load";
}

def Maps : RuleSet<IndexingMaps, [BareMaps]>;
def : SchedulerChecker<Maps, "verifyMaps">;

//===----------------------------------------------------------------------===//
// Addresses
//===----------------------------------------------------------------------===//

def AddressOp : Schema<["name: str", "sources: list[str]"]> {
  let doc = "An op that a tile's start comes from, and what makes each of its "
            "operands: the name of an op, or 'argument'.";
}

def : Define<"is_cast", "name in ('arith.index_cast', 'arith.index_castui')">;

def NoCast : Rule {
  let when    = "is_cast";
  let require = "all(s in replaced_sources for s in sources)";
  let message = "the scheduler refuses a cast in an address; compute the offset "
                "from program ids, loop counters and tl.constexpr values, by "
                "+, -, *, // and % in 32 bits, and use --spyre-ttir-to-ktir";
}

def AddressOpIsTaken : Rule {
  let when    = "not is_cast";
  let require = "name in address_ops";
  let message = "the scheduler refuses '{name}' in an address; compute the "
                "offset with {address_ops}";
}

def Address : RuleSet<AddressOp, [NoCast, AddressOpIsTaken]>;
def : SchedulerChecker<Address, "verifyAddressOp">;

def IndirectTile : Schema<["revision: str", "views: list[str]",
                           "subscripts: list[Subscript]"]> {
  let doc = "The element type of each index view of a tile, and their subscripts.";
}

def HasIndexView : Rule {
  let require = "len(views) > 0";
  let message = "the scheduler refuses an indirect tile without an index view; "
                "start the block at a multiple of the stick width, and store "
                "whole sticks";
}

def TakesGathers : Rule {
  let require = "len(followed.index_types) > 0";
  let message = "the scheduler at {followed} refuses a gather or scatter; load "
                "and store whole blocks";
}

def OneIndexView : Rule {
  let require = "len(views) == 1";
  let message = "the scheduler refuses a tile with {len(views)} index views; "
                "gather along one dim";
}

def IndexTypeIsTaken : Rule {
  let require = "views[0] in followed.index_types";
  let message = "the scheduler refuses an index view of {views[0]}, and takes "
                "{followed.index_types}; keep the rows in a buffer of tl.int32";
}

def BareIndexSubscripts : Rule {
  let forEach = "s in subscripts";
  let require = "s.operators == 0 and (s.dims == 1 or s.text == '0')";
  let message = "the scheduler refuses the subscript '{s.text}' of an index "
                "view; load the rows from offset 0 of a descriptor that has no "
                "layout, and move its base instead";
}

def Indirect : RuleSet<IndirectTile, [HasIndexView, TakesGathers, OneIndexView,
                                      IndexTypeIsTaken, BareIndexSubscripts]>;
def : SchedulerChecker<Indirect, "verifyIndirectTile">;
