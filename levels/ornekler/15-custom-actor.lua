---@param x integer
---@param y integer
function on_step(x, y)
  if game.tile(x, y) == "b" then
    game.send(game.actor("dog"), x, y)
  end
end
