"""The generator knows no rule family."""
# meson: generator

import re
import unittest

from support import ROOT

WORDS = {
    "spyre": rb"spyre|\bsticks?\b|phys_|\bktir|\bktdp|\btts\b|coord_?op",
    "triton": rb"triton|\bttg\b|nvmma|mfma|swizzle",
    "iree": rb"\biree",
    "linalg": rb"linalg",
}


class NoFamily(unittest.TestCase):
    def files_that_name(self, family, folder):
        return [path for path in (ROOT / folder).rglob("*.*")
                if re.search(WORDS[family], path.read_bytes(), re.IGNORECASE)]

    def test_words_are_in_the_rules_and_not_in_the_generator(self):
        for family in WORDS:
            self.assertTrue(self.files_that_name(family, "rules/" + family))
            self.assertEqual(self.files_that_name(family, "gen"), [])


if __name__ == "__main__":
    unittest.main()
