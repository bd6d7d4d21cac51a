-- The Djinn circles the arcade and curses the bazaar's floor. A gate that shuts on it knocks a key loose,
-- which opens the way to the next switch. Each time it is faster, the gates are fewer, and the curse is wider.

local SECOND = fight.SECOND
local FOUNTAIN = { x = 9, y = 6 } -- where the keys fall

---@class DjinnPhase
---@field pace integer ticks for a step
---@field gate string the gates' mark
---@field gates integer[][] left, top, right and bottom of each run of them
---@field switch string
---@field key? string the mark of the key to that switch
---@field curse fun(dx: integer, dy: integer): boolean by a cell's offset from the player

---@type DjinnPhase[] by its health
local PHASES = {
  [4] = {
    pace = 40, gate = "e", switch = "1",
    gates = { { 3, 1, 7, 1 }, { 17, 4, 17, 8 }, { 7, 11, 11, 11 }, { 1, 4, 1, 8 } },
    curse = function(_, dy) return dy == 0 end,
  },
  [3] = {
    pace = 34, gate = "f", switch = "2", key = "r",
    gates = { { 11, 1, 15, 1 }, { 11, 11, 15, 11 }, { 1, 4, 1, 8 } },
    curse = function(dx, dy) return math.abs(dx) == math.abs(dy) end,
  },
  [2] = {
    pace = 28, gate = "g", switch = "3", key = "b",
    gates = { { 17, 4, 17, 8 }, { 1, 4, 1, 8 } },
    curse = function(dx, dy) return dx == 0 or dy == 0 end,
  },
  [1] = {
    pace = 24, gate = "h", switch = "4", key = "y",
    gates = { { 7, 1, 10, 1 }, { 7, 11, 10, 11 } },
    curse = function(dx, dy) return (dx + dy) % 2 == 0 end,
  },
}

---@param phase DjinnPhase
---@param mark string
local function lay_gates(phase, mark)
  for _, run in ipairs(phase.gates) do
    for y = run[2], run[4] do
      for x = run[1], run[3] do game.set_tile(x, y, mark) end
    end
  end
end

local function curse()
  local player_x, player_y = game.player()
  local shape = PHASES[fight.health()].curse
  local djinn_x, djinn_y = game.actor_cell(state.boss)
  game.chime(djinn_x, djinn_y, 3)
  fight.raise(3 * SECOND // 2, function(x, y)
    local is_inside = x > 2 and x < game.width() - 3 and y > 2 and y < game.height() - 3
    return is_inside and shape(x - player_x, y - player_y)
  end)
  game.after(7 * SECOND // 2, "curse")
end

fight.stage {
  actor = "djinn",
  health = 4,
  name = { "The Djinn", "Çarşının Cini" },
  goal = { "Shut a gate on the djinn", "Geçidi cinin üstüne kapat" },
  taunts = {
    [3] = { "It dropped a key! Take it to the next switch.", "Bir anahtar düşürdü! Al ve sıradaki düğmeye git." },
    [2] = { "Fewer gates, and a faster djinn.", "Geçitler azaldı, cin hızlandı." },
    [1] = { "It curses the whole bazaar!", "Bütün çarşıyı lanetliyor!" },
  },
  on_hit = function(health)
    local beaten, next_phase = PHASES[health + 1], PHASES[health]
    local x, y = game.find_tile(beaten.switch)
    game.set_tile(x, y, ".")
    lay_gates(beaten, ".")
    if not next_phase then return end
    game.set_tile(FOUNTAIN.x, FOUNTAIN.y, next_phase.key)
    game.chime(FOUNTAIN.x, FOUNTAIN.y, 7)
  end,
  begin_phase = function(health)
    lay_gates(PHASES[health], PHASES[health].gate)
    game.set_pace(state.boss, PHASES[health].pace)
    game.after(SECOND, "curse")
  end,
  timers = { curse = curse },
}
