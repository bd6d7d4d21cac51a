-- What the four bosses share. A boss's own file describes it, and gives that to fight.stage.
--
-- The player begins with a shield, and the boss sleeps until their first step.

---@class Boss
---@field actor string the name of its [actor]
---@field health integer
---@field name string[] in English and in Turkish, as every text here is
---@field goal string[]
---@field taunts table<integer, string[]> what is said when it has so much health left
---@field begin_phase fun(health: integer) when it wakes, and when it has got over each hit
---@field timers table<string, function> all of them are called off by a hit
---@field on_hit? fun(health: integer)
---@field on_step? fun(x: integer, y: integer)

local SECOND = 120
local DAZE = 2 * SECOND -- for which a hit stuns a boss
local WALLS_STAND = SECOND // 2

fight = { SECOND = SECOND }

---@return integer
function fight.health()
  return game.health(state.boss)
end

--- Calls `visit` for every cell inside the border.
---@param visit fun(x: integer, y: integer)
function fight.each_cell(visit)
  for y = 1, game.height() - 2 do
    for x = 1, game.width() - 2 do visit(x, y) end
  end
end

--- Stops a custom actor where it is, without the step that it has shown.
function fight.halt()
  game.steer(state.boss, 0, 0)
  game.move_actor(state.boss, game.actor_cell(state.boss))
end

--- Takes away the walls that fight.raise has marked or raised.
function fight.lower()
  game.cancel("lower")
  fight.each_cell(function(x, y)
    if state[x .. "," .. y] == 1 then game.open(x, y) end
    state[x .. "," .. y] = 0
  end)
end

--- Marks the floor that `chooses` picks. It is wall after `warning` ticks, for a moment.
---@param warning integer
---@param chooses fun(x: integer, y: integer): boolean
function fight.raise(warning, chooses)
  fight.lower()
  fight.each_cell(function(x, y)
    if chooses(x, y) and not game.is_blocked(x, y) then
      game.close(x, y, warning)
      state[x .. "," .. y] = 1
    end
  end)
  game.after(warning + WALLS_STAND, "lower")
end

local function clear_the_field()
  fight.lower()
  while game.actor() do game.remove_actor(game.actor()) end
  game.goal("Victory!", "Zafer!")
  game.after(3 * SECOND, "won")
end

--- Defines the level's hooks.
---@param boss Boss
function fight.stage(boss)
  local timers = {
    lower = fight.lower,
    won = function() game.win() end,
    phase = function() boss.begin_phase(fight.health()) end,
  }

  function on_start()
    state.boss = game.actor(boss.actor)
    game.make_boss(state.boss, boss.health, table.unpack(boss.name))
    game.stun(state.boss, 60 * SECOND)
    game.goal(table.unpack(boss.goal))
    game.give("shield")
  end

  function on_step(x, y)
    if state.awake == 0 then
      state.awake = 1
      game.stun(state.boss, 0)
      boss.begin_phase(fight.health())
    end
    if boss.on_step and fight.health() > 0 then boss.on_step(x, y) end
  end

  function on_timer(name)
    (boss.timers[name] or timers[name])()
  end

  function on_boss_hit(_, health)
    for name in pairs(boss.timers) do game.cancel(name) end
    if boss.on_hit then boss.on_hit(health) end
    if health == 0 then return clear_the_field() end
    if boss.taunts[health] then game.say(table.unpack(boss.taunts[health])) end
    game.after(DAZE, "phase")
  end
end
