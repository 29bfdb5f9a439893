"""Runs the tools, and compiles what they generate."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RULES = ROOT / "rules"
EXHAUSTIVE = bool(os.environ.get("STICKLER_EXHAUSTIVE"))
INT_MIN, INT_MAX = -2**63, 2**63 - 1

# For the solver's hard questions: a slow machine must get the same answers.
PATIENT = "--timeout=900"

# Assertions are on, so LLVM's containers catch a read out of bounds.
STRICT = ["-std=c++17", "-Wall", "-Wextra", "-Werror"]
GCC = ["g++", "-O0", "-fsanitize=address,undefined",
       "-fno-sanitize-recover=all"]
CLANG = ["clang++", "-O1", "-fsanitize=undefined", "-fsanitize-trap=all"]


def scaled(quick, exhaustive):
    """How many cases a test tries. `./dev test --exhaustive` asks for more."""
    return exhaustive if EXHAUSTIVE else quick


def run(*command, **options):
    """Returns the standard output of a command that must succeed."""
    result = subprocess.run([str(word) for word in command], text=True,
                            capture_output=True, **options)
    if result.returncode != 0:
        raise AssertionError(f"{command} exited with {result.returncode}:\n"
                             f"{result.stdout[-4000:]}{result.stderr[:8000]}")
    return result.stdout


def copy_checkout(destination):
    """Copies the project without its history and its build folders."""
    shutil.copytree(ROOT, destination, ignore=lambda folder, names: [
        name for name in names if name == ".git"
        or Path(folder, name) == Path(os.environ["STICKLER_BUILD"])
        or Path(folder, name, "meson-info").exists()])


def commit_all(folder):
    """Makes `folder` a repository with one commit."""
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=test", "-c", "user.email=", "-c",
        "commit.gpgsign=false", "commit", "-m", "All", cwd=folder)


def llvm_config(option):
    return run(os.environ["STICKLER_LLVM_CONFIG"], option).strip()


def generate(rules, action, *options):
    return run("stickler-tblgen", "-I", RULES, rules, action, *options)


def ask(command, requests):
    """Sends requests to a probe (see probes/Probe.h); returns its answers."""
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    output = run(*command, input=lines, timeout=900)
    answers = [json.loads(line) for line in output.split("\n")[:-1]]
    assert len(answers) == len(requests)
    return answers


def evaluate(rules, requests, library=RULES):
    return ask(["evaluator-probe", rules, library], requests)


class TestCase(unittest.TestCase):
    """Has a scratch folder."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, text):
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def compile(self, compiler, source, *options):
        run(compiler[0], *STRICT, *compiler[1:],
            "-I", ROOT / "tests/support/probes",
            "-isystem", llvm_config("--includedir"),
            self.write("main.cpp", source), *options)

    def build_probe(self, compiler, rules, functions, preamble=""):
        """Compiles the checkers of a rule file, after them `preamble`, and a
        probe for `functions`, which maps request names to C++ names."""
        return self.link_probe(
            compiler, functions,
            generate(rules, "--gen-checker-decls")
            + generate(rules, "--gen-checker-defs"), preamble)

    def link_probe(self, compiler, functions, generated, preamble=""):
        handlers = ",\n".join(f'{{"{name}", probe::wrap({function})}}'
                              for name, function in functions.items())
        source = (generated + '#include "Probe.h"\n' + preamble
                  + f"int main() {{ return probe::serve({{{handlers}}}); }}\n")
        program, libdir = self.folder / "probe", llvm_config("--libdir")
        self.compile(compiler, source, "-o", program, "-L", libdir,
                     f"-Wl,-rpath,{libdir}", "-lMLIR", "-lLLVM")
        return [program]

    def assertAnswers(self, requests, actual, expected):
        for request, got, wanted in zip(requests, actual, expected,
                                        strict=True):
            self.assertEqual(got, wanted, request)
