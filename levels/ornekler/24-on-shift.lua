-- A table outside the hooks can be read, but never changed.
---@type integer[][]
local CORNERS = { { 11, 1 }, { 11, 7 }, { 1, 7 }, { 1, 1 } }

function on_start()
  state.corner = 1
end

function on_shift()
  if game.coins_left() == 0 then return end

  local other = (state.corner + game.random(3) - 1) % #CORNERS + 1 -- any but this one
  local from, to = CORNERS[state.corner], CORNERS[other]
  if game.place_coin(to[1], to[2]) then -- false if the player is waiting there
    game.remove_coin(from[1], from[2])
    game.chime(to[1], to[2], 2 * other)
    state.corner = other
  end
end
