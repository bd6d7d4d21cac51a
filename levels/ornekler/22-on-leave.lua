--- A function of your own is `local`, and stands above the hooks that call it.
local function show_goal()
  local left = game.count_tiles("+")
  game.goal("Cells to go: " .. left, "Kalan kare: " .. left)
end

function on_start()
  show_goal()
end

--- The cell behind the player turns solid.
---@param x integer
---@param y integer
function on_leave(x, y)
  game.set_tile(x, y, "%")
end

---@param x integer
---@param y integer
function on_step(x, y)
  game.set_tile(x, y, ".")
  show_goal()
  if game.count_tiles("+") == 0 then game.win() end
end
