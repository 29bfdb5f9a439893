"""Takes Stickler from a git URL and from a tarball into other projects."""
# meson: checkout

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import (ROOT, RULES, TestCase, commit_all, copy_checkout,
                     llvm_config, run)

LLVM = "-Dllvm_config=" + os.environ["STICKLER_LLVM_CONFIG"]
GENERATOR_ALONE = [LLVM, "-Dmlir=disabled", "-Dz3=disabled", "-Dtests=false"]
# Without the tools of the main build.
PATH = os.pathsep.join(
    folder for folder in os.environ["PATH"].split(os.pathsep)
    if not folder.startswith(os.environ["STICKLER_BUILD"]))


def install(source, prefix, *options):
    """Leaves neither the sources nor the prefix where they were."""
    first = prefix.with_name("first prefix")
    # With the main build's CXX and options, a compiler cache can help.
    run("meson", "setup", "build", "-Dwerror=true", f"--prefix={first}",
        *GENERATOR_ALONE, *options, cwd=source)
    run("meson", "install", "-C", "build", cwd=source)
    # What takes MLIR or Z3 keeps its review copy.
    assert "up to date" in run("meson", "compile", "-C", "build", "regen",
                               cwd=source)
    shutil.rmtree(source)
    first.rename(prefix)


class Adoption(TestCase):
    @classmethod
    def setUpClass(cls):
        os.environ["PATH"] = PATH
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        top = Path(scratch.name)
        cls.origin, cls.prefix = top / "origin", top / "moved"

        copy_checkout(cls.origin)
        commit_all(cls.origin)
        run("git", "clone", cls.origin.as_uri(), top / "clone")
        install(top / "clone", cls.prefix)

    def assertGenerates(self, prefix):
        self.write("mine.td", 'include "spyre/Spyre.td"\n')
        text = run(prefix / "bin/stickler-tblgen", "mine.td",
                   "--gen-op-verifier", cwd=self.folder)
        self.assertEqual(
            text.replace("mine.td", "Spyre.td"),
            (RULES / "generated/SpyreOpVerifier.cpp.inc").read_text())

    def test_clone(self):
        self.assertGenerates(self.prefix)
        self.assertCountEqual(os.listdir(self.prefix / "bin"),
                              ["stickler", "stickler-tblgen"])
        self.assertNotRegex(run("ldd", self.prefix / "bin/stickler-tblgen"),
                            "MLIR|LLVM|z3")

    def test_stickler_without_z3(self):
        command, rules = self.prefix / "bin/stickler", RULES / "spyre/Spyre.td"
        self.assertIn("Passed", run(command, "test", rules))
        refusal = subprocess.run([command, "lint", rules], text=True,
                                 capture_output=True)
        self.assertEqual(refusal.returncode, 2)
        self.assertIn("Z3", refusal.stderr)

    def test_tarball(self):
        run("meson", "setup", self.folder / "build", *GENERATOR_ALONE,
            cwd=self.origin)
        run("meson", "dist", "--no-tests", "-C", self.folder / "build")
        [tarball] = self.folder.glob("build/meson-dist/*.tar.xz")
        shutil.unpack_archive(tarball, self.folder / "unpacked")
        [source] = (self.folder / "unpacked").iterdir()
        install(source, self.folder / "prefix", "--datadir=some/data")
        self.assertGenerates(self.folder / "prefix")

    def test_pkg_config(self):
        def variable(name):
            return Path(run(
                "pkg-config", f"--variable={name}", "stickler",
                env={**os.environ, "PKG_CONFIG_PATH":
                     str(self.prefix / "share/pkgconfig")}).strip())

        self.assertTrue((variable("rulesdir") / "spyre/Spyre.td").exists())
        self.assertRegex(run(variable("stickler_tblgen"), "--version"),
                         r"^stickler-tblgen \d")

    def consumer(self, name):
        return Path(shutil.copytree(ROOT / "tests/consumers" / name,
                                    self.folder / name))

    def follows_its_rules(self, project, build, driver, op, message):
        """`op` is refused under the limit of 64, and passes under 128."""
        source = self.write("op.mlir", op)
        run(*build, cwd=project)
        result = subprocess.run([project / driver, source], text=True,
                                capture_output=True)
        self.assertEqual(result.returncode, 1)
        self.assertIn("op.mlir:1:1: error: " + message, result.stderr)
        self.assertNotRegex(run(*build, cwd=project), "Generating|Linking")

        limits = project / "rules/Limits.td"
        limits.write_text(re.sub("64", "128", limits.read_text()))
        run(*build, cwd=project)
        self.assertIn(op, run(project / driver, source))

    def test_cmake(self):
        project = self.consumer("cmake")
        run("cmake", "-B", "build", "-G", "Ninja",
            f"-DCMAKE_PREFIX_PATH={self.prefix};{llvm_config('--prefix')}",
            cwd=project)
        self.follows_its_rules(
            project, ["cmake", "--build", "build"], "build/tile-opt",
            "tile.split [256] by [100]",
            "'tile.split' op a tile must be in [1, 64], got 100")

    def test_cmake_with_make(self):
        project = self.consumer("cmake")
        (project / "CMakeLists.txt").write_text("""
            cmake_minimum_required(VERSION 3.20)
            project(docs NONE)
            find_package(Stickler REQUIRED)
            stickler_tablegen("a b/Tile.md" rules/Tile.td --gen-docs
                              --target=Valid INCLUDE_DIRS "more rules")
            add_custom_target(docs ALL DEPENDS "a b/Tile.md")""")
        (project / "more rules").mkdir()
        limits = project / "more rules/Limits.td"
        (project / "rules/Limits.td").rename(limits)
        run("cmake", "-B", "build", "-G", "Unix Makefiles",
            f"-DCMAKE_PREFIX_PATH={self.prefix}", cwd=project)
        for limit in (32, 16):
            limits.write_text(f'def : Define<"max_tile", "{limit}">;')
            run("cmake", "--build", "build", cwd=project)
            self.assertIn(f"[1, {limit}]",
                          (project / "build/a b/Tile.md").read_text())
        limits.touch()
        for regenerates in (True, False):
            self.assertEqual("Generating" in run("cmake", "--build", "build",
                                                 cwd=project), regenerates)

    def test_meson(self):
        project = self.consumer("meson")
        run("meson", "setup", "build", LLVM,
            f"--pkg-config-path={self.prefix}/share/pkgconfig", cwd=project)
        self.follows_its_rules(
            project, ["meson", "compile", "-C", "build"], "build/bank-opt",
            "bank.place [1, 100]",
            "'bank.place' op there is no bank 100 among 64")

    def test_meson_subproject(self):
        project = self.consumer("meson")
        run("git", "clone", self.origin, project / "subprojects/stickler")
        run("meson", "setup", "build", LLVM, "--force-fallback-for=stickler",
            cwd=project)
        run("ninja", "-C", "build", "BankVerifier.cpp.inc", cwd=project)
        self.assertIn("bank::PlaceOp::verify()",
                      (project / "build/BankVerifier.cpp.inc").read_text())


if __name__ == "__main__":
    unittest.main()
