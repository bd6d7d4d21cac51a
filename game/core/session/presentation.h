// The table through which a person plays a game: input in, pictures and sound out.
//
//     card      a panel of text and buttons over the game, such as a shop or the end of a run
//     attract   the game playing itself behind the title card, as an arcade machine does
//     ghost     an earlier run, shown beside the player's own
//     pose      a named moment that `labirent shot` can draw
#pragma once

#include "engine/ui/cards/card_view.h"
#include "game/core/replay/replay.h"
#include "game/core/session/session.h"

// The ids of a game's card items are below this. The shell adds items of its own to the cards that end a run.
enum { GAME_CARD_IDS = 1 << 16 };

typedef enum { AUDIO_IN_PLAY, AUDIO_AT_TITLE, AUDIO_PAUSED, AUDIO_MUTED } audio_context;

typedef struct {
    input_mode mode; // while no menu is open
    // How long a replay waits, in ticks, before each action that was made while the clock stood still.
    int replay_pause_ticks;
    bool has_quick_retry; // ACTION_RETRY starts over, and the game draws a button for it

    // May be NULL. A person is about to play the run that has just been started or resumed, so the game may
    // wait for them, as on a story card. It is never called for `sim`, a replay or a video.
    void (*hand_to_player)(game_session *session);
    // Releases always arrive; presses only while no menu is open.
    void (*input)(game_session *session, const input_event *event);
    // May be NULL. Gets the pointer's events that no card or button took, and every INPUT_POINTER_UP. At
    // INPUT_POINTER_CANCEL, which also comes when a menu opens, whatever is being dragged should be put back.
    void (*point)(game_session *session, const ui_context *ui, const input_event *event);
    // May be NULL. Gets the keyboard's menu key first. Returns true if it used the key, as to close a panel,
    // so that the game is not paused.
    bool (*escape)(game_session *session);
    // Puts the game's card on the card view, and returns whether it has one now. `choose` gets the answer.
    bool (*show_card)(const game_session *session, ui_card_view *card_view, const phrasebook *phrases);
    game_request (*choose)(game_session *session, ui_choice choice);
    // May be NULL. Adds what is special about the pack to the card before an endless run.
    void (*introduce)(const game_session *session, ui_card *card, const ui_card_view *card_view,
                      const phrasebook *phrases);

    // Adds the music to the session's cues. Called for each 1/120 s of real time.
    void (*sound)(game_session *session, audio_context context, int speed_percent);
    // Moves what is only for show. `between_ticks`, from 0 to 1, is how far the frame is past the last tick.
    void (*animate)(game_session *session, float between_ticks, float seconds);
    void (*draw)(game_session *session, ui_context *ui);
    // May be NULL. The name of a scene that the shell is to show in place of `draw` just now, or NULL. That
    // scene is started with the level as its `first_level`, and drawn with `board_only`.
    const char *(*backdrop)(const game_session *session);

    // Only for a scene that can stand in while the player is away. It shows that they are, counts down
    // `ticks` unless that is 0, and posts GAME_REQUEST_PAUSE when they are back.
    void (*begin_break)(game_session *session, int ticks);

    // A scene has none of these three. The last two last until the next run starts.
    void (*draw_preview)(const game_session *session, int level, canvas *frame, rect box);
    void (*attract)(game_session *session, uint32_t seed);
    // May be NULL. Shows the ghost of a verified replay of the run that has just started.
    void (*race)(game_session *session, const replay *rival);

    // Plays a started run up to one of `poses`, a list that ends with NULL.
    const char *const *poses;
    void (*pose)(game_session *session, const char *name);
} game_presentation;
