-- The hunters' levels. They sleep until the player moves, and the vault opens when the last is crushed.

local MINUTE = 60 * 120

---@param ticks integer
local function stun_all(ticks)
  for n = 1, game.count_actors() do game.stun(game.actor(nil, n), ticks) end
end

local function show_goal()
  local left = game.count_actors()
  game.goal("Crush the hunters: " .. left .. " left", "Avcıları ez: " .. left .. " kaldı")
end

function on_start()
  stun_all(MINUTE)
  show_goal()
end

function on_step()
  if state.awake == 0 then stun_all(0) end
  state.awake = 1
end

function on_crush()
  if game.count_actors() > 0 then return show_goal() end
  local x, y = game.find_tile("v")
  game.set_tile(x, y, ".")
  game.chime(x, y, 8)
  game.goal("")
  game.say("The vault is open.", "Kasa açıldı.")
end
