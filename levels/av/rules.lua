-- The rules of Av. The game itself moves the hunters, slams, dashes, and ends the run when the time is up.
-- This file hatches the hunters, gives the points, makes the three minutes build, and offers twists to a stream's chat.
-- luacheck: globals BOARD

local SECOND = 120
local POINTS = 100 -- times the square of how many are crushed at once, times the multiplier
local MOST_MULTIPLIER = 5
local LEAST_HUNTERS = 2
local LONGEST_LEAP = 3
local TICK = SECOND // 4 -- of the hatching

---A stretch of the run. Each begins at the first shift after its time.
---@class Stage
---@field from integer seconds into the run
---@field countdown integer ticks from one shift to the next, which also sets the music's tempo
---@field pace integer ticks that a hunter takes for a step
---@field hatch integer ticks from one hatching to the next
---@field most integer hunters at once
---@field intensity integer of the music and the light

---@type Stage[]
local STAGES = {
    {from = 0, countdown = 720, pace = 58, hatch = 360, most = 4, intensity = -70},
    {from = 20, countdown = 720, pace = 52, hatch = 360, most = 5, intensity = -30},
    {from = 45, countdown = 690, pace = 47, hatch = 330, most = 6, intensity = 0},
    {from = 85, countdown = 660, pace = 44, hatch = 300, most = 6, intensity = 35},
    {from = 120, countdown = 620, pace = 44, hatch = 240, most = 6, intensity = 60},
    {from = 147, countdown = 560, pace = 42, hatch = 150, most = 7, intensity = 100},
}

---What a board's own script may change, as it loads.
BOARD = {
    extra_hunters = 0,
    hatch_percent = 100, -- of each stage's `hatch`
    pace_percent = 100, -- of each stage's `pace`
}

---What a stream's chat can vote for. Without chat, none ever comes.
---@class Twist
---@field text string
---@field turkish string
---@field pace_percent? integer of the hunters' pace, while it lasts
---@field points_percent? integer
---@field extra_hunters? integer
---@field recharge? integer ticks that a dash takes to come back
---@field begin? fun()

local TWIST_TICKS = 15 * SECOND
local LAST_VOTE = 152 * SECOND -- one that opened later would end too late to matter

---Kind and cruel in turn.
---@type Twist[]
local TWISTS = {
    {text = "💰 Double points", turkish = "💰 Çifte puan", points_percent = 200},
    {text = "🔥 Fast hunters", turkish = "🔥 Hızlı avcılar", pace_percent = 72},
    {text = "⚡ Endless dashes", turkish = "⚡ Sınırsız atılma", recharge = SECOND // 4},
    {text = "🐺 A bigger pack", turkish = "🐺 Kalabalık sürü", extra_hunters = 4},
    {text = "🐌 Slow hunters", turkish = "🐌 Yavaş avcılar", pace_percent = 150},
    {
        text = "🔒 No dashes", turkish = "🔒 Atılmak yok", recharge = TWIST_TICKS,
        begin = function() game.set_power("charges", 0) end,
    },
    {text = "🛡️ A shield", turkish = "🛡️ Kalkan", begin = function() game.give("shield") end},
    {text = "💸 Half points", turkish = "💸 Yarım puan", points_percent = 50},
}
local NO_TWIST = {}

---@return Twist
local function twist()
    return TWISTS[state.twist] or NO_TWIST
end

local SIDES = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}}

---@return Stage
local function stage()
    return STAGES[state.stage]
end

---@return integer ticks
local function pace()
    return stage().pace * BOARD.pace_percent // 100 * (twist().pace_percent or 100) // 100
end

---@param x integer
---@param y integer
---@return integer? steps from the player; nil unless a hunter may hatch there
local function nest_steps(x, y)
    if game.is_blocked(x, y) or game.actor_at(x, y) or game.is_closing(x, y) then
        return nil
    end
    return game.steps_to(x, y)
end

---The free cell behind the hunter that is farthest from the player, so that the hunters come as one train.
---@return integer? x
---@return integer? y
local function behind_train()
    local best, best_x, best_y = 3, nil, nil -- never right beside the player
    for n = 1, game.count_actors() do
        local x, y = game.actor_cell(game.actor(nil, n))
        for _, side in ipairs(SIDES) do
            local steps = nest_steps(x + side[1], y + side[2])
            if steps and steps > best then
                best, best_x, best_y = steps, x + side[1], y + side[2]
            end
        end
    end
    return best_x, best_y
end

---Of a few cells drawn at random, the one that is nearest to seven steps from the player.
---@return integer? x
---@return integer? y
local function some_way_off()
    local best, best_x, best_y = 99, nil, nil
    for _ = 1, 16 do
        local x, y = game.random(game.width() - 2), game.random(game.height() - 2)
        local steps = nest_steps(x, y)
        if steps and steps >= 5 and math.abs(steps - 7) < best then
            best, best_x, best_y = math.abs(steps - 7), x, y
        end
    end
    return best_x, best_y
end

local function hatch()
    local x, y = behind_train()
    if not x then
        x, y = some_way_off()
    end
    if x then
        game.set_pace(game.spawn("hunter", x, y), pace())
        state.since_hatch = 0
    end
end

---A free, unmarked cell that a hunter can reach in exactly so many steps, and that is not at the player's feet.
---@param x integer
---@param y integer
---@param steps integer
---@return integer? x
---@return integer? y
local function refuge(x, y, steps)
    if steps == 0 then
        if (nest_steps(x, y) or 0) > 3 then
            return x, y
        end
        return nil
    end
    for _, side in ipairs(SIDES) do
        if not game.is_blocked(x + side[1], y + side[2]) then
            local found_x, found_y = refuge(x + side[1], y + side[2], steps - 1)
            if found_x then
                return found_x, found_y
            end
        end
    end
    return nil
end

---@param id integer
local function leap_off_mark(id)
    local x, y = game.actor_cell(id)
    for steps = 1, game.is_closing(x, y) and LONGEST_LEAP or 0 do
        local to_x, to_y = refuge(x, y, steps)
        if to_x then
            game.move_actor(id, to_x, to_y)
            return
        end
    end
end

local function set_paces()
    for n = 1, game.count_actors() do
        game.set_pace(game.actor(nil, n), pace())
    end
end

---A kind twist, a cruel one, and a third of either sort.
---@param option integer
---@return integer index in TWISTS
local function on_offer(option)
    local first = 2 * (state.roll + game.level() - 1)
    local steps = {0, 1 + 2 * (state.roll // 4 % 2), 4 + state.roll // 8 % 4}
    return (first + steps[option]) % #TWISTS + 1
end

local function offer_twists()
    game.open_vote("The next twist", "Sıradaki sürpriz")
    for option = 1, 3 do
        game.add_option(TWISTS[on_offer(option)].text, TWISTS[on_offer(option)].turkish)
    end
end

local function end_twist()
    if twist().recharge then
        game.set_power("recharge_ticks", state.usual_recharge)
    end
    state.twist = 0
    set_paces()
    if game.ticks() <= LAST_VOTE then
        offer_twists()
    else
        game.close_vote()
    end
end

---@param option integer
function on_vote(option)
    state.twist = on_offer(option)
    state.roll = game.random(32) -- only now, so that a run without chat draws nothing for it
    if twist().recharge then
        state.usual_recharge = game.power("recharge_ticks")
        game.set_power("recharge_ticks", twist().recharge)
    end
    if twist().begin then
        twist().begin()
    end
    for _ = 1, twist().extra_hunters or 0 do
        hatch()
    end
    set_paces()
    game.chime(game.player())
    game.after(TWIST_TICKS, "twist")
end

---A wall that falls on the player leaves them a hole. If that has no way out, they get up on the nearest floor.
local function free_walled_in_player()
    local x, y = game.player()
    for _, side in ipairs(SIDES) do
        if not game.is_blocked(x + side[1], y + side[2]) then
            return
        end
    end
    for steps = 2, game.width() do
        for _, side in ipairs(SIDES) do
            local to_x, to_y = x + steps * side[1], y + steps * side[2]
            if not game.is_blocked(to_x, to_y) then
                game.move_player(to_x, to_y)
                return
            end
        end
    end
end

local function enter_next_stage()
    state.stage = state.stage + 1
    game.set_countdown(stage().countdown)
    game.set_intensity(stage().intensity)
    set_paces()
    if state.stage == #STAGES then
        game.say("The last half minute: they come in swarms!", "Son yarım dakika: sürüyle geliyorlar!")
    end
end

function on_start()
    enter_next_stage()
    game.goal("Crush the hunters", "Avcıları ez")
    game.after(SECOND, "hatch")
    offer_twists()
end

---@param name string
function on_timer(name)
    if name == "twist" then
        end_twist()
        return
    end
    local hunters = game.count_actors()
    state.since_hatch = state.since_hatch + TICK
    local is_due = state.since_hatch >= stage().hatch * BOARD.hatch_percent // 100
    local extra = twist().extra_hunters or 0
    if hunters < LEAST_HUNTERS + extra or (is_due and hunters < stage().most + BOARD.extra_hunters + extra) then
        hatch()
    end
    game.after(TICK, "hatch")
end

-- Only a hunter that has locked on is careless. Without this, slamming blindly would pay as well as luring.
function on_warning()
    for n = 1, game.count_actors() do
        local id = game.actor(nil, n)
        if not game.is_locked_on(id) then
            leap_off_mark(id)
        end
    end
end

function on_slam()
    state.slammed = 1
end

---@param count integer
function on_crush(count)
    game.add_score(POINTS * count * count * game.multiplier() * (twist().points_percent or 100) // 100)
    if count >= 2 then
        game.set_multiplier(math.min(game.multiplier() + 1, MOST_MULTIPLIER))
        -- Without a dash, a player whom the survivors corner has no way out.
        game.set_power("charges", math.min(game.power("charges") + 1, game.power("dashes")))
    end
    state.slammed = 0
    -- A moment of calm, in which to watch them burst.
    game.cancel("hatch")
    game.after(SECOND // 2, "hatch")
end

-- This comes after on_crush, so a slam that is still noted here has crushed nothing.
function on_shift()
    if state.slammed == 1 then
        game.set_multiplier(1)
    end
    state.slammed = 0
    free_walled_in_player()
    local following = STAGES[state.stage + 1]
    if following and game.ticks() >= following.from * SECOND then
        enter_next_stage()
    end
end

function on_death()
    game.set_multiplier(1)
    while game.count_actors() > 0 do
        game.remove_actor(game.actor())
    end
    game.cancel("hatch")
    game.after(2 * SECOND, "hatch")
end
