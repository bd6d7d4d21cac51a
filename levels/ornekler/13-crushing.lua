-- Called once for each closing of the walls that crushes anything.
---@param count integer
function on_crush(count)
  game.add_score(100 * count * count)
end
