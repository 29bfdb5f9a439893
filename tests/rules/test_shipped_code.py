"""Runs the code of every shipped rule set under ASan and UBSan."""
# meson: generator

import re
import unittest

from breeding import breed, field_types, member_types, records_of
from support import GCC, RULES, TestCase, ask, generate


def record_readers(root, sets):
    """Lets a probe read the fields that are records, or lists of them."""
    members, text = member_types(records_of(root)), ""

    def held(kinds):
        """The records in these types, each after those that it holds."""
        for kind in re.findall(r"\w+", " ".join(kinds.values())):
            if kind in members:
                yield from held(members[kind])
                yield kind

    for name, fields in sets.items():
        for kind in dict.fromkeys(held(fields)):
            record = f"shipped::in{name}::{kind}"
            parts = "".join(
                f", decltype({record}::"
                + re.sub(r"_(\w)", lambda m: m[1].upper(), member) + ")"
                for member in members[kind])
            text += (f"template <> struct probe::Argument<{record}> : Record<"
                     f"{record}{parts}> {{ using Record::Record; }};\n")
    return text


class ShippedCode(TestCase):
    def agrees_with_the_evaluator(self, root):
        sets = field_types(RULES / root)
        rules = self.write("rules.td", f'include "{root}"\n' + "".join(
            f'def : Checker<{name}, "shipped::in{name}::check"> {{ '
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
            GCC, {name: f"shipped::in{name}::check" for name in sets},
            "".join(generate(rules, action,
                             f"--target=shipped::in{name}::check")
                    for name in sets for action in ("--gen-checker-decls",
                                                    "--gen-checker-defs")),
            record_readers(RULES / root, sets))
        self.assertAnswers(requests, ask(probe, requests), expected)

    def test_spyre(self):
        self.agrees_with_the_evaluator("spyre/Spyre.td")

    def test_triton(self):
        self.agrees_with_the_evaluator("triton/Triton.td")

    def test_iree(self):
        self.agrees_with_the_evaluator("iree/Iree.td")


if __name__ == "__main__":
    unittest.main()
