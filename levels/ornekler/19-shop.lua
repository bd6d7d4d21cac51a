local SECOND = 120 -- ticks

---@param id string
function on_item(id)
  if id == "lullaby" then
    game.stun(game.actor("guard"), 8 * SECOND)
  end
end
