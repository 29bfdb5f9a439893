"""Runs the stickler command on rules/triton."""
# meson: z3

import json
import shutil
import subprocess
import unittest

from support import PATIENT, RULES, TestCase, run

TRITON = RULES / "triton/Triton.td"


class Analyses(TestCase):
    def diff(self, name, old, new, *options):
        """Compares the rules with a copy that has one edit."""
        copy = shutil.copytree(RULES, self.folder / "rules")
        path = copy / "triton" / name
        self.assertIn(old, path.read_text())
        path.write_text(path.read_text().replace(old, new))
        result = subprocess.run(
            ["stickler", "diff", TRITON, copy / "triton/Triton.td",
             "--format=json", PATIENT, *options], text=True,
            capture_output=True)
        self.assertEqual(result.returncode, 1, result.stderr)
        return json.loads(result.stdout)

    def test_lint_is_clean(self):
        self.assertIn("Nothing found",
                      run("stickler", "lint", TRITON, PATIENT))

    def test_diff_finds_just_the_edited_set(self):
        report = self.diff("Upstream.td", "rows[0] >= 8", "rows[0] >= 4",
                           "--bound=3")
        [changed] = [entry for entry in report["rule_sets"]
                     if entry["verdict"] != "equivalent"]
        self.assertEqual((changed["name"], changed["verdict"]),
                         ("UpstreamRowAccess", "looser"))
        [example] = changed["newly_accepted"]
        self.assertEqual(example["input"]["rows"], [4])
        self.assertEqual(report["changed_formulas"] + report["unknown"], [])

    def test_diff_of_nested_lists(self):
        report = self.diff("layouts/Bases.td", '"x > 1"', '"x > 2"',
                           "--rule-set=Linear", "--bound=3")
        [example] = report["rule_sets"][0]["newly_accepted"]
        self.assertEqual(example["input"]["bases"], [[2]])


if __name__ == "__main__":
    unittest.main()
