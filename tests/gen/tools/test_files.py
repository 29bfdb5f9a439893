"""Gives the tools files as editors save them, and spoils their writes."""

import json
import os
import re
import resource
import shutil
import signal
import subprocess
import tempfile
import unittest

from support import ROOT, RULES, TestCase, run

KERNEL = ROOT / "docs/examples/row-sum.mlir"
SAVED_AS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "tabs": lambda text: re.sub(r"(?m)^ +|(?<=\blet) ", "\t", text).encode(),
    "non-ASCII": lambda text: text.replace("\n//", "\n// größe → ✓").encode(),
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "big-endian UTF-32": lambda text: ("\ufeff" + text).encode("utf-32-be"),
}
HALF_A_CHARACTER = "// ✓".encode("utf-16")[:-1]

# Interrupts a tool when its output is written, but not yet in place.
INTERRUPT = """
#include <csignal>
extern "C" int rename(const char *, const char *) {
  return std::raise(SIGINT);
}"""

# Permissions then hold for root too.
AS_USER = (["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"]
           if os.geteuid() == 0 else [])


def limit_file_size():
    resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))


def interrupting(test):
    """An environment in which `INTERRUPT` takes effect."""
    library = test.folder / "interrupt.so"
    test.compile(["g++"], INTERRUPT, "-shared", "-fPIC", "-o", library)
    return {**os.environ, "LD_PRELOAD": str(library)}


class Tool:
    """`writer` prints more than 40 bytes about `good`, given its path."""

    def attempt(self, source, **options):
        """Runs a write that must fail, and leave just the old file."""
        folder = self.folder / "100% old"
        folder.mkdir()
        (folder / "out").write_text("old")
        result = subprocess.run([*self.writer, source, "-o", folder / "out"],
                                capture_output=True, text=True, **options)
        self.assertEqual({path.name: path.read_text()
                          for path in folder.iterdir()}, {"out": "old"})
        return result

    def test_output_is_what_it_prints(self):
        out = self.write("out", "old")
        run(*self.writer, self.good, "-o", out)
        self.assertEqual(out.read_text(), run(*self.writer, self.good))

    def test_links_stay_links(self):
        wanted = run(*self.writer, self.good)
        (self.folder / "deep").mkdir()
        self.write("deep/present", "old")
        for name in ("present", "absent", "n" * 250):
            link = self.folder / "link"
            link.unlink(missing_ok=True)
            link.symlink_to("deep/" + name)
            run(*self.writer, self.good, "-o", link)
            self.assertTrue(link.is_symlink())
            self.assertEqual((self.folder / "deep" / name).read_text(), wanted)

    def test_link_to_itself(self):
        (self.folder / "link").symlink_to("link")
        result = subprocess.run(
            [*self.writer, self.good, "-o", "link"], cwd=self.folder,
            capture_output=True, text=True)
        self.assertEqual(result.returncode, self.status)
        self.assertIn("symbolic links", result.stderr)

    def test_open_descriptor(self):
        (self.folder / "stdout").symlink_to("/dev/fd/1")
        for opened in (tempfile.TemporaryFile, tempfile.NamedTemporaryFile):
            with opened("w+", dir=self.folder) as file:
                subprocess.run([*self.writer, self.good, "-o", "stdout"],
                               cwd=self.folder, stdout=file, check=True)
                self.assertEqual(file.read(), run(*self.writer, self.good))

    def test_file_in_a_read_only_folder(self):
        out = self.write("out", "old")
        self.folder.chmod(0o555)
        run(*AS_USER, *self.writer, self.good, "-o", out)
        self.assertEqual(out.read_text(), run(*self.writer, self.good))

    def test_mistake(self):
        result = self.attempt(self.write("bad", "nonsense"))
        self.assertEqual(result.returncode, self.status)
        self.assertIn("bad:1:1: error", result.stderr)

    def test_broken_utf16(self):
        (self.folder / "bad").write_bytes(HALF_A_CHARACTER)
        result = self.attempt(self.folder / "bad")
        self.assertEqual(result.returncode, self.status)
        self.assertRegex(result.stderr, "bad': .*(multibyte|byte sequence)")

    def test_full_disk(self):
        result = self.attempt(self.good, preexec_fn=limit_file_size)
        self.assertEqual(result.returncode, self.status)
        self.assertIn("out': File too large", result.stderr)

    def test_interrupt(self):
        result = self.attempt(self.good, env=interrupting(self))
        self.assertEqual(result.returncode, -signal.SIGINT)


class Generator(Tool, TestCase):
    writer, status = ["stickler-tblgen", "--gen-docs"], 1
    good = RULES / "spyre/Spyre.td"

    def test_broken_include_is_not_looked_for_elsewhere(self):
        (self.folder / "Stickler.td").write_bytes(HALF_A_CHARACTER)
        result = self.attempt(self.write("a.td", 'include "Stickler.td"'))
        self.assertRegex(result.stderr, "a.td:1:.*cannot read .*Stickler.td': "
                         ".*(multibyte|byte sequence)")

    def test_saved_forms_give_the_same_output(self):
        def outputs(rules):
            return [run("stickler-tblgen", rules / root, action)
                    for root in ("spyre/Spyre.td", "triton/Triton.td",
                                 "iree/Iree.td")
                    for action in ("--gen-checker-defs", "--gen-docs")] + [
                run("stickler-tblgen", rules / "spyre/Spyre.td",
                    "--gen-python")]

        clean = outputs(RULES)
        for form, save in SAVED_AS.items():
            copy = shutil.copytree(RULES, self.folder / form)
            for path in copy.rglob("*.td"):
                path.write_bytes(save(path.read_text(encoding="utf-8")))
            with self.subTest(form):
                for got, wanted in zip(outputs(copy), clean):
                    self.assertEqual(got, wanted)


@unittest.skipUnless(shutil.which("stickler"), "built without Z3")
class Command(Tool, TestCase):
    writer, status = ["stickler", "lint", "--format=markdown"], 2
    good = RULES / "spyre/ThreeOp.td"

    def test_no_answer_replaces_a_rule_file(self):
        for text in ("nonsense", self.good.read_text()):
            rules = self.write("rules", text)
            result = subprocess.run(["stickler", "lint", rules, "-o", rules,
                                     "--format=json"], capture_output=True)
            self.assertEqual((result.returncode, rules.read_text()), (2, text))

    def test_errors_replace_an_answer_that_a_program_reads(self):
        out = self.write("out", "old")
        subprocess.run(["stickler", "lint", self.write("bad", "nonsense"),
                        "--format=json", "-o", out], capture_output=True)
        self.assertEqual(json.loads(out.read_text())["errors"][0]["line"], 1)


class Optimizer(Tool, TestCase):
    writer, status = ["stickler-opt", "--spyre-physicalize"], 1
    good = KERNEL

    def test_saved_forms_give_the_same_output(self):
        for command in (self.writer, ["stickler-run", "--compare"]):
            clean = run(*command, KERNEL)
            for form, save in SAVED_AS.items():
                path = self.folder / "kernel.mlir"
                path.write_bytes(save(KERNEL.read_text()))
                self.assertEqual(run(*command, path), clean, form)

    def test_rewrites_a_file_in_place_as_bytecode(self):
        path = self.write("kernel.mlir", KERNEL.read_text())
        run("stickler-opt", path, "--emit-bytecode", "-o", path)
        self.assertEqual(path.read_bytes()[:2], b"ML")
        self.assertEqual(run("stickler-opt", path),
                         run("stickler-opt", KERNEL))

    def test_read_only_file(self):
        out = self.write("out", "old")
        out.chmod(0o444)
        with self.assertRaisesRegex(AssertionError, "out': it is read-only"):
            run(*AS_USER, *self.writer, KERNEL, "-o", out)
        self.assertEqual(out.read_text(), "old")

    def test_lists_need_no_input(self):
        self.assertIn("ktdp", run("stickler-opt", "absent", "--show-dialects"))
        self.assertIn("--lower-tts-markers",
                      run("stickler-opt", "absent", "--list-passes"))


class Runner(TestCase):
    def test_link_in_the_folder_is_not_followed(self):
        other = self.write("other", "old")
        (self.folder / "arg0.npy").symlink_to(other)
        run("stickler-run", "--compare", KERNEL, f"--out-dir={self.folder}")
        self.assertEqual(other.read_text(), "old")
        self.assertIn(b"NUMPY", (self.folder / "arg0.npy").read_bytes())

    def test_lost_report_is_no_mismatch(self):
        with self.write("report", "x" * 50).open("a") as full:
            result = subprocess.run(
                ["stickler-run", "--compare", KERNEL], text=True, stdout=full,
                stderr=subprocess.PIPE, preexec_fn=limit_file_size)
        self.assertEqual(result.returncode, 2)
        self.assertIn("cannot write the report", result.stderr)

    def test_interrupt(self):
        folder = self.folder / "out"
        command = ["stickler-run", "--compare", KERNEL, f"--out-dir={folder}"]

        def files():
            return {path.name: path.read_bytes() for path in folder.iterdir()}

        run(*command, "--seed=1")
        old = files()
        result = subprocess.run([*command, "--seed=2"], capture_output=True,
                                env=interrupting(self))
        self.assertEqual(result.returncode, -signal.SIGINT)
        self.assertEqual(files(), old)
        run(*command, "--seed=2")
        self.assertNotEqual(files(), old)


if __name__ == "__main__":
    unittest.main()
