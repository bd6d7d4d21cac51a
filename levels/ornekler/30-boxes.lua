-- Pushing boxes. The board itself remembers everything, so the script needs no `state`.

-- What a cell becomes when a box arrives, and when one leaves. A mark that is not listed cannot do that.
---@type table<string, string>
local WITH_BOX = { ["."] = "$", ["+"] = "✓" }
---@type table<string, string>
local WITHOUT_BOX = { ["$"] = ".", ["✓"] = "+" }

--- A box with a wall on two sides that meet can never move again.
---@param x integer
---@param y integer
---@return boolean
local function is_corner(x, y)
  return (game.is_wall(x - 1, y) or game.is_wall(x + 1, y)) and (game.is_wall(x, y - 1) or game.is_wall(x, y + 1))
end

--- Shows how far the player has come, and wins when no box is left astray.
local function take_stock()
  local placed, astray = game.count_tiles("✓"), game.count_tiles("$")
  local count = placed .. "/" .. placed + astray
  game.goal("Push the boxes onto the spots: " .. count, "Kutuları yerlerine it: " .. count)
  if astray == 0 then game.win() end
end

function on_start()
  take_stock()
end

--- Boxes are solid. This hook comes before the step, so it can move one out of the way. Otherwise the player bumps.
---@param x integer
---@param y integer
---@param dx integer
---@param dy integer
function can_enter(x, y, dx, dy)
  local to_x, to_y = x + dx, y + dy
  local here, there = WITHOUT_BOX[game.tile(x, y)], WITH_BOX[game.tile(to_x, to_y)]
  if not here or not there or game.is_wall(to_x, to_y) then return end

  game.set_tile(x, y, here)
  game.set_tile(to_x, to_y, there)
  if there == "✓" then
    game.chime(to_x, to_y, math.min(2 * game.count_tiles("✓"), 10))
  elseif is_corner(to_x, to_y) then
    game.say("That box is stuck in a corner. Undo the push.", "Bu kutu köşeye sıkıştı. Hamleni geri al.")
  end
end

function on_step()
  take_stock()
end
