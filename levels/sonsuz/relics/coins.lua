-- Relics that find coins, and make more of them. relic.lua explains how one is made.

relic("magnet", {
  on_step = function(x, y)
    for near_y = y - 1, y + 1 do
      for near_x = x - 1, x + 1 do
        if game.collect(near_x, near_y) then game.flash_relic("magnet") end
      end
    end
  end,
})

relic("piggy", {
  on_start = function()
    local interest = math.min(game.coins() // 4, 8)
    game.add_coins(interest)
    if interest > 0 then game.flash_relic("piggy") end
  end,
})

relic("crown", {
  on_coin = function()
    if game.coins_left() > 0 or not use("crown", 1) then return end
    run.crown = math.min(run.crown + 1, 4)
    game.flash_relic("crown")
    if run.crown == 4 and not game.has_shield() then
      run.crown = 0
      game.give("shield")
    end
  end,
})

relic("lockpick", {
  on_coin = function()
    state.lockpick_coins = state.lockpick_coins + 1
    local x, y = game.key()
    if state.lockpick_coins == 4 and x and game.collect(x, y) then game.flash_relic("lockpick") end
  end,
})

relic("seed", {
  on_shift = function()
    if state.seed == 4 then return end
    local x, y = game.player()
    for _, side in ipairs(SIDES) do
      if game.place_coin(x + side[1], y + side[2]) then
        state.seed = state.seed + 1
        game.flash_relic("seed")
        return
      end
    end
  end,
})

relic("ember", {
  on_step = function(x, y)
    if game.is_closing(x, y) and use("ember", 8) then
      game.add_coins(1)
      game.chime(x, y, state.ember)
      game.flash_relic("ember")
    end
  end,
})
