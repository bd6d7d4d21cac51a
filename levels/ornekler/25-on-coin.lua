---@type integer[][]
local TRAIL = { { 7, 2 }, { 11, 3 }, { 8, 5 }, { 4, 4 }, { 1, 5 }, { 4, 3 } }
local QUICK = 2 * 120 -- ticks

function on_start()
  game.goal("Follow the coins", "Paraları izle")
end

---@param x integer
---@param y integer
function on_coin(x, y)
  state.streak = game.ticks() - state.last_tick <= QUICK and state.streak + 1 or 1
  state.last_tick = game.ticks()
  run.best_streak = math.max(run.best_streak, state.streak)
  game.add_score(10 * state.streak)
  game.chime(x, y, state.streak)

  state.taken = state.taken + 1
  local place = TRAIL[state.taken]
  if place then
    game.place_coin(place[1], place[2])
  else
    game.open(8, 1)
    game.goal("")
    game.say("Your best streak: " .. run.best_streak, "En uzun serin: " .. run.best_streak)
  end
end
