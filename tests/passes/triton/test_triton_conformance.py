"""Runs Triton's test files where they lie.

The `ops` and `invalid` files hold much that Stickler lacks, so they are run a
case at a time. triton_skipped.py lists the cases that cannot pass, and why.
"""

import os
import re
import shlex
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support import TestCase, run
from triton_skipped import SKIPPED

CORPUS = os.environ.get("STICKLER_CORPUS")
NO_CORPUS = 77
FUNCTION = re.compile(r"\s*tt\.func (?:public )?@(\w+)")


def pruned(text):
    """Drops the aliases that nothing uses, each with its check."""
    while True:
        code = re.sub(r"//.*", "", text)
        unused = [name for name in re.findall(r"(?m)^(#\w+) *=", code)
                  if len(re.findall(name + r"\b(?!\.)", code)) == 1]
        if not unused:
            return text
        text = re.sub(rf"(?m)^(// CHECK-DAG.*\n)?{unused[0]} *=.*", "", text)


def functions(chunk):
    """Yields each function's name, and the chunk without the others. The
    comments before a function go with it."""
    lines, spans, k = chunk.split("\n"), {}, 0
    while k < len(lines):
        if match := FUNCTION.match(lines[k]):
            first, depth = k, 0
            while re.match(r"\s*//", lines[first - 1]):
                first -= 1
            while True:
                code = lines[k].split("//")[0]
                depth += code.count("{") - code.count("}")
                if depth == 0 and code.strip() == "}":
                    break
                k += 1
            spans[match[1]] = range(first, k + 1)
        k += 1
    for name in spans:
        others = {k for other in spans if other != name for k in spans[other]}
        yield name, pruned("\n".join(line for k, line in enumerate(lines)
                                     if k not in others))


def cases(file):
    """Yields names, and texts of which one must pass: a function passes alone
    or in its whole chunk. A name starts with the number of its chunk."""
    chunks = Path(CORPUS, "triton", file).read_text().split("// -----")
    for number, chunk in enumerate(chunks, 1):
        if "invalid" in file:
            yield str(number), [chunk]
        else:
            for name, text in functions(chunk):
                yield f"{number}@{name}", [chunk, text]


class Triton(TestCase):
    def passes(self, name):
        path = Path(CORPUS, "triton", name)
        [command] = re.findall(r"(?m)^// RUN: triton-opt (.*)",
                               path.read_text())
        run("bash", "-o", "pipefail", "-c",
            "stickler-opt " + command.replace("%s", shlex.quote(str(path))))

    def outcome(self, file, name, text):
        """Returns None if the case passes, and otherwise what went wrong."""
        path = self.write(f"{name}.mlir", text)
        flags = ["--verify-diagnostics"] * ("invalid" in file)
        result = subprocess.run(
            ["stickler-opt", "--triton-verify-upstream", *flags, path],
            text=True, capture_output=True)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        if result.returncode == 0 and not flags and "CHECK" in text:
            result = subprocess.run(["FileCheck", path], input=result.stdout,
                                    text=True, capture_output=True)
        return result.stderr if result.returncode != 0 else None

    def best(self, file, name, texts):
        for text in texts:
            if (error := self.outcome(file, name, text)) is None:
                break
        return error

    def by_case(self, file, count):
        texts = dict(cases(file))
        with ThreadPoolExecutor(2) as pool:
            outcomes = dict(zip(texts, pool.map(
                lambda name: self.best(file, name, texts[name]), texts)))
        skipped = {name: feature for feature, names in SKIPPED[file].items()
                   for name in names.split()}
        self.assertEqual(len(outcomes), count)
        self.assertLessEqual(set(skipped), set(outcomes))
        print(f"\n{file}: {count - len(skipped)} of {count} cases run")
        for name, error in outcomes.items():
            with self.subTest(name):
                if name not in skipped:
                    self.assertIsNone(error)
                    continue
                print(f"  skipped {name}: needs {skipped[name]}")
                self.assertIsNotNone(error, "it passes; take it off the list")
                self.assertRegex(error, "error: .*" + re.escape(skipped[name]))

    def test_pointer_rewrite(self):
        self.passes("rewrite-tensor-descriptor-to-pointer.mlir")

    def test_blocked_layout(self):
        self.passes("verify-blocked-layout.mlir")

    def test_old_spelling(self):
        self.passes("pr9587-rewrite-tensor-descriptor-to-pointer.mlir")

    def test_tt_ops(self):
        self.by_case("tt-ops.mlir", 17)

    def test_tt_invalid(self):
        self.by_case("tt-invalid.mlir", 63)

    def test_ttg_ops(self):
        self.by_case("ttg-ops.mlir", 27)

    def test_ttg_invalid(self):
        self.by_case("ttg-invalid.mlir", 48)

    def test_ttng_ops(self):
        self.by_case("ttng-ops.mlir", 13)


if __name__ == "__main__":
    if not CORPUS:
        print("Set STICKLER_CORPUS to run the conformance tests.")
        sys.exit(NO_CORPUS)
    unittest.main()
