-- The Blind Serpent creeps after the player's footsteps, and hurries to a bell. The vault above the bell falls a
-- little later, sooner with each hit. A hit shakes the bells down for a while, and she hisses rings of stone.

local SECOND = fight.SECOND
local CREEP = { 44, 48, 52, 60 } -- ticks for a step, by her health
local FUSE = { 190, 220, 260, 320 } -- from the bell to the fall
local HURRY = 30
local HISS_WARNING, HISS_GAP = 150, 9 * SECOND // 2
local BELLS = { { 4, 3 }, { 14, 3 }, { 9, 6 }, { 4, 9 }, { 14, 9 } }
local SILENCE = { 7 * SECOND, 7 * SECOND, 5 * SECOND // 2, 0 } -- until the bells are back, by her health

-- By her health: whether a ring lies so many steps further from her than the player is.
local RINGS = { { [-2] = true, [0] = true, [2] = true, [4] = true }, { [0] = true, [2] = true }, { [0] = true } }

local function creep()
  game.set_pace(state.boss, CREEP[fight.health()])
  game.send(state.boss, game.player())
  game.after(20, "creep")
end

local function hiss()
  local from_x, from_y = game.actor_cell(state.boss)
  local player_x, player_y = game.player()
  local reach = math.abs(player_x - from_x) + math.abs(player_y - from_y)
  local rings = RINGS[fight.health()]
  game.cancel("creep")
  fight.halt()
  game.chime(from_x, from_y, 1)
  fight.raise(HISS_WARNING, function(x, y)
    local steps = math.abs(x - from_x) + math.abs(y - from_y)
    return steps > 0 and rings[steps - reach] == true
  end)
  game.after(HISS_WARNING + SECOND // 2, "creep")
  game.after(HISS_GAP, "hiss")
end

---@param mark string
local function set_bells(mark)
  for _, bell in ipairs(BELLS) do game.set_tile(bell[1], bell[2], mark) end
end

---@param silence integer ticks until there are bells to ring
local function prowl(silence)
  creep()
  if RINGS[fight.health()] then game.after(SECOND // 2, "hiss") end
  game.after(math.max(silence, 1), "bells")
end

---@param x integer
---@param y integer
local function ring(x, y)
  local fuse = FUSE[fight.health()]
  game.cancel("creep")
  game.cancel("hiss")
  set_bells(".")
  game.chime(x, y, 9)
  fight.raise(fuse, function(at_x, at_y) return math.abs(at_x - x) <= 1 and math.abs(at_y - y) <= 1 end)
  fight.halt()
  game.set_pace(state.boss, HURRY)
  game.send(state.boss, x, y)
  game.after(fuse + SECOND, "missed")
end

local function missed()
  game.say("She was too far away. Let her come closer.", "Çok uzaktaydı. Bırak, yaklaşsın.")
  prowl(0)
end

fight.stage {
  actor = "serpent",
  health = 4,
  name = { "The Blind Serpent", "Kör Yılan" },
  goal = { "Ring a bell when she is near", "O yaklaşınca bir çanı çal" },
  taunts = {
    [3] = { "Her hiss makes stone. Wait for the bells.", "Tıslaması zemini taşa çeviriyor. Çanları bekle." },
    [2] = { "The vaults fall sooner now.", "Tonozlar artık daha çabuk çöküyor." },
    [1] = { "One more. Let her come very close.", "Bir darbe kaldı. İyice yaklaşsın." },
  },
  on_hit = function(health)
    set_bells(".")
    if health > 0 then fight.halt() end
  end,
  on_step = function(x, y)
    if game.tile(x, y) == "b" then ring(x, y) end
  end,
  begin_phase = function(health) prowl(SILENCE[health]) end,
  timers = { creep = creep, hiss = hiss, missed = missed, bells = function() set_bells("b") end },
}
