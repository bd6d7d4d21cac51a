"""Small levels. The drawn ones have walls that never move, so that a test can take its time."""

ROOM = """\
[map]
#######
#.....#
#.S..o#
#.....#
#K...D#
#######
"""

CORRIDOR = f"""\
[map]
#####{"#" * 56}#
#S...{"." * 56}#
#.###{"#" * 56}#
#.oKD{"#" * 56}#
#####{"#" * 56}#
"""

# Three steps to the right pay for the compass and the crystal, but not for the shield.
SHOP = """\
[shop]
compass = 2
crystal = 1
shield = 4

[map]
#######
#Sooo.#
#.....#
#K.ooD#
#######
"""

# Two steps to the right win it.
DASH = """\
[map]
#######
#SKD..#
#o....#
#.....#
#######
"""

# It warns all the time, so that a bot is soon crushed if it wants to be.
TRAP = """\
[level]
width = 9
height = 9
shift_seconds = 1.5
warning_seconds = 1.5
"""
