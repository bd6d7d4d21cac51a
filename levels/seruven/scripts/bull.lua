-- The Ice Bull lines up with the player, shows its lane, and charges to the end of it. A niche closes on it.
--
-- With 3 health left its crashes shake icicles down, with 2 the rink freezes, and with 1 the only niche is
-- the one behind the portal.

local SECOND = fight.SECOND
local WALK = { 40, 44, 50, 60 } -- ticks for a step, by its health
local AIM = { 120, 130, 130, 170 } -- ticks for which the lane is shown
local CHARGE = 6 -- ticks for a cell
local RINK = { left = 2, right = 14, top = 3, bottom = 10 }
local MIRROR = { x = 15, y = 7, far_x = 4, far_y = 1, niche_x = 12 }

---@param n integer
---@return integer
local function sign(n)
  return n > 0 and 1 or n < 0 and -1 or 0
end

--- The next cell of a charge, or nil at its end.
---@param x integer
---@param y integer
---@return integer?, integer?
local function ahead(x, y)
  x, y = x + state.dx, y + state.dy
  if game.is_blocked(x, y) then return nil end
  if x == MIRROR.x and y == MIRROR.y then return MIRROR.far_x, MIRROR.far_y end
  return x, y
end

-- Ice has a warning of its own, so that a slide does not end in the lane.
local WARNINGS = { ["."] = "!", ["~"] = "*" }
local FLOORS = { ["!"] = ".", ["*"] = "~" }

---@param x integer
---@param y integer
---@param marks table<string, string>
local function swap_tile(x, y, marks)
  local mark = marks[game.tile(x, y)]
  if mark then game.set_tile(x, y, mark) end
end

local function aim()
  local x, y = game.actor_cell(state.boss)
  fight.halt()
  game.chime(x, y, 1)
  x, y = ahead(x, y)
  while x do
    swap_tile(x, y, WARNINGS)
    x, y = ahead(x, y)
  end
  game.after(AIM[fight.health()], "charge")
end

-- It closes the smaller gap first, and so charges along the larger.
local function stalk()
  local x, y = game.actor_cell(state.boss)
  local player_x, player_y = game.player()
  local dx, dy = sign(player_x - x), sign(player_y - y)
  state.dx, state.dy = dx, dy
  if (dx == 0) ~= (dy == 0) and ahead(x, y) then return aim() end
  if math.abs(player_x - x) < math.abs(player_y - y) then dy = 0 else dx = 0 end
  if game.is_blocked(x + dx, y + dy) or game.tile(x + dx, y + dy) == "+" then
    game.send(state.boss, player_x, player_y)
  else
    game.steer(state.boss, dx, dy)
  end
  game.after(10, "stalk")
end

---@param x integer
---@param y integer
local function crash(x, y)
  game.stun(state.boss, 2 * SECOND)
  game.chime(x, y, 2)
  if game.tile(x, y) == "+" then
    game.set_tile(x, y, ".")
    return game.close(x, y, 90)
  end
  game.after(2 * SECOND, "stalk")
  if fight.health() > 3 then return end
  local player_x, player_y = game.player()
  fight.raise(150, function(at_x, at_y)
    local is_near = math.abs(at_x - player_x) <= 2 and math.abs(at_y - player_y) <= 2
    return is_near and math.abs(at_x - player_x) == math.abs(at_y - player_y) and (at_x ~= x or at_y ~= y)
  end)
end

local function charge()
  local x, y = game.actor_cell(state.boss)
  local to_x, to_y = ahead(x, y)
  if not to_x then return crash(x, y) end
  swap_tile(to_x, to_y, FLOORS)
  game.move_actor(state.boss, to_x, to_y)
  game.after(CHARGE, "charge")
end

-- The rim stays dry, so that the player can still stand before any niche.
local function freeze()
  for y = RINK.top + 1, RINK.bottom - 1 do
    for x = RINK.left + 1, RINK.right - 1 do game.set_tile(x, y, "~") end
  end
end

local function open_the_mirror()
  fight.each_cell(function(x, y)
    if game.tile(x, y) == "+" then
      game.set_tile(x, y, ".")
      game.close(x, y, 200)
    end
  end)
  game.open(MIRROR.x, MIRROR.y)
  game.set_tile(MIRROR.x, MIRROR.y, "p")
  game.set_tile(MIRROR.far_x, MIRROR.far_y, "p")
  game.set_tile(MIRROR.niche_x, MIRROR.far_y, "+")
  game.chime(MIRROR.x, MIRROR.y, 8)
end

fight.stage {
  actor = "bull",
  health = 4,
  name = { "The Ice Bull", "Buz Boğası" },
  goal = { "Make it charge into a niche", "Boğayı bir oyuğa koştur" },
  taunts = {
    [3] = { "The roof is cracking. Each miss brings icicles down.", "Tavan çatladı. Her ıskada sarkıtlar düşecek." },
    [2] = { "The lake freezes over!", "Göl buz tutuyor!" },
    [1] = { "The last niche is behind the mirror.", "Son oyuk aynanın ardında." },
  },
  on_hit = function(health)
    if health == 2 then freeze() end
    if health == 1 then open_the_mirror() end
  end,
  begin_phase = function(health)
    game.set_pace(state.boss, WALK[health])
    game.after(SECOND // 2, "stalk")
  end,
  timers = { stalk = stalk, charge = charge },
}
