-- The Night Wolf is a hunter, to be led under the walls. With 4 and 3 health left it calls cubs. With 2 it keeps
-- off the marks, but in each warning it leaps to where the player stood: so stand on a mark, step off, and slam.

local SECOND = fight.SECOND
local NAME = { "The Night Wolf", "Gecenin Kurdu" }
local PACE = { 52, 56, 48, 52, 56 } -- ticks for a step, by its health
local CUBS = { 1, 0, 2, 1, 0 }
local DENS = { { 1, 1 }, { 17, 1 }, { 17, 13 }, { 1, 13 } }
local WARY_HEALTH = 2
local CROUCH_AFTER_SHIFT, CROUCH, LANDING = 5 * SECOND // 2, 130, 3 * SECOND // 2

---@param count integer
local function call_cubs(count)
  local x, y = game.player()
  for _, den in ipairs(DENS) do
    local is_far = math.abs(den[1] - x) + math.abs(den[2] - y) > 10
    if is_far and game.count_actors("cub") < count then game.spawn("cub", den[1], den[2]) end
  end
end

-- A hunter cannot change its ways, so another takes its place.
local function grow_wary()
  local old = state.boss
  state.boss = game.spawn("wary wolf", game.actor_cell(old))
  game.make_boss(state.boss, WARY_HEALTH, table.unpack(NAME))
  game.remove_actor(old)
  game.goal("Make it leap onto the marks", "Kurdu taralı hücreye sıçrat")
  state.wary = 1
end

local function crouch()
  state.leap_x, state.leap_y = game.player()
  game.set_tile(state.leap_x, state.leap_y, "!")
  game.chime(state.leap_x, state.leap_y, 1)
  game.stun(state.boss, CROUCH + 1)
  game.after(CROUCH, "leap")
end

local function clear_the_warning()
  if state.leap_x > 0 then game.set_tile(state.leap_x, state.leap_y, ".") end
end

local function leap()
  clear_the_warning()
  if not game.move_actor(state.boss, state.leap_x, state.leap_y) then return end
  local x, y = game.player()
  if x == state.leap_x and y == state.leap_y and not game.is_dashing() then game.catch_player() end
  game.chime(state.leap_x, state.leap_y, 4)
  game.stun(state.boss, LANDING)
end

function on_shift()
  game.cancel("crouch")
  if state.wary == 1 and fight.health() > 0 then game.after(CROUCH_AFTER_SHIFT, "crouch") end
end

fight.stage {
  actor = "wolf",
  health = 5,
  name = NAME,
  goal = { "Bring a wall down on the wolf", "Duvarı kurdun üstüne indir" },
  taunts = {
    [4] = { "It howls for its pack.", "Uluyup sürüsünü çağırıyor." },
    [2] = {
      "It shuns the marks now, but it will leap at you. Be the bait!",
      "Artık işaretlerden sakınıyor ama üstüne sıçrayacak. Yem sen ol!",
    },
    [1] = { "One more leap.", "Son bir sıçrayış." },
  },
  on_hit = clear_the_warning,
  begin_phase = function(health)
    if health <= WARY_HEALTH and state.wary == 0 then grow_wary() end
    game.set_pace(state.boss, PACE[health])
    call_cubs(CUBS[health])
  end,
  timers = { crouch = crouch, leap = leap },
}
