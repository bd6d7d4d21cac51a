"""What the player reads: tasks, numbers, names and notices."""

from support.hands import MenuTest

CORRIDOR = "[level]\ncoins = 0\n[map]\n#####\n#SKD#\n#####\n#####\n#####\n"


class WordingTest(MenuTest):
    def test_the_task_follows_the_player_to_the_door(self):
        level = self.write("a.ini", CORRIDOR)
        states = self.sim("--level", level, commands=("right", "right"))
        tasks = {state["phase"]: state["task"] for state in states}
        self.assertEqual(tasks, {"playing": "Anahtar cebinde · kapıya git", "opening": "Kapıyı aç!"})

    def test_notices_name_a_file_without_its_folders(self):
        game, hands = self.open("--level", self.write("secret/a.ini", f"[level]\nnmae = A\n{CORRIDOR}"))
        game.allow_messages("nmae")
        game.wait_notice(r"^a\.ini:2: ")
        hands.device.tap("F12")
        game.wait_notice(r"^Kaydedildi: [^/]+\.png$")
