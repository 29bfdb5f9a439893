"""Installs the main build, and uses each tool as a newcomer would."""
# meson: z3

import json
import os
import subprocess
import unittest
from pathlib import Path

from support import ROOT, RULES, TestCase, run

BUILD = Path(os.environ["STICKLER_BUILD"])
OWN_OPTIONS = {"stickler-tblgen": "--vendor", "stickler": "prove",
               "stickler-opt": "--spyre-physicalize",
               "stickler-run": "--compare"}


class Tools(TestCase):
    def test_version_and_help(self):
        version = json.loads(
            run("meson", "introspect", "--projectinfo", BUILD))["version"]
        for tool, option in OWN_OPTIONS.items():
            self.assertEqual(run(tool, "--version"), f"{tool} {version}\n")
            text = run(tool, "--help")
            self.assertIn(option, text)
            self.assertLess(text.count("\n"), 100, text)
        self.assertIn("--linalg-fuse", run("stickler-opt", "--help-hidden"))

    def test_installed_elsewhere(self):
        run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir",
            self.folder / "root")
        [tools] = self.folder.glob("root/**/bin")
        self.assertCountEqual(os.listdir(tools), OWN_OPTIONS)
        link = self.folder / "link"
        link.symlink_to(tools / "stickler")
        rules = self.write("mine.td", 'include "spyre/ThreeOp.td"\n')
        depfile = self.folder / "deps"
        run(link, "examples", rules, "-o", self.folder / "out", "-d", depfile)
        self.assertNotIn(str(RULES), depfile.read_text())

        kernel = ROOT / "docs/examples/row-sum.mlir"
        self.assertIn("ktdp.load", run(tools / "stickler-opt", kernel,
                                       "--spyre-physicalize"))
        run(tools / "stickler-run", "--compare", kernel)

    def test_copy_of_a_family_wins_over_the_library(self):
        (self.folder / "spyre").mkdir()
        for path in (RULES / "spyre").glob("*.td"):
            self.write("spyre/" + path.name, path.read_text().replace(
                "must describe at least", "needs"))
        self.assertIn("needs one physical dim", run(
            "stickler-tblgen", self.folder / "spyre/Spyre.td", "--gen-docs"))

        (self.folder / "spyre/Views.td").unlink()
        with self.assertRaisesRegex(
                AssertionError, "Passes.td:.*Views.td' is missing from the"):
            run("stickler-tblgen", self.folder / "spyre/Spyre.td", "--dump-ir")

        (self.folder / "spyre").rename(self.folder / "renamed")
        self.write("renamed/Mine.td", 'include "spyre/Spyre.td"\n')
        for root in ("Spyre.td", "Mine.td"):
            with self.assertRaisesRegex(
                    AssertionError, "td:.*not the different .*Common.td"):
                run("stickler", "lint", self.folder / "renamed" / root)


class Editor(TestCase):
    def diagnostics(self, path, text, *options):
        """What the language server says of a newly opened file."""
        def frame(method, params, **more):
            body = json.dumps({"jsonrpc": "2.0", "method": method,
                               "params": params, **more})
            return f"Content-Length: {len(body)}\r\n\r\n{body}"

        document = {"uri": path.as_uri(), "languageId": "tablegen",
                    "version": 1, "text": text}
        output = subprocess.run(
            ["tblgen-lsp-server", *options], text=True, capture_output=True,
            input=frame("initialize", {"capabilities": {}}, id=0)
            + frame("textDocument/didOpen", {"textDocument": document})
            + frame("shutdown", None, id=1) + frame("exit", None)).stdout
        [published] = [json.loads(part[part.index("{"):])
                       for part in output.split("Content-Length")
                       if "publishDiagnostics" in part]
        return published["params"]["diagnostics"]

    def test_every_file_opens_clean(self):
        database = ("--tablegen-compilation-database="
                    f"{BUILD}/tablegen_compile_commands.yml")
        for folder in ("rules", "dialect", "passes"):
            for path in (ROOT / folder).rglob("*.td"):
                with self.subTest(path):
                    self.assertEqual(
                        self.diagnostics(path, path.read_text(), database), [])
        path = RULES / "spyre/Spyre.td"
        self.assertTrue(self.diagnostics(path, path.read_text()))


if __name__ == "__main__":
    unittest.main()
