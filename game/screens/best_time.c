#include "game/screens/best_time.h"

#include "game/shell/score_text.h"

phrase record_time_text(const phrasebook *phrases, const record *best) {
    return time_with_speed(phrases, record_ticks(best), best->speed_percent);
}

static const record *find_earlier(const screen_context *context, uint64_t id) {
    return id != 0 ? records_find(&context->runs->records, id) : NULL;
}

best_times best_times_of_level(const screen_context *context, const level_facts *level) {
    return (best_times){records_find(&context->runs->records, level->id),
                        find_earlier(context, level->earlier_id)};
}

phrase best_time_text(const screen_context *context, const level_facts *level) {
    const phrasebook *phrases = context->ui->phrases;
    const best_times best = best_times_of_level(context, level);
    if (!best.earlier) {
        return best.current ? PHRASE(phrases, "packs.best", record_time_text(phrases, best.current).text)
                            : level->outline;
    }
    const phrase earlier = record_time_text(phrases, best.earlier);
    return best.current ? PHRASE(phrases, "rules.both_bests", record_time_text(phrases, best.current).text,
                                 earlier.text)
                        : PHRASE(phrases, "rules.earlier_best", earlier.text);
}

phrase best_time_mark(const screen_context *context, phrase text) {
    return session_has_current_rules(context->run->session)
               ? text
               : PHRASE(context->ui->phrases, "rules.earlier_mark", text.text);
}

phrase best_time_earlier_note(const screen_context *context) {
    const phrasebook *phrases = context->ui->phrases;
    const record *best = find_earlier(context, context->runs->earlier_course_id);
    return best ? PHRASE(phrases, "rules.earlier_best", record_time_text(phrases, best).text) : (phrase){""};
}
