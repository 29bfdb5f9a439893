"""Runs the examples of the manual. The tutorials are run by test_build.py."""
# meson: z3

import os
import re
import shlex
import unittest

from examples import assert_excerpt, blocks, follow
from python_oracle import printed, value_of
from support import CLANG, ROOT, TestCase, ask, evaluate, generate, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
LANGUAGE = ROOT / "docs/language.md"


class Manual(TestCase):
    def test_excerpts_and_commands(self):
        build = shlex.quote(os.environ["STICKLER_BUILD"])
        for page in PAGES:
            if page.name in ("tutorial.md", "new-op.md"):
                continue
            for block in blocks(page):
                follow(self, block, ROOT,
                       lambda command: re.sub("^build", build, command))

    def test_links(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!https:)([^)#\s]*\.\w+)",
                                     page.read_text()):
                self.assertTrue((page.parent / target).exists(), target)

    def test_language_rule_file(self):
        examples = blocks(LANGUAGE) + blocks(ROOT / "docs/targets.md")
        rules = self.write("rules.td", "".join(
            block.text for block in examples if block.language == "tablegen"))
        run("stickler", "test", rules)
        for block in examples:
            if block.role == "generated":
                assert_excerpt(self, block.text,
                               generate(rules, block.argument))

        probe = self.build_probe(CLANG, rules, {"Small": "check"}, '''
            #include "mlir/IR/BuiltinTypes.h"
            mlir::LogicalResult check(llvm::ArrayRef<int64_t> shape,
                                      llvm::ArrayRef<int64_t> tiles,
                                      unsigned mode) {
              auto type = mlir::Float16Type::get(&probe::context());
              return demo::verifyTiling(shape, tiles, mode, {}, type,
                                        probe::emitError);
            }\n''')
        fault = ("cannot evaluate rule FewTiles: 'prod(tile_counts())' "
                 "overflows")
        self.assertIn(fault, LANGUAGE.read_text())
        cases = [
            ([[8, 9], [4, 4], 1], None),
            ([[8], [4], 2], "mode must be 0 (exact) or 1 (padded), got 2"),
            ([[8, 9], [4], 0],
             "a 8x9 tensor of 'f16' cannot have the tiles [4]"),
            ([[9, 8], [4, 0], 0], "tile 4 does not divide 9"),
            ([[2**40, 2**40], [1, 1], 0], fault),
        ]
        requests = [["Small", *fields] for fields, _ in cases]
        self.assertAnswers(requests, ask(probe, requests),
                           [text and "tiling: " + text for _, text in cases])

    def test_language_expressions(self):
        section = LANGUAGE.read_text().split("## Expressions")[1]
        section = section.split("##")[0]
        rows = re.findall(r"(?m)^\|.* \| `(.*)` \| `(.*)` \|$", section)
        self.assertEqual(len(rows), section.count("\n|") - 2)
        message = ";".join("{" + example + "}" for example, _ in rows)
        rules = self.write("rules.td", f'''include "Stickler.td"
            def Data : Schema<["xs: list[int]"]>;
            def Show : Rule {{
              let require = "False";
              let message = "{message}";
            }}
            def Rules : RuleSet<Data, [Show]>;''')
        [shown] = evaluate(rules, [["Rules", [3, 1, 2]]])
        self.assertEqual(shown.split(";"), [value for _, value in rows])
        for example, value in rows:
            self.assertEqual(printed(value_of(example, {"xs": [3, 1, 2]})),
                             value)


if __name__ == "__main__":
    unittest.main()
