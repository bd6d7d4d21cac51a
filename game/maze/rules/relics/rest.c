#include "game/maze/rules/relics/rest.h"

#include "engine/base/hash.h"
#include "game/maze/rules/play/internal.h"

static const relic_params *relics_of(const maze_state *state) {
    return &maze_current_level(state)->relics;
}

static bool is_offered(const maze_rest *rest, int relic) {
    bool found = false;
    for (int offer = 0; rest->is_open && offer < REST_OFFERS; offer++) {
        found |= rest->offers[offer] == relic;
    }
    return found;
}

// Lists the relics that are not held, and are on offer or not. Returns how many there are.
static int list_unheld(const maze_state *state, bool offered, int *list) {
    int count = 0;
    for (int relic = 0; relic < relics_of(state)->count; relic++) {
        if (!relic_is_held(&state->relics, relic) && is_offered(&state->rest, relic) == offered) {
            list[count++] = relic;
        }
    }
    return count;
}

static bool has_more_to_draw(const maze_state *state) {
    int list[RELICS_MOST];
    return list_unheld(state, false, list) > 0;
}

bool maze_rest_is_due(const maze_state *state) {
    return state->phase == MAZE_LEVEL_DONE && !state->rest.is_open && has_more_to_draw(state) &&
           (state->level_index + 1) % relics_of(state)->rest_every == 0;
}

static int times(int price, int factor) {
    return price == PRICE_NOT_SOLD ? price : price * min_int(factor, RELICS_MOST);
}

int maze_rest_relic_price(const maze_state *state) {
    return state->rest.taken == 0 ? 0 : times(relics_of(state)->relic_price, state->rest.taken);
}

int maze_rest_redraw_price(const maze_state *state) {
    return times(relics_of(state)->redraw_price, state->rest.redraws + 1);
}

static maze_sale sale_at(const maze_state *state, int price) {
    return price == PRICE_NOT_SOLD ? SALE_NOT_SOLD : state->wallet < price ? SALE_TOO_FEW_COINS : SALE_OK;
}

maze_sale maze_rest_relic_sale(const maze_state *state, int offer) {
    const int relic = state->rest.is_open ? state->rest.offers[offer] : NO_RELIC;
    if (relic_is_held(&state->relics, relic)) {
        return SALE_ALREADY_HELD;
    }
    return relic == NO_RELIC ? SALE_NOT_SOLD : sale_at(state, maze_rest_relic_price(state));
}

maze_sale maze_rest_redraw_sale(const maze_state *state) {
    if (!state->rest.is_open || maze_rest_relic_price(state) == PRICE_NOT_SOLD) {
        return SALE_NOT_SOLD;
    }
    if (!has_more_to_draw(state)) {
        return SALE_SOLD_OUT;
    }
    // A draw is of no use unless enough is left to pay for one of its relics.
    const int price = maze_rest_redraw_price(state);
    return price == PRICE_NOT_SOLD ? SALE_NOT_SOLD : sale_at(state, price + maze_rest_relic_price(state));
}

// Those that were just on offer come again only when too few others are left.
static void draw_offers(maze_state *state) {
    maze_rest *rest = &state->rest;
    const uint64_t place = hash_number(hash_text(HASH_START, "rest"), (uint64_t)state->level_index);
    rng random = rng_seeded(state->seed, hash_number(place, (uint64_t)rest->redraws));
    int fresh[RELICS_MOST], seen[RELICS_MOST];
    int fresh_count = list_unheld(state, false, fresh), seen_count = list_unheld(state, true, seen);
    for (int offer = 0; offer < REST_OFFERS; offer++) {
        if (fresh_count > 0) {
            const int drawn = rng_below(&random, fresh_count);
            rest->offers[offer] = fresh[drawn];
            fresh[drawn] = fresh[--fresh_count];
        } else {
            rest->offers[offer] = seen_count > 0 ? seen[--seen_count] : NO_RELIC;
        }
    }
}

static void report(maze_events *events, rest_event what, maze_sale sale) {
    events_add(events, (maze_event){.kind = EVENT_REST,
                                    .sale = sale,
                                    .detail = (int)(sale == SALE_OK ? what : REST_REFUSED)});
}

static void take(maze_state *state, int offer, maze_events *events) {
    const maze_sale sale = maze_rest_relic_sale(state, offer);
    if (sale == SALE_OK) {
        state->wallet -= maze_rest_relic_price(state);
        state->relics.items[state->relics.count++] = (uint8_t)state->rest.offers[offer];
        state->rest.taken++;
    }
    report(events, REST_TOOK, sale);
}

static void redraw(maze_state *state, maze_events *events) {
    const maze_sale sale = maze_rest_redraw_sale(state);
    if (sale == SALE_OK) {
        state->wallet -= maze_rest_redraw_price(state);
        state->rest.redraws++;
        draw_offers(state);
    }
    report(events, REST_REDREW, sale);
}

void rest_act(maze_state *state, maze_action action, maze_events *events) {
    if (action == MAZE_REST && maze_rest_is_due(state)) {
        draw_offers(state);
        state->rest.is_open = true;
        report(events, REST_OPENED, SALE_OK);
    } else if (state->rest.is_open && action == MAZE_REDRAW) {
        redraw(state, events);
    } else if (state->rest.is_open && action >= MAZE_TAKE_RELIC && maze_action_is_of_rest(action)) {
        take(state, (int)(action - MAZE_TAKE_RELIC), events);
    }
}

static void report_price(json_writer *json, const char *name, int price) {
    if (price == PRICE_NOT_SOLD) {
        json_null(json, name);
    } else {
        json_int(json, name, price);
    }
}

void maze_rest_report(const maze_state *state, json_writer *json) {
    const relic_params *relics = relics_of(state);
    if (relics->count == 0) {
        return;
    }
    json_open_array(json, "relics");
    for (int i = 0; i < state->relics.count; i++) {
        json_text(json, NULL, relics->ids[state->relics.items[i]]);
    }
    json_close_array(json);
    json_bool(json, "rest_due", maze_rest_is_due(state));
    if (!state->rest.is_open) {
        json_null(json, "rest");
        return;
    }
    json_open_object(json, "rest");
    json_open_array(json, "offers");
    for (int offer = 0; offer < REST_OFFERS && state->rest.offers[offer] != NO_RELIC; offer++) {
        json_text(json, NULL, relics->ids[state->rest.offers[offer]]);
    }
    json_close_array(json);
    report_price(json, "relic_price", maze_rest_relic_price(state));
    report_price(json, "redraw_price", maze_rest_redraw_price(state));
    json_close_object(json);
}

uint64_t maze_rest_hash(const maze_state *state, uint64_t hash) {
    const maze_rest *rest = &state->rest;
    for (int i = 0; i < state->relics.count; i++) {
        hash = hash_number(hash, state->relics.items[i]);
    }
    for (int offer = 0; rest->is_open && offer < REST_OFFERS; offer++) {
        hash = hash_number(hash, (uint64_t)rest->offers[offer]);
    }
    return rest->is_open ? hash_number(hash_number(hash, (uint64_t)rest->taken), (uint64_t)rest->redraws)
                         : hash;
}
