"""Edits rules in a copy of the checkout, and watches what the build does."""
# meson: checkout z3

import difflib
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from examples import blocks, follow
from support import EXHAUSTIVE, ROOT, commit_all, copy_checkout, run

VERIFIERS = ["SpyreOpVerifier.cpp.inc", "SpyreChecker.cpp.inc"]


class Checkout(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.root = Path(scratch.name, "a checkout")
        copy_checkout(cls.root)
        commit_all(cls.root)

        # With the main build's CXX and options, a compiler cache can help.
        run("./dev", "regen", cwd=cls.root, env={
            **os.environ, "LLVM_CONFIG": os.environ["STICKLER_LLVM_CONFIG"]})
        cls.built_by_regen = cls.folders_with_objects()

        (cls.root / "tests/gen/NewTest.cpp").write_text(
            "#include <gtest/gtest.h>\nTEST(New, IsFound) {}\n")
        run("./dev", "test", "unit", cwd=cls.root)
        cls.built_by_unit = cls.folders_with_objects()

    @classmethod
    def folders_with_objects(cls):
        return {path.relative_to(cls.root / "build").parts[0]
                for path in cls.root.glob("build/**/*.o")}

    def setUp(self):
        self.compile()

    def edit(self, name, old, new):
        path = self.root / name
        text = path.read_text()
        self.assertIn(old, text)
        self.addCleanup(path.write_text, text)
        path.write_text(text.replace(old, new, 1))

    def compile(self):
        """Returns the names of the source files that had to be compiled."""
        log = run("meson", "compile", "-C", "build", cwd=self.root)
        return set(re.findall(r"Compiling .*/(\S+)\.o$", log, re.MULTILINE))

    def failure(self, *command):
        result = subprocess.run(command, cwd=self.root, text=True,
                                stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT)
        self.assertNotEqual(result.returncode, 0, result.stdout)
        return result.stdout

    def review_copy(self):
        return {path.name: path.read_text()
                for path in (self.root / "rules/generated").iterdir()}

    def test_regen_builds_only_the_generator(self):
        self.assertEqual(self.built_by_regen, {"gen"})

    def test_unit_builds_no_dialect(self):
        self.assertEqual(self.built_by_unit, {"gen", "tests"})

    def test_a_new_file_is_a_new_test(self):
        self.assertIn("IsFound", run(self.root / "build/tests/unit-tests",
                                     "--gtest_list_tests"))
        path = self.root / "tests/rules/test_new.py"
        self.addCleanup(path.unlink)
        path.write_text("raise SystemExit('the new test ran')\n")
        self.assertIn("the new test ran", self.failure("./dev", "test", "new"))

    def test_second_build_does_nothing(self):
        self.assertIn("no work to do",
                      run("meson", "compile", "-C", "build", cwd=self.root))

    def test_comment_recompiles_nothing(self):
        self.edit("rules/spyre/Common.td", "def NotEmpty",
                  "// A remark.\ndef NotEmpty")
        self.assertEqual(self.compile(), set())

    def test_message_in_an_included_file(self):
        before = self.review_copy()
        self.addCleanup(run, "./dev", "regen", cwd=self.root)
        self.edit("rules/spyre/Common.td", "must describe at least one",
                  "needs a")
        self.assertEqual(self.compile(), {
            "LayoutVerifier.cpp", "LayoutChecker.cpp", "ThreeOp.cpp"})
        self.assertEqual(self.review_copy(), before)

        report = self.failure("meson", "test", "-C", "build",
                              "--print-errorlogs", "review copy")
        self.assertRegex(report, r"(?m)^\+.*needs a physical dim")
        self.assertIn("run: ./dev regen", report)

        listed = re.findall(r"^updated rules/generated/(\S+)",
                            run("./dev", "regen", cwd=self.root), re.MULTILINE)
        after = self.review_copy()
        self.assertCountEqual(
            listed, [name for name in after if after[name] != before[name]])
        for name in VERIFIERS:
            changed = [line for line in difflib.ndiff(
                before[name].splitlines(), after[name].splitlines())
                if line[0] in "+-"]
            self.assertTrue(changed)
            for line in changed:
                self.assertRegex(line, r'physical dim";|return emitError\(\)$')
        run("meson", "test", "-C", "build", "review copy", cwd=self.root)

    def test_mistake_leaves_the_review_copy(self):
        before = self.review_copy()
        self.edit("rules/spyre/Verifiers.td", "stick_dims() <=",
                  "stick_dim() <=")
        self.assertRegex(self.failure("./dev", "regen"),
                         r"Verifiers.td:\d+:\d+: .*did you mean 'stick_dims'")
        self.assertEqual(self.review_copy(), before)

    def test_regen_removes_what_nothing_generates(self):
        (self.root / "rules/generated/Old.md").write_text("old\n")
        self.assertIn("removed rules/generated/Old.md",
                      run("./dev", "regen", cwd=self.root))
        self.assertNotIn("Old.md", self.review_copy())

    def test_review(self):
        self.assertNotRegex(run("./dev", "review", cwd=self.root),
                            "stricter|looser|Removed")
        self.edit("rules/spyre/Common.td", "len(phys_src) > 0",
                  "len(phys_src) > 1")
        self.edit("rules/spyre/SticksProof.td", "", "")
        (self.root / "rules/spyre/SticksProof.td").unlink()
        result = subprocess.run(["./dev", "review"], cwd=self.root, text=True,
                                capture_output=True)
        self.assertEqual(result.returncode, 1, result.stderr)
        reports = {re.search(r"\w+\.td", text)[0]: text for text in
                   re.split(r"(?m)^\*\*", result.stdout)[1:]}
        self.assertIn("stricter", reports["Spyre.td"])
        self.assertIn("stricter", reports["ThreeOp.td"])
        self.assertIn("Removed rule sets", reports["SticksProof.td"])
        self.assertNotIn("Common.td", reports)

    def test_tutorial(self):
        self.addCleanup(run, "./dev", "regen", cwd=self.root)
        self.edit("rules/spyre/Verifiers.td", "", "")
        self.edit("rules/spyre/Tests.td", "", "")
        for block in blocks(ROOT / "docs/tutorial.md"):
            follow(self, block, self.root)

    def assertToolsPass(self, name):
        run("meson", "compile", "-C", "build", "stickler-opt", "stickler-run",
            cwd=self.root)
        path = f"{self.root}/build/passes{os.pathsep}{os.environ['PATH']}"
        run(sys.executable, ROOT / "tests/passes/spyre/other_layouts.py", name,
            env={**os.environ, "PATH": path})

    def test_new_op(self):
        self.addCleanup(run, "./dev", "regen", cwd=self.root)
        self.edit("rules/spyre/Verifiers.td", "", "")
        self.edit("rules/spyre/Layout.td", "", "")
        for block in blocks(ROOT / "docs/new-op.md"):
            follow(self, block, self.root)
        self.assertToolsPass("Reversed")
        if not EXHAUSTIVE:
            return

        # Two rules now reject nothing, so lanes and copies may be anywhere.
        path = self.root / "rules/spyre/Verifiers.td"
        path.write_text(path.read_text().replace(
            "stick_dims() <= 1", "stick_dims() <= 9").replace(
            "k == len(phys_op) - 1", "k < len(phys_op)").replace(
            "def IsStick", """def Halved : CoordOp<5, "halved"> {
              let extent = "n"; let index = "i // 2";
              let offset = "p * 2"; let stride = "s * 2";
            }
            def IsStick"""))
        self.assertToolsPass("Loosened")

    @unittest.skipUnless(EXHAUSTIVE, "builds the passes once more")
    def test_tools_from_three_ops(self):
        configure = ["meson", "configure", self.root / "build"]
        self.addCleanup(run, *configure, "-Dspyre_rules=Spyre")
        run(*configure, "-Dspyre_rules=ThreeOp")
        self.assertToolsPass("ThreeOp")

    def test_tt_cannot_include_tts(self):
        for header in ["TTSOps.h", "SpyreChecker.h.inc", "../tts/TTSOps.h"]:
            self.edit("dialect/tt/LayoutVerifier.cpp", '"TritonOps.h"',
                      f'"TritonOps.h"\n#include "{header}"')
            self.assertRegex(self.failure("meson", "compile", "-C", "build"),
                             "file not found|No such file")
            self.doCleanups()

    def test_tt_cannot_link_tts(self):
        self.edit("dialect/tt/LayoutVerifier.cpp", "namespace mlir::triton {",
                  """namespace mlir::triton {
                  namespace tts {
                  enum class CoordOp : int64_t;
                  std::optional<CoordOp> symbolizeCoordOp(int64_t);
                  }
                  bool reach() { return !tts::symbolizeCoordOp(0); }""")
        self.assertRegex(self.failure("meson", "compile", "-C", "build"),
                         "undefined .*symbolizeCoordOp")


if __name__ == "__main__":
    unittest.main()
