-- More hunters, which hatch sooner and walk more slowly.
-- luacheck: globals BOARD
BOARD.extra_hunters = 3
BOARD.hatch_percent = 85
BOARD.pace_percent = 130
