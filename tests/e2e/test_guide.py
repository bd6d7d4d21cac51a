"""Follows docs/modding.md block by block, as a newcomer would."""

import re
import shlex

from support.harness import SOURCE, ProgramTest

GUIDE = (SOURCE / "docs/modding.md").read_text("utf-8")
BLOCK = re.compile(r"([^\n]*)\n\n```(\w+)\n(.*?)```", re.DOTALL)
EDIT = re.compile(r"(Save this as|Add this to the end of|Add this under .* in) `(.*)`:")
BELLS = "down down down up up up right right down down down down up up up".split()
TO_KEY = "right right right".split()
TO_DOOR = "left left left down down down right right right".split()


class Guide(ProgramTest):
    def run_line(self, line):
        program, *words = shlex.split(line, comments=True)
        self.assertEqual(program, "labirent")
        if words[0] == "--level":
            self.assertEqual(self.sim(*words)[0]["phase"], "playing")
        elif line.endswith("# fails"):
            self.assertIn("key", self.call(*words, "--lang", "en").stderr)
            self.assertEqual(self.call(*words).returncode, 1)
        else:
            self.output_of(*words)

    def edit(self, sentence, text):
        action, name = EDIT.search(sentence).groups()
        if "the end" in action:
            text = (self.scratch / name).read_text("utf-8") + "\n" + text
        elif "under" in action:
            text = (self.scratch / name).read_text("utf-8").replace("[level]\n", "[level]\n" + text)
        self.write(name, text)

    def test_every_block_works_and_the_shared_pack_plays_as_told(self):
        blocks = BLOCK.findall(GUIDE)
        self.assertEqual(2 * len(blocks), GUIDE.count("```"))
        for sentence, language, text in blocks:
            if language == "sh":
                for line in text.splitlines():
                    self.run_line(line)
            else:
                self.edit(sentence, text)

        self.assertIn("Three bells", self.output_of("check", "my-pack.zip"))
        self.assertEqual([actor["kind"] for actor in self.sim("--level", "my-pack/03.ini")[0]["actors"]], ["patrol"])
        for dawdle, phase in (("wait 1", "won"), ("wait 600", "lost")):
            moves = (*BELLS, *TO_KEY, dawdle, *TO_DOOR, "wait 90")
            states = self.sim("--level", "my-pack/04.ini", commands=moves)
            self.assertEqual(states[len(BELLS)]["script"], {"bells": 3})
            self.assertEqual(states[-1]["phase"], phase)
