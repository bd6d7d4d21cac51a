local EVERY, WARNING = 100, 120 -- ticks

function on_start()
  game.goal("Stay alive", "Hayatta kal")
end

--- A timer would do this too, and `check` proves a level sooner with one. on_tick is for what has to be watched
--- all the time.
function on_tick()
  if game.ticks() % EVERY == 0 then
    local x, y = game.player()
    game.close(x, y, WARNING)
    game.add_score(10)
  end
end

function on_time_up()
  game.win()
end
