"""Edits rules/iree, and runs the stickler command on it."""
# meson: z3

import json
import os
import shlex
import shutil
import unittest
from pathlib import Path

import iree_ir as ir
from iree_ir import sizes, tile_of
from support import PATIENT, RULES, TestCase, run

F32 = ("f32",) * 3


class Rules(TestCase):
    def test_a_new_row_is_a_td_edit(self):
        """Links stickler-opt again, with other generated tables."""
        build = Path(os.environ["STICKLER_BUILD"])
        rules = shutil.copytree(RULES, self.folder / "rules")
        with open(rules / "iree/Cpu.td", "a") as table:
            table.write('def Wide : CpuTile<105, "x86_64", "floats", "+wide", '
                        '[32, 64, 4]>;\n')
        tables = self.folder / "tables.o"
        self.compile([*shlex.split(os.environ.get("CXX", "clang++"))[-1:]],
                     "".join(run("stickler-tblgen", "-I", rules,
                                 rules / "iree/Iree.td",
                                 f"--gen-checker-{half}")
                             for half in ("decls", "defs")),
                     "-c", "-fPIC", "-o", tables)
        link = shlex.split(run("ninja", "-C", build, "-t", "commands", "-s",
                               "passes/stickler-opt"))
        driver, place = self.folder / "opt", link.index("-o") + 1
        link[place:place + 1] = [driver, tables]
        run(*link, cwd=build)

        wide, usual = (ir.cpu("x86_64", features)
                       for features in ("+avx512f,+wide", "+avx512f"))
        self.assertEqual(tile_of(wide, F32), (16, 16, 1))
        self.assertEqual(tile_of(wide, F32, driver=driver), (32, 64, 4))
        self.assertEqual(tile_of(wide, F32, driver=driver, problem=sizes(n=3)),
                         (64, 4, 4))
        self.assertEqual(tile_of(usual, F32, driver=driver), (16, 16, 1))


class Analyses(TestCase):
    def test_lint(self):
        self.assertIn("Nothing found", run(
            "stickler", "lint", RULES / "iree/Iree.td", PATIENT))

    def prove(self, rules, status):
        output = run("sh", "-c", 'stickler prove "$0" --rule-set=Picked '
                     f"--bound=4 --format=json {PATIENT}; [ $? = {status} ]",
                     rules / "spyre/SticksProof.td")
        return {entry["name"]: entry["verdict"]
                for entry in json.loads(output)["properties"]}

    def test_the_device_takes_what_is_picked(self):
        verdicts = self.prove(RULES, 0)
        self.assertEqual(set(verdicts.values()), {"proved"})
        self.assertLessEqual({"PickedHasStickDim", "PickedStickIsFull",
                              "PickedEveryDimNamed", "PickedStickDimLast"},
                             set(verdicts))

    def test_the_proof_fails_for_half_a_stick(self):
        rules = shutil.copytree(RULES, self.folder / "rules")
        sticks = rules / "spyre/Sticks.td"
        sticks.write_text(sticks.read_text().replace("[stick_bytes * 8",
                                                     "[stick_bytes * 4"))
        verdicts = self.prove(rules, 1)
        self.assertEqual([name for name, verdict in verdicts.items()
                          if verdict != "proved"], ["PickedStickIsFull"])


if __name__ == "__main__":
    unittest.main()
