-- The bosses. Each is a hunter that only a wall can hurt, and that is faster after every hit.
-- A recipe chooses its boss by placing the [actor] with that name.

---@class Boss
---@field name string of its [actor]
---@field title string
---@field title_tr string
---@field health integer to which every 27 depths add one
---@field on_hit? fun(x: integer, y: integer)
---@field on_shift? fun(x: integer, y: integer)
---@field on_beat? fun(x: integer, y: integer) every three seconds

--- Adds a servant beside a cell, unless there are `most` already.
---@param x integer
---@param y integer
---@param most integer
local function hatch(x, y, most)
  for _, side in ipairs(SIDES) do
    if game.count_actors("servant") >= most or game.spawn("servant", x + side[1], y + side[2]) then return end
  end
end

--- Marks the player's row or column, whichever leads more nearly to the dragon.
---@param dragon_x integer
---@param dragon_y integer
local function breathe(dragon_x, dragon_y)
  local x, y = game.player()
  local along_row = math.abs(dragon_x - x) >= math.abs(dragon_y - y)
  local reach = 2 + state.wounds
  for offset = -reach, reach do
    raise_wall(along_row and x + offset or x, along_row and y or y + offset, 5 * SECOND // 4)
  end
  game.chime(dragon_x, dragon_y, 1)
end

---@type Boss[]
local BOSSES = {
  {
    name = "warden", title = "The Warden", title_tr = "Gardiyan", health = 3,
    on_hit = function(x, y) hatch(x, y, state.wounds) end,
  },
  {
    name = "queen", title = "The Queen", title_tr = "Kraliçe", health = 3,
    on_shift = function(x, y) hatch(x, y, math.min(2 + state.wounds, 4)) end,
  },
  { name = "dragon", title = "The Dragon", title_tr = "Ejder", health = 4, on_beat = breathe },
}

local function set_pace()
  game.set_pace(state.boss, math.max(66 - game.level() // 3 - 5 * state.wounds, 42))
end

--- Calls one of the boss's own hooks with its cell, unless it has fallen.
---@param hook string
local function call_boss(hook)
  local call, x, y = BOSSES[state.kind][hook], game.actor_cell(state.boss)
  if call and x then call(x, y) end
end

--- Nothing may take the win away while its fall is shown.
local function fall()
  while game.actor() do game.remove_actor(game.actor()) end
  for y = 1, game.height() - 2 do
    for x = 1, game.width() - 2 do
      game.collect(x, y)
      game.open(x, y)
    end
  end
  game.add_coins(10 + game.level() // 2)
  game.after(3 * SECOND // 2, "won")
end

always({
  on_start = function()
    state.boss = game.actor()
    for kind, boss in ipairs(BOSSES) do
      if boss.name == game.actor_name(state.boss) then
        state.kind = kind
        game.make_boss(state.boss, boss.health + math.min(game.level() // 27, 3), boss.title, boss.title_tr)
      end
    end
    set_pace()
    game.goal("Bring the walls down on it", "Duvarları üstüne indir")
    game.after(3 * SECOND, "beat")
  end,

  on_shift = function() call_boss("on_shift") end,

  on_timer = function(name)
    if name == "won" then
      game.win()
    elseif name == "beat" then
      call_boss("on_beat")
      game.after(3 * SECOND, "beat")
    end
  end,

  on_boss_hit = function(_, health)
    if health == 0 then return fall() end
    state.wounds = state.wounds + 1
    set_pace()
    call_boss("on_hit")
  end,
})
