#include "game/screens/screens.h"

#include "game/screens/drop.h"
#include "game/screens/end_card.h"
#include "game/screens/levels/levels.h"
#include "game/screens/pause.h"
#include "game/screens/question.h"
#include "game/screens/replays/replays.h"
#include "game/screens/scene.h"
#include "game/screens/settings/settings.h"
#include "game/screens/title.h"

const shell_screens SCREENS = {
    .title = &TITLE_SCREEN,
    .pause = &PAUSE_SCREEN,
    .pad_setup = &PAD_SETUP_SCREEN,
    .choose_level = levels_open,
    .ask_text = question_open_for_game,
    .show_scene = scene_open,
    .save_clip = clip_save,
    .take_drop = drop_take,
    .extend_card = end_card_extend,
    .choose_on_card = end_card_choose,
};
