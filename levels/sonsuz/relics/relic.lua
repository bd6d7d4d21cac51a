-- What every relic is built on. To make one, add a [relic] section to pack.ini and its effect to a script:
--
--   relic("purse", {
--     on_key = function()
--       game.add_coins(3)
--       game.flash_relic("purse")
--     end,
--   })
--
-- The table holds ordinary hooks, and they are called only while the player holds the relic. Relics combine
-- because what one does is heard by the others: a coin that the magnet pulls in still swings the pickaxe.
--
-- A level is proved without relics, so a relic should help, and any wall that it raises should sink again.

SECOND = 120 -- ticks

---@type integer[][]
SIDES = { { 0, -1 }, { 0, 1 }, { -1, 0 }, { 1, 0 } }

---@alias Hooks table<string, function>

---@type table<string, { id: string?, call: function }[]>
local listeners = {}

--- Makes a hook that calls all of its listeners, in the order in which they were written.
---@param name string
---@return function
local function shared_hook(name)
  local list = {}
  listeners[name] = list
  return function(...)
    for _, listener in ipairs(list) do
      if not listener.id or game.has_relic(listener.id) then listener.call(...) end
    end
  end
end

on_start = shared_hook("on_start")
on_step = shared_hook("on_step")
on_shift = shared_hook("on_shift")
on_timer = shared_hook("on_timer")
on_coin = shared_hook("on_coin")
on_key = shared_hook("on_key")
on_touch = shared_hook("on_touch")
on_actor_crush = shared_hook("on_actor_crush")
on_boss_hit = shared_hook("on_boss_hit")
on_item = shared_hook("on_item")
on_slam = shared_hook("on_slam")
on_dash = shared_hook("on_dash")
on_dash_end = shared_hook("on_dash_end")

--- Gives the [relic] with this id its effect.
---@param id string?
---@param hooks Hooks
function relic(id, hooks)
  for name, call in pairs(hooks) do
    assert(listeners[name], name .. " is not shared; add it to the list in relic.lua")
    table.insert(listeners[name], { id = id, call = call })
  end
end

--- The same for rules that hold with or without relics.
---@param hooks Hooks
function always(hooks)
  relic(nil, hooks)
end

--- Counts one more use of something in this level, unless it has had `most` already.
---@param name string
---@param most integer
---@return boolean allowed
function use(name, most)
  if state[name] >= most then return false end
  state[name] = state[name] + 1
  return true
end

--- Opens a cell for good, unless it is part of the border or the ring.
---@param x integer
---@param y integer
---@return boolean broke
function break_wall(x, y)
  if x < 1 or y < 1 or x > game.width() - 2 or y > game.height() - 2 then return false end
  local was_wall = game.is_wall(x, y)
  game.open(x, y)
  return was_wall and not game.is_wall(x, y)
end

--- Keeps a marked cell open for good, unless it is the ring that closes it.
---@param x integer
---@param y integer
---@return boolean held
function hold_open(x, y)
  if not game.is_closing(x, y) then return false end
  game.open(x, y)
  return not game.is_closing(x, y)
end

--- Marks a cell, raises a wall on it, and lets it sink two seconds later. It never buries a coin or the key.
---@param x integer
---@param y integer
---@param warning integer ticks
---@return boolean raised
function raise_wall(x, y, warning)
  local key_x, key_y = game.key()
  if game.is_blocked(x, y) or game.has_coin(x, y) or (x == key_x and y == key_y) or not use("raised", 40) then
    return false
  end
  game.close(x, y, warning)
  game.after(warning + 2 * SECOND, "sink " .. x .. " " .. y)
  return true
end

always({
  on_timer = function(name)
    local x, y = name:match("^sink (%d+) (%d+)$")
    if not x then return end
    state.raised = state.raised - 1
    game.open(tonumber(x), tonumber(y))
  end,
})

--- The ids of the actors within so many steps of a cell, as the crow flies.
---@param x integer
---@param y integer
---@param steps integer
---@return integer[]
function actors_near(x, y, steps)
  local found = {}
  for n = 1, game.count_actors() do
    local id = game.actor(nil, n)
    local actor_x, actor_y = game.actor_cell(id)
    if math.abs(actor_x - x) + math.abs(actor_y - y) <= steps then table.insert(found, id) end
  end
  return found
end

--- Holds an actor still while a wall rises under it. One that shares the player's cell is spared.
---@param id integer
---@return boolean raised
function wall_in(id)
  local x, y = game.actor_cell(id)
  local player_x, player_y = game.player()
  if (x == player_x and y == player_y) or not raise_wall(x, y, SECOND // 2) then return false end
  game.stun(id, SECOND)
  return true
end
