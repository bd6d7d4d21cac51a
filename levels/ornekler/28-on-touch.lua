local function show_goal()
  local left = game.count_actors()
  game.goal("Butterflies to catch: " .. left, "Yakalanacak kelebek: " .. left)
end

function on_start()
  for n = 1, 3 do
    game.spawn("butterfly", game.find_tile("*", n))
  end
  game.after(1, "flutter")
  show_goal()
end

--- Every three seconds, each picks a flower to fly to.
---@param name string
function on_timer(name)
  for n = 1, game.count_actors() do
    local id = game.actor("butterfly", n)
    game.send(id, game.find_tile("*", game.random(game.count_tiles("*"))))
  end
  game.after(3 * 120, name)
end

---@param id integer
function on_touch(id)
  game.remove_actor(id)
  local x, y = game.player()
  game.chime(x, y, 8 - 2 * game.count_actors())
  show_goal()
  if game.count_actors() == 0 then game.win() end
end
