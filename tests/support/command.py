"""Runs the stickler command on edited and on small rule files."""

import json
import shutil
import subprocess

from support import RULES, TestCase

SPYRE, THREE_OP = RULES / "spyre/Spyre.td", RULES / "spyre/ThreeOp.td"
FIELDS = ["phys_src", "phys_op", "phys_arg", "logical_rank"]


class Command(TestCase):
    def stickler(self, status, *arguments, **options):
        result = subprocess.run(
            ["stickler", *map(str, arguments), "-I", RULES], text=True,
            capture_output=True, **options)
        self.assertEqual(result.returncode, status,
                         result.stdout + result.stderr)
        return result.stdout + result.stderr

    def answer(self, status, *arguments, **options):
        return json.loads(self.stickler(status, *arguments, "--format=json",
                                        **options))

    def edited(self, name, old, new):
        """A copy of the shipped rules with one edit; returns its Spyre.td."""
        shutil.copytree(RULES, self.folder / "rules", dirs_exist_ok=True)
        text = (RULES / "spyre" / name).read_text()
        self.assertIn(old, text)
        self.write("rules/spyre/" + name, text.replace(old, new))
        return self.folder / "rules/spyre/Spyre.td"

    def rules(self, name, fields, *conditions):
        lines = ['include "Stickler.td"',
                 f"def Data : Schema<{json.dumps(fields)}>;"]
        lines += [f'def R{i} : Rule {{ let require = "{condition}"; '
                  'let message = "no"; }'
                  for i, condition in enumerate(conditions)]
        names = ", ".join(f"R{i}" for i in range(len(conditions)))
        return self.write(name, "\n".join(
            [*lines, f"def Rules : RuleSet<Data, [{names}]>;"]))
