local HEAD_START, EACH_CELL = 150, 45 -- ticks

---@type integer[][]
local WAYS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

--- Closes this cell and, one after another, all that lie behind it as far as the door.
--- Inside a hook, tables and loops work as they do in any Lua program.
---@param x integer
---@param y integer
---@param ticks integer
local function collapse(x, y, ticks)
  local door_x, door_y = game.door()
  if game.is_wall(x, y) or game.is_closing(x, y) or (x == door_x and y == door_y) then return end
  game.close(x, y, ticks)
  for _, way in ipairs(WAYS) do
    collapse(x + way[1], y + way[2], ticks + EACH_CELL)
  end
end

function on_key()
  game.say("The temple is caving in. Run!", "Tapınak çöküyor. Kaç!")
  local x, y = game.player()
  collapse(x, y, HEAD_START)
end
