-- A value that never changes can stand outside the hooks.
local TOLL = 3

function on_start()
  game.goal("Pay your way to the key and the door", "Geçiş parasını öde, anahtarı al ve çık")
end

--- Returning false refuses the step. Returning nothing allows it.
---@param x integer
---@param y integer
---@return boolean?
function can_enter(x, y)
  if game.tile(x, y) == "T" and game.coins() < TOLL then
    local missing = TOLL - game.coins()
    game.say("Not enough! Bring " .. missing .. " more.", "Yetmez! " .. missing .. " para daha getir.")
    return false
  end
end

--- The player pays only once the step has been taken.
---@param x integer
---@param y integer
function on_step(x, y)
  if game.tile(x, y) == "T" then
    game.add_coins(-TOLL)
    game.set_tile(x, y, ".")
    game.chime(x, y)
  end
end
