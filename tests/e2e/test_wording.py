"""What the player reads: tasks, numbers, names and notices."""

from hands import MenuTest

CORRIDOR = "[level]\ncoins = 0\n[map]\n#####\n#SKD#\n#####\n#####\n#####\n"


class WordingTest(MenuTest):
    def test_the_task_follows_the_player_to_the_door(self):
        level = self.write("a.ini", CORRIDOR)
        states = self.sim("--level", level, commands=("right", "right"))
        tasks = {state["phase"]: state["task"] for state in states}
        self.assertEqual(tasks, {"playing": "Anahtar cebinde · kapıya git", "opening": "Kapıyı aç!"})
