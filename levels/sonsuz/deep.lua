-- From depth 28 on, hunters come in by the start, one every few seconds, and there are more the deeper the run
-- goes. A recipe that names this script has an [actor] with the name "chaser".

local FIRST_DEPTH, DEPTHS_FOR_ONE_MORE, MOST = 28, 8, 6

always({
  on_start = function()
    if game.level() < FIRST_DEPTH then return end
    if game.level() < FIRST_DEPTH + 2 then game.say("The deep has your scent.", "Derinler kokunu aldı.") end
    state.start_x, state.start_y = game.player()
    state.chasers = math.min(1 + (game.level() - FIRST_DEPTH) // DEPTHS_FOR_ONE_MORE, MOST)
    game.after(3 * SECOND, "chaser")
  end,

  -- One that finds the start walled in tries again.
  on_timer = function(name)
    if name ~= "chaser" then return end
    if game.spawn("chaser", state.start_x, state.start_y) then state.chasers = state.chasers - 1 end
    if state.chasers > 0 then game.after(2 * SECOND, "chaser") end
  end,
})
