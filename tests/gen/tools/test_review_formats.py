"""What diff, lint and prove give to a reviewer, and to other tools."""
# meson: z3

import json
import os
import re
import shutil
import subprocess
import textwrap
import unittest

from command import SPYRE, Command
from support import ROOT, RULES, commit_all, run

# It never fires, which takes an argument about sorting to prove.
UNPROVED = "sum(sorted(x % 2 for x in xs)) == sum(x % 2 for x in xs)"


class Formats(Command):
    def output(self, status, *arguments):
        result = subprocess.run(["stickler", *arguments, "-I", RULES],
                                text=True, capture_output=True,
                                cwd=self.folder)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stdout

    def sarif(self, status, *arguments):
        """Whether the run was complete, and each result in short."""
        log = json.loads(self.output(status, *arguments, "--format=sarif"))
        self.assertEqual(log["version"], "2.1.0")
        [part] = log["runs"]
        results = []
        for result in part["results"]:
            self.assertIn({"id": result["ruleId"]},
                          part["tool"]["driver"]["rules"])
            place = [(each["physicalLocation"]["artifactLocation"]["uri"],
                      each["physicalLocation"]["region"]["startLine"])
                     for each in result.get("locations", [])]
            results.append((result["ruleId"], result["level"], *place))
        return part["invocations"][0]["executionSuccessful"], results

    def test_summary_first_and_unchanged_sets_in_one_line(self):
        rules = self.edited("Device.td", "stick_dims() > 0",
                            "stick_dims() > 1")
        lines = self.output(1, "diff", SPYRE, rules).splitlines()
        self.assertRegex(lines[0], r"^\d changes? in Spyre.td\.$")
        self.assertEqual([line for line in lines if "Structural" in line],
                         [lines[-1]])
        self.assertIn("Unchanged rule sets: Structural, Addressable",
                      lines[-1])

    def test_a_bounded_answer_says_so_first(self):
        old = self.rules("old.td", ["xs: list[int]"], "len(xs) > 0")
        with old.open("a") as file:
            file.write(
                f'def P : Property<Rules> {{ let require = "{UNPROVED}"; }}')
        new = self.write("new.td", old.read_text().replace(
            "len(xs) > 0", f"len(xs) > 0 and {UNPROVED}"))
        for command in (["diff", old, new], ["prove", old]):
            command.append("--bound=2")
            for form in ("text", "markdown"):
                self.assertRegex(self.output(0, *command, "--format=" + form),
                                 r"\A\**BOUNDED: .* up to 2 entries")
            self.assertRegex(self.output(0, *command, "--format=github"),
                             r"\A::warning .*BOUNDED")
            self.assertEqual(
                self.answer(2, *command, "--require-proof")["reach"],
                "bounded")
            self.assertEqual(
                self.sarif(2, *command, "--require-proof")[1][0][:2],
                ("bounded", "error"))

    def test_annotations_are_located(self):
        old = self.rules("old.td", ["n: int"], "n > 0", "n > 1")
        new = self.rules("a, 100%.td", ["n: int"], "n > 0", "n > 0").name
        with (self.folder / new).open("a") as file:
            file.write('\ndef P : Property<Rules> { let require = "n > 1"; '
                       'let message = "5%\\n::error::{n}"; }')
        uri = "a%2C%20100%25.td"
        self.assertEqual(self.sarif(1, "lint", new),
                         (True, [("never_fires", "warning", (uri, 4))]))
        self.assertEqual(self.sarif(1, "prove", new),
                         (True, [("refuted", "warning", (uri, 6))]))
        self.assertEqual(self.sarif(1, "diff", old, new)[1][0],
                         ("newly_accepted", "warning", (uri, 4)))
        self.assertEqual(self.sarif(0, "lint", old), (True, []))
        self.assertEqual(
            self.output(1, "prove", new, "--format=github").splitlines()[1:],
            ["::warning file=a%2C 100%25.td,line=6,col=5,title=stickler "
             "refuted::P: refuted: 5%25%0A::error::1, for n=1"])

    def test_errors_have_the_format(self):
        bad = self.rules("bad.td", ["n: int"], "m > 0").name
        for command in (["lint", bad], ["prove", bad], ["diff", bad, bad]):
            [error] = json.loads(self.output(2, *command,
                                             "--format=json"))["errors"]
            self.assertEqual(
                [error[key] for key in ("file", "line", "column")],
                ["bad.td", 3, 32])
            self.assertEqual(self.sarif(2, *command),
                             (False, [("error", "error", ("bad.td", 3))]))
            self.assertRegex(self.output(2, *command, "--format=github"),
                             "^::error file=bad.td,line=3,col=32,.*'m'")
        for words in (["missing.td"], [SPYRE, "--rule-set=None"],
                      [self.write("syntax.td", "def {")]):
            self.assertTrue(json.loads(self.output(
                2, "lint", *words, "--format=json"))["errors"])
            self.assertFalse(self.sarif(2, "lint", *words)[0])


class Hosts(Command):
    def setUp(self):
        super().setUp()
        self.edited("Verifiers.td", "", "")
        commit_all(self.folder)

    def test_pre_commit(self):
        hooks = self.folder / "hooks"
        hooks.mkdir()
        shutil.copy(ROOT / ".pre-commit-hooks.yaml", hooks)
        commit_all(hooks)
        config = re.search(r"(?s)```yaml\n(repos:.*?)```",
                           (ROOT / "docs/tools/ci.md").read_text())[1]
        self.write(".pre-commit-config.yaml", re.sub(
            r"repo: .*\n( *)rev: .*", f"repo: {hooks}\n\\1rev: "
            + run("git", "rev-parse", "HEAD", cwd=hooks).strip(), config))

        def outcomes():
            return re.findall(r"(?m)^stickler \w+\.+(\w+)", subprocess.run(
                ["pre-commit", "run", "--all-files"], cwd=self.folder,
                text=True, capture_output=True, env={
                    **os.environ, "PRE_COMMIT_HOME": str(hooks / "cache")
                }).stdout)

        self.assertEqual(outcomes(), ["Passed", "Passed"])
        self.edited("Verifiers.td", "element_at(slot_of(x)) == x",
                    "len(x) == 1")
        self.assertEqual(outcomes(), ["Passed", "Failed"])

    def test_the_workflow_posts_the_review(self):
        """`gh` is a function that prints the comment."""
        script = 'gh() { cat "$5"; }\n' + textwrap.dedent(re.search(
            r"(?s)Post the review.*?run: \|\n(.*?)\n *- name",
            (ROOT / "docs/examples/review.yml").read_text())[1])
        for new, status, comment in [
                ("len(phys_src) > 1", 0, r"\A\*\*(?s:.*)Structural: stricter"),
                ("len(phys_src) >", 1, r"\A\Z")]:
            self.edited("Common.td", "len(phys_src) > 0", new)
            commit_all(self.folder)
            result = subprocess.run(
                ["sh", "-ec", script], cwd=self.folder, text=True,
                capture_output=True, env={**os.environ, "PULL": "1",
                                          "RULES": "rules/spyre/Spyre.td"})
            self.assertEqual(result.returncode, status, result.stderr)
            self.assertRegex(result.stdout, comment)
            (self.folder / "review.md").unlink(missing_ok=True)


if __name__ == "__main__":
    unittest.main()
