"""Schemas from ODS: their fields, their verifiers, and --check-rules."""
# meson: z3

import json
import re
import subprocess
import unittest

from command import Command
from support import CLANG, ROOT, RULES, generate, llvm_config, run

MLIR = "-I" + llvm_config("--includedir")
LINALG = RULES / "linalg/Linalg.td"
UPSTREAM = ROOT / "tests/support/inputs/Upstream.td"

DIALECT = """
include "mlir/IR/OpBase.td"
include "mlir/IR/BuiltinAttributes.td"
include "mlir/IR/EnumAttr.td"
def Demo : Dialect {
  let name = "demo"; let cppNamespace = "::demo";
  let useDefaultAttributePrinterParser = 1;
}
def Side : I32EnumAttr<"Side", "", [I32EnumAttrCase<"Up", 3>]>;
def Demo_AllOp : Op<Demo, "all", [AttrSizedOperandSegments]> {
  let arguments = (ins AnyRankedTensor:$source, Optional<AnyType>:$pad,
    Variadic<Index>:$in, I32Attr:$axis, OptionalAttr<UI8Attr>:$level,
    DefaultValuedAttr<I64Attr, "7">:$step, UnitAttr:$fast, StrAttr:$label,
    OptionalAttr<DenseI32ArrayAttr>:$order, I64ArrayAttr:$sizes,
    TypeAttr:$kind, OptionalAttr<AffineMapAttr>:$map,
    OptionalAttr<Side>:$side, OptionalAttr<Builtin_TypeAttr>:$other,
    OptionalAttr<UnitAttr>:$quiet, DefaultValuedAttr<BoolAttr, "0">:$loud,
    DefaultValuedAttr<I32Attr, "4294967295">:$mask);
  let results = (outs AnyType);
  let hasVerifier = 1;
}
def Demo_BoxAttr : AttrDef<Demo, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "unsigned":$width, ArrayRefParameter<"int64_t">:$dims,
                        "::mlir::Type":$element);
  let assemblyFormat = "`<` $width `,` `[` $dims `]` `,` $element `>`";
  let genVerifyDecl = 1;
}
"""
RULE_FILE = """include "Stickler.td"
def All : OdsSchema<"Demo.td", "Demo_AllOp">;
def Show : Rule {
  let require = "axis == 0";
  let message = "{source.shape}|{pad}|{in_}|{axis}|{level}|{step}|{fast}|"
                "{label}|{order}|{sizes}|{kind}|{result}|"
                "{side}|{other}|{quiet}|{loud}|{mask}";
}
def Valid : RuleSet<All, [Show]>;
def : OpVerifier<Valid>;

def Box : OdsSchema<"Demo.td", "Demo_BoxAttr">;
def Fits : Rule {
  let require = "element.is_float and sum(dims) <= width";
  let message = "[{dims}] of {element} do not fit {width}";
}
def ValidBox : RuleSet<Box, [Fits]>;
def : AttrVerifier<ValidBox>;
"""
DRIVER = """
#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "llvm/ADT/TypeSwitch.h"
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#include "dialect-decls"
#include "enum-decls"
#include "enum-defs"
#define GET_ATTRDEF_CLASSES
#include "attrdef-decls"
#define GET_OP_CLASSES
#include "op-decls"
#include "dialect-defs"
#define GET_ATTRDEF_CLASSES
#include "attrdef-defs"
#define GET_OP_CLASSES
#include "op-defs"
#pragma GCC diagnostic pop
#include "op-verifier"
#include "attr-verifier"
void demo::Demo::initialize() {
  addOperations<AllOp>();
  addAttributes<BoxAttr>();
}
int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  registry.insert<demo::Demo>();
  return mlir::asMainReturnCode(mlir::MlirOptMain(argc, argv, "", registry));
}
"""
OPS = """
%0:3 = "builtin.unrealized_conversion_cast"()
    : () -> (tensor<2x?xf32>, f16, index)
"demo.all"(%0#0) <{axis = -1 : i32, label = "a", sizes = [], kind = i1,
    operandSegmentSizes = array<i32: 1, 0, 0>}> : (tensor<2x?xf32>) -> i8
// -----
%0:3 = "builtin.unrealized_conversion_cast"() : () -> (tensor<f32>, f16, index)
"demo.all"(%0#0, %0#1, %0#2, %0#2) <{axis = 2 : i32, level = 200 : ui8,
    step = 1, fast, label = "b c", order = array<i32: 1, 0>, sizes = [4, -5],
    kind = vector<2xi1>, map = affine_map<(d) -> (d)>,
    side = 3 : i32, other = f32, quiet, loud = true, mask = 5 : i32,
    operandSegmentSizes = array<i32: 1, 1, 2>}>
    : (tensor<f32>, f16, index, index) -> index
"""
ERRORS = ["'demo.all' op 2, ?|None||-1|None|7|false|a|None||'i1'|'i8'|"
          "None|None|false|false|-1",
          "'demo.all' op |'f16'|'index', 'index'|2|200|1|true|b c|1, 0|4, -5|"
          "'vector<2xi1>'|'index'|3|'f32'|true|true|5"]


def attempt(*command, text=""):
    return subprocess.run([str(word) for word in command], input=text,
                          text=True, capture_output=True)


def errors_of(*command, text):
    result = attempt(*command, "--split-input-file", text=text)
    return re.findall(r"error: (.*)", result.stderr)


class Demo(Command):
    def setUp(self):
        super().setUp()
        self.ods = self.write("Demo.td", DIALECT)
        self.file = self.write("rules.td", RULE_FILE)

    def test_generated_verifiers_in_a_real_dialect(self):
        for name in ("dialect", "enum", "attrdef", "op"):
            for part in (name + "-decls", name + "-defs"):
                self.write(part, run("mlir-tblgen", MLIR, self.ods,
                                     "--gen-" + part, "--dialect=demo",
                                     "--attrdefs-dialect=demo"))
        for part in ("op-verifier", "attr-verifier"):
            self.write(part, generate(self.file, "--gen-" + part, MLIR))
        driver, libdir = self.folder / "demo-opt", llvm_config("--libdir")
        self.compile([*CLANG, "-O0"], DRIVER, "-o", driver, "-L", libdir,
                     f"-Wl,-rpath,{libdir}", "-lMLIROptLib", "-lMLIR",
                     "-lLLVM")
        self.assertEqual(errors_of(driver, text=OPS), ERRORS)
        report = json.loads(run(
            "stickler", "crosscheck", "--messages", "--count=600", MLIR,
            "--format=json", self.file, "--", driver))
        self.assertEqual(len(report["rule_sets"]), 2)
        for rules in report["rule_sets"]:
            self.assertGreater(rules["accepted"], 50)
            self.assertGreater(rules["rules"][0]["rejected"], 50)

    def test_check_rules_needs_no_dialect(self):
        self.assertEqual(errors_of(
            "stickler-opt", "--allow-unregistered-dialect", MLIR,
            f"--check-rules={self.file}", text=OPS), ERRORS)

    def test_the_depfile_has_the_ods_files(self):
        generate(self.file, "--gen-op-verifier", MLIR, "-o",
                 self.folder / "out", "-d", self.folder / "out.d")
        self.assertRegex((self.folder / "out.d").read_text(),
                         r"(?s)Demo\.td.*OpBase\.td")

    def test_an_opaque_argument_can_be_bound(self):
        self.write("rules.td", RULE_FILE.replace(
            '"Demo_AllOp">;', '"Demo_AllOp"> { let fields = ["map: int"]; }')
            .replace("axis == 0", "map == 0").replace(
            "OpVerifier<Valid>;", 'OpVerifier<Valid> { let bindings = '
            '[Bind<"map", "getMap()->getNumDims()">]; }'))
        self.assertIn("int64_t map = getMap()->getNumDims();",
                      generate(self.file, "--gen-op-verifier", MLIR))
        result = attempt("stickler-opt", MLIR, f"--check-rules={self.file}")
        self.assertEqual(result.returncode, 1)
        self.assertIn("only C++ gives its field 'map'", result.stderr)

    def test_mistakes(self):
        for old, new, error in [
                ('"Demo.td", "Demo_All', '"Gone.td", "Demo_All',
                 "2:22: error: cannot find 'Gone.td'; give its folder with"),
                ("Demo_AllOp", "AllOp", "did you mean 'Demo_AllOp'?"),
                ('"Demo_AllOp"', '"Demo"', "has no op, AttrDef or TypeDef"),
                ("axis == 0", "source.rank == 0", "4:25: error: "),
                ("axis == 0", "pad.is_float", "4:18: error: "),
                ("OpVerifier<Valid>", "TypeVerifier<Valid>", "10:")]:
            self.write("rules.td", RULE_FILE.replace(old, new))
            result = attempt("stickler-tblgen", MLIR, self.file, "--gen-docs")
            self.assertEqual((result.returncode, result.stdout), (1, ""), new)
            self.assertIn(error, result.stderr)

    def test_diff_sees_an_edit_to_the_ods_file(self):
        self.write("Other.td", DIALECT.replace('"7"', '"8"'))
        other = self.write("other.td",
                           RULE_FILE.replace("Demo.td", "Other.td"))
        self.assertIn("getStepAttr", self.stickler(1, "diff", MLIR, self.file,
                                                   other))


class Upstream(Command):
    def test_verifiers_compile_against_their_ops(self):
        source = "".join(f'#include "mlir/Dialect/{name}.h"\n' for name in [
            "Linalg/IR/Linalg", "Vector/IR/VectorOps", "Ptr/IR/PtrAttrs",
            "SMT/IR/SMTTypes"])
        for rules, kind in [(LINALG, "op"), (UPSTREAM, "op"),
                            (UPSTREAM, "attr")]:
            source += generate(rules, f"--gen-{kind}-verifier", MLIR)
        self.compile(CLANG, source, "-fsyntax-only")

    def test_check_rules_shows_what_a_new_rule_would_break(self):
        rules = self.write("rules.td", """include "linalg/Linalg.td"
            def Even : Rule {
              let require = "all(is_pow2(t) for t in static_inner_tiles)";
              let message = "odd tiles {static_inner_tiles}";
            }
            def Stricter : Extend<Pack, [Even]>;""")
        text = "\n".join(f"""
            func.func @f{t}(%a: tensor<12xf32>,
                            %b: tensor<{12 // t}x{t}xf32>) {{
              %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [{t}]
                  into %b : tensor<12xf32> -> tensor<{12 // t}x{t}xf32>
              return
            }}""" for t in (3, 4, 6))
        self.assertEqual(errors_of("stickler-opt", MLIR,
                                   f"--check-rules={LINALG}", text=text), [])
        self.assertEqual(
            errors_of("stickler-opt", MLIR, f"--check-rules={rules}",
                      text=text),
            [f"'linalg.pack' op odd tiles {t}" for t in (3, 6)])


if __name__ == "__main__":
    unittest.main()
