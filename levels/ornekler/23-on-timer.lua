local SECOND = 120
local GATE_X, GATE_Y = 8, 1

---@param x integer
---@param y integer
function on_step(x, y)
  if game.tile(x, y) == "H" then
    game.open(GATE_X, GATE_Y)
    game.chime(GATE_X, GATE_Y, 8)
    state.seconds = 3
    game.cancel("count") -- in case it is still running from the last time
    game.after(SECOND, "count")
  end
end

--- A timer fires once. To go on, it sets itself again.
---@param name string
function on_timer(name)
  state.seconds = state.seconds - 1
  game.chime(GATE_X, GATE_Y, 1 + 2 * state.seconds)
  if state.seconds > 0 then
    game.after(SECOND, name)
  else
    game.close(GATE_X, GATE_Y) -- the cell is marked first, for the level's warning_seconds
  end
end
