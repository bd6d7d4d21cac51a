-- From depth 28 on, hunters come in by the start, one every few seconds, and there are more the deeper the run
-- goes. A recipe that names this script has an [actor] with the name "chaser".
-- From depth 37 on, each level also takes the oldest relic, or a full set would make a run endless.

local FIRST_DEPTH, DEPTHS_FOR_ONE_MORE, MOST = 28, 8, 6
local TOLL_DEPTH = 37

always({
  on_start = function()
    if game.level() < FIRST_DEPTH then return end
    if game.level() < FIRST_DEPTH + 2 then game.say("The deep has your scent.", "Derinler kokunu aldı.") end
    if game.level() >= TOLL_DEPTH and game.drop_relic() then
      game.say("The deep takes your oldest relic.", "Derinler en eski yadigârını aldı.")
    end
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
