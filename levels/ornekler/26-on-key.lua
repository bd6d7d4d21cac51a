local WARNING, EACH_CELL = 120, 45 -- ticks

---@type integer[][]
local WAYS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

--- Closes a cell, and sets the timer for the next.
---@param x integer
---@param y integer
local function collapse(x, y)
  state.x, state.y = x, y
  game.close(x, y, WARNING)
  game.after(EACH_CELL, "next")
end

function on_key()
  game.say("The temple is caving in. Run!", "Tapınak çöküyor. Kaç!")
  collapse(game.player())
end

--- The collapse follows the corridor as far as the door.
function on_timer()
  local door_x, door_y = game.door()
  for _, way in ipairs(WAYS) do
    local x, y = state.x + way[1], state.y + way[2]
    if not (game.is_wall(x, y) or game.is_closing(x, y) or (x == door_x and y == door_y)) then
      collapse(x, y)
      return
    end
  end
end
