-- Relics that read, stop and break the walls. relic.lua explains how one is made.

relic("orb", {
  on_start = function() game.foresee(2) end,
})

-- On a boss level the player counts as having the key, and must not use up the walls.
relic("thread", {
  on_key = function() game.flash_relic("thread") end,
  on_step = function(x, y)
    if game.has_key() and game.door() then game.open(x, y) end
  end,
})

relic("pickaxe", {
  on_coin = function(x, y)
    for _, side in ipairs(SIDES) do
      if break_wall(x + side[1], y + side[2]) then game.flash_relic("pickaxe") end
    end
  end,
})

relic("hourglass", {
  on_key = function()
    game.give("crystal")
    game.give("crystal")
    game.flash_relic("hourglass")
  end,
})

-- Each step starts the wait again. Once it is over, the anchor keeps watch until the next step.
relic("anchor", {
  on_step = function()
    game.cancel("anchor")
    if state.anchor == 0 then game.after(SECOND // 3, "anchor") end
  end,
  on_timer = function(name)
    if name ~= "anchor" then return end
    local x, y = game.player()
    if hold_open(x, y) then
      state.anchor = 1
      game.chime(x, y, 1)
      game.flash_relic("anchor")
    else
      game.after(SECOND // 10, "anchor")
    end
  end,
})

-- It takes the longer leg first, and so makes a staircase that is close to a straight line.
relic("ram", {
  on_key = function()
    local x, y = game.player()
    local door_x, door_y = game.door()
    while door_x and (x ~= door_x or y ~= door_y) do
      break_wall(x, y)
      if math.abs(door_x - x) > math.abs(door_y - y) then
        x = x + (door_x > x and 1 or -1)
      else
        y = y + (door_y > y and 1 or -1)
      end
    end
    game.flash_relic("ram")
  end,
})
