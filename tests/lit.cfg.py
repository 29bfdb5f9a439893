"""Run by `./dev test lit`, which puts the tools on PATH."""

import os
import shlex
import sys

import lit.formats

config = globals()["config"]
config.name = "Stickler"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir", ".td", ".test"]
config.excludes = ["consumers", "inputs"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(os.environ["STICKLER_BUILD"], "tests/lit")
config.environment["PATH"] = os.environ["PATH"]

root = os.path.dirname(config.test_source_root)
rules = shlex.quote(os.path.join(root, "rules"))
config.substitutions += [
    # Checks that a file has just the mistakes that its CHECK lines name.
    ("%mistakes", 'not %tblgen --gen-docs "%s" 2>&1 | FileCheck "%s" '
                  "--implicit-check-not=error:"),
    ("%tblgen", f"stickler-tblgen -I {rules}"),
    ("%rules", rules),
    ("%python", shlex.quote(sys.executable)),
]
