#include "tools/server_bench/stock.h"

#include "engine/os/files/folders.h"
#include "game/core/replay/input_log.h"
#include "game/maze/level/maze_pack.h"
#include "game/maze/rules/codec.h"
#include "game/maze/ruleset/ruleset.h"
#include "game/maze/solver/solver.h"
#include "tools/server/db/pool.h"
#include "tools/server/db/scores.h"

enum { FILL_BATCH = 1000 };

static void act(maze_state *state, input_log *log, maze_action action) {
    maze_act(state, action);
    input_log_add_action(log, action);
}

static void play_level(maze_state *state, input_log *log) {
    maze_solution solution = solver_solve(state, &(solver_desc){GOAL_DOOR});
    const maze_route *route = &solution.route;
    for (int tick = 0, next = 0; route_length(route) > 0 && tick < route_ticks(route); tick++) {
        for (; next < route_length(route) && route_at(route, next).tick == tick; next++) {
            act(state, log, route_at(route, next).action);
        }
        maze_tick(state);
        if (input_log_add_tick(log)) {
            input_log_add_check(log, maze_state_hash(state));
        }
    }
    route_free(&solution.route);
}

static void solve(const maze_pack *pack, replay run, buffer *out) {
    input_log log = {0};
    maze_state state;
    maze_start(&state, maze_pack_course(pack), run.seed);
    for (play_level(&state, &log); state.phase == MAZE_LEVEL_DONE; play_level(&state, &log)) {
        act(&state, &log, MAZE_CONTINUE);
    }
    run.result = maze_summarise(&state);
    run.final_hash = maze_state_hash(&state);
    run.inputs = buffer_span(&log.inputs);
    run.checks = buffer_span(&log.checks);
    replay_encode(&run, out);
    input_log_free(&log);
}

bool stock_solve(stock_run *runs, int count, diag_list *problems) {
    maze_pack pack;
    if (!maze_pack_load(&pack, path_join(folders_data("labirent").text, "levels/klasik").text, problems)) {
        return false;
    }
    buffer course = {0}, scenery = {0};
    maze_course_write(&course, maze_pack_course(&pack));
    maze_scenery_write(&scenery, pack.scenery, pack.count);
    for (int i = 0; i < count; i++) {
        const replay run = {"maze",
                            MAZE_RULES_VERSION,
                            (uint32_t)i + 1,
                            pack.name,
                            .speed_percent = 100,
                            .machine_made = true,
                            .course = buffer_span(&course),
                            .scenery = buffer_span(&scenery)};
        solve(&pack, run, &runs[i].replay);
    }
    buffer_free(&scenery);
    buffer_free(&course);
    maze_pack_free(&pack);
    return true;
}

typedef struct {
    int64_t board_key;
    int done, scores, count;
    stock_run *runs;
    rng random;
} filling;

static const board_kind TIMED = {0};
static const player_name NAME = {"Çağrı Işıkoğlu"};

#define EACH_OF_BATCH "WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < $1) "
#define ITS_DIGEST "substr($2, i * CAST($3 AS INTEGER) + 1, CAST($3 AS INTEGER))"

// The rows that need no ranking go in by the thousand: one by one, PostgreSQL would take minutes.
static void add_scores(db *link, void *context) {
    filling *fill = context;
    const int count = min_int(FILL_BATCH, fill->scores - fill->done);
    digest digests[FILL_BATCH];
    for (int i = 0; i < count; i++) {
        digests[i] = digest_of_number(fill->done + i);
    }
    const db_value bytes = db_bytes((byte_span){(const uint8_t *)digests, (size_t)count * sizeof *digests});
    const db_value size = db_int(sizeof *digests);
    DB_RUN(link,
           EACH_OF_BATCH "INSERT INTO players (token_hash, name, joined_at) SELECT " ITS_DIGEST
                         ", $4, 0 FROM n",
           db_int(count), bytes, size, db_text(NAME.text));
    const int64_t owner = db_cell_int(db_run(link, "SELECT MAX(id) FROM players", NULL, 0), 0, 0) - count + 1;
    DB_RUN(link,
           EACH_OF_BATCH
           "INSERT INTO runs (player, received_at, seed, replay) SELECT $2 + i, 0, 0, $3 FROM n",
           db_int(count), db_int(owner), db_bytes(buffer_span(&fill->runs[0].replay)));
    const int64_t run = db_cell_int(db_run(link, "SELECT MAX(id) FROM runs", NULL, 0), 0, 0) - count + 1;
    DB_RUN(link, EACH_OF_BATCH "INSERT INTO claims SELECT " ITS_DIGEST ", $4 + i, $5 + i FROM n",
           db_int(count), bytes, size, db_int(run), db_int(owner));
    for (int i = 0; i < count; i++) {
        const int ticks = 2000 + (int)(rng_next(&fill->random) % 10000);
        scores_add_first(link, &(board_entry){{&TIMED, .key = fill->board_key}, ticks, ticks}, owner + i,
                         run + i);
    }
    fill->done += count;
}

static void add_senders(db *link, void *context) {
    const filling *fill = context;
    for (stock_run *run = fill->runs; run < fill->runs + fill->count; run++) {
        digest hash = {{0}};
        if (!token_make(&run->sender) || !token_hash(run->sender.text, &hash)) {
            db_fail(link, "no random bytes");
        }
        players_add(link, &NAME, &hash, 0);
    }
}

static void expect_empty(db *link, void *unused) {
    (void)unused;
    if (db_run(link, "SELECT id FROM players LIMIT 1", NULL, 0).count > 0) {
        db_fail(link, "the benchmark needs an empty database");
    }
}

bool stock_fill(const char *database, int64_t board_key, int scores, stock_run *runs, int count,
                diag_list *problems) {
    filling fill = {board_key, 0, scores, count, runs, rng_seeded(1, 1)};
    db_pool *pool = pool_open(database, problems);
    bool filled = pool && pool_read(pool, expect_empty, NULL) && pool_write(pool, add_senders, &fill);
    while (filled && fill.done < scores) {
        filled = pool_write(pool, add_scores, &fill);
    }
    pool_close(pool);
    return filled;
}
