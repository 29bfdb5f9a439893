"""Runs the code of every shipped rule set under ASan and UBSan."""

import unittest

from breeding import breed, field_types
from support import GCC, RULES, TestCase, ask, generate


class ShippedCode(TestCase):
    def agrees_with_the_evaluator(self, root):
        sets = field_types(RULES / root)
        rules = self.write("rules.td", f'include "{root}"\n' + "".join(
            f'def : Checker<{name}, "shipped::check{name}"> {{ '
            "let parameters = [" + ", ".join(
                f'Parameter<"{field}", "llvm::StringRef">'
                for field, kind in fields.items() if kind == "opaque")
            + "]; }\n" for name, fields in sets.items()))
        requests, expected = breed(RULES / root, sets)
        accepting = {request[0] for request, answer in zip(requests, expected)
                     if answer is None}
        print(f"{root}: {len(requests)} inputs; {len(accepting)} of "
              f"{len(sets)} sets accept one")
        self.assertGreater(len(accepting), 0.8 * len(sets))

        probe = self.link_probe(
            GCC, {name: "shipped::check" + name for name in sets},
            "".join(generate(rules, action, f"--target=shipped::check{name}")
                    for name in sets for action in ("--gen-checker-decls",
                                                    "--gen-checker-defs")))
        self.assertAnswers(requests, ask(probe, requests), expected)

    def test_spyre(self):
        self.agrees_with_the_evaluator("spyre/Spyre.td")

    def test_triton(self):
        self.agrees_with_the_evaluator("triton/Triton.td")

    def test_iree(self):
        self.agrees_with_the_evaluator("iree/Iree.td")


if __name__ == "__main__":
    unittest.main()
