"""Vendors generated files into a tree that stands for the fork."""
# meson: generator

import random
import resource
import signal
import re
import subprocess
import sys
import unittest

from examples import blocks
from support import GCC, ROOT, RULES, TestCase, run

OP = "lib/Dialect/Triton/IR/SpyreOpVerifier.cpp.inc"
PYTHON = "python/triton/language/spyre_layout.py"
HEADERS = "third_party/spyre/include/Dialect/TTS/IR/"
DEFS = "third_party/spyre/lib/Dialect/TTS/IR/SpyreChecker.cpp.inc"
SPYRE = {OP: "SpyreOpVerifier.cpp.inc", PYTHON: "SpyreChecker.py",
         HEADERS + "SpyreChecker.h.inc": "SpyreChecker.h.inc",
         HEADERS + "SpyreFormulas.h.inc": "SpyreFormulas.h.inc",
         DEFS: "SpyreChecker.cpp.inc"}
FRONT_END = """
from types import SimpleNamespace
from triton.language.semantic import Semantic
desc = SimpleNamespace(block_shape=[8, 64])
print(Semantic.entry(0, "floordiv"), Semantic.entry(1, 2))
Semantic.layout([1, 0, 1], [1, 0, 2], [64, 0, 64], desc)
for function, *arguments in [(Semantic.entry, 3, "div"),
                             (Semantic.entry, 4, 7),
                             (Semantic.layout, [2], [0], [0], desc)]:
    try:
        function(*arguments)
    except ValueError as error:
        print(error)
"""


class Vendor(TestCase):
    def setUp(self):
        super().setUp()
        self.tree = self.folder / "the 100% fork"
        self.tree.mkdir()

    def vendor(self, *options, rules="Spyre.td", status=0, **more):
        result = subprocess.run(
            ["stickler-tblgen", RULES / "spyre" / rules,
             f"--vendor={self.tree}", *options], capture_output=True, **more)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stdout.decode(), result.stderr.decode()

    def files(self):
        return {str(path.relative_to(self.tree)): path.read_bytes()
                for path in self.tree.rglob("*") if path.is_file()}

    def test_writes_the_review_copy(self):
        listed, _ = self.vendor()
        self.assertCountEqual(listed.splitlines(),
                              ["added " + path for path in SPYRE])
        for path, name in SPYRE.items():
            header, text = self.files()[path].split(b"\n", 1)
            self.assertEqual(header, b"# yapf: disable" if path == PYTHON
                             else b"// clang-format off")
            copy = (RULES / "generated" / name).read_bytes()
            if not name.startswith("SpyreChecker.") or name.endswith(".py"):
                self.assertEqual(text, copy)
                continue
            # The checkers for IREE come last, and stay behind.
            self.assertNotIn(b"Stickable", text)
            last = b"verifyDeviceLayout("
            functions = [re.findall(rb"(?m)^\w.* (\w+)\(", code[:code.index(
                last)]) for code in (text, copy)]
            self.assertEqual(*functions)
            self.assertIn(b"applyCoordMap", functions[0])
        self.assertEqual(self.vendor("--check"), ("", ""))

    def test_tree_without_tts(self):
        self.vendor(rules="ThreeOp.td")
        self.assertCountEqual(self.files(), [OP, PYTHON])

    def test_touches_only_what_changed(self):
        def inodes():
            return {path: (self.tree / path).stat().st_ino for path in SPYRE}

        self.vendor()
        (self.tree / OP).write_text("old\n")
        before = inodes()
        self.assertEqual(self.vendor()[0], f"updated {OP}\n")
        self.assertEqual(
            [path for path in SPYRE if inodes()[path] != before[path]], [OP])

    def test_check_prints_a_patch_and_writes_nothing(self):
        self.vendor()
        wanted, rng = self.files(), random.Random(0)
        for trial in range(20):
            for path, text in wanted.items():
                lines = text.splitlines(keepends=True)
                for _ in range(rng.choice([0, 1, 5, 100])):
                    at = rng.choice([0, len(lines), rng.randrange(len(lines))])
                    lines[at:at + rng.randrange(2)] = rng.sample(lines, 2)
                (self.tree / path).write_bytes(
                    b"".join(lines)[:rng.choice([None, None, -1, 0])])
            (self.tree / rng.choice(list(wanted))).unlink()

            before = self.files()
            patch, error = self.vendor("--check", status=1)
            self.assertIn("stale; run this command without --check", error)
            self.assertEqual(self.files(), before)
            run("git", "apply", input=patch, cwd=self.tree)
            self.assertEqual(self.files(), wanted, trial)

    def test_diff_of_one_line_is_short(self):
        self.vendor()
        path = self.tree / OP
        path.write_text(path.read_text().replace("must describe", "needs"))
        self.assertEqual(self.vendor("--check", status=1)[0].count("\n"), 11)

    def test_full_disk_changes_no_file(self):
        def limit():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000))

        self.vendor(rules="ThreeOp.td")
        before = self.files()
        _, error = self.vendor(status=1, preexec_fn=limit)
        self.assertIn(DEFS, error)
        self.assertEqual(self.files(), before)

    def test_refusals(self):
        (self.tree / PYTHON).mkdir(parents=True)
        for options, rules, message in [
                ([], "Spyre.td", "spyre_layout.py' is not a file"),
                ([], "Layout.td", "nothing to vendor"),
                (["--gen-docs"], "Spyre.td", "takes no action"),
                (["--target=X"], "Spyre.td", "takes no action")]:
            self.assertIn(message,
                          self.vendor(*options, rules=rules, status=1)[1])
        self.assertEqual(self.files(), {})
        self.tree /= "typo"
        self.assertIn("is not a folder", self.vendor(status=1)[1])

    def test_guide(self):
        self.vendor()
        guide = ROOT / "docs/fork.md"
        for path in SPYRE:
            self.assertIn(f"`{path}`", guide.read_text())
        examples = {block.argument: block.text for block in blocks(guide)}
        self.compile(
            GCC[:1],
            '#include "Dialect/TTS/IR/SpyreChecker.h.inc"\n'
            f'#include "{self.tree / DEFS}"\n' + examples["pass"],
            "-fsyntax-only", "-I", self.tree / "third_party/spyre/include")
        (self.tree / PYTHON).with_name("semantic.py").write_text(
            examples["import"] + "class Semantic:\n"
            "    def entry(i, op_key):\n" + examples["entry"]
            + "        return op_code\n"
            "    def layout(src, op, arg, desc):\n" + examples["layout"])
        printed = run(sys.executable, "-c", FRONT_END,
                      cwd=self.tree / "python")
        self.assertRegex(printed, "1 2\n.*entry 3: .*'div'\n.*entry 4: 7 .*\n"
                                  ".*phys_src.0. must be in .0, 2., got 2\n")

    def test_rules_of_the_pass_for_a_tree_without_tts(self):
        self.vendor(rules="ThreeOpTools.td")
        self.assertCountEqual(self.files(), SPYRE)
        self.compile(GCC[:1], "".join(
            f'#include "{self.tree / path}"\n' for path in (
                HEADERS + "SpyreChecker.h.inc", DEFS,
                HEADERS + "SpyreFormulas.h.inc")), "-fsyntax-only")


if __name__ == "__main__":
    unittest.main()
