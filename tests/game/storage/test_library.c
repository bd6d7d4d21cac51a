// The list of packs.
#include "tests/support/test.h"

#include "game/core/session/games.h"
#include "game/storage/packs/library.h"

#include <stdio.h>
#include <unistd.h>

const game_entry GAME_LIST[] = {{NULL}};

static int resolutions;

// The linker puts this in the place of path_resolved, which is what asks the disk.
// NOLINTBEGIN(bugprone-reserved-identifier)
os_path __real_path_resolved(const char *path);
os_path __wrap_path_resolved(const char *path);

os_path __wrap_path_resolved(const char *path) {
    resolutions++;
    return __real_path_resolved(path);
}
// NOLINTEND(bugprone-reserved-identifier)

// With no packs that ship.
static storage storage_with(const os_path *user_folder, int packs) {
    for (int i = 1; i <= packs; i++) {
        char name[32];
        snprintf(name, sizeof name, "levels/%d.ini", i);
        test_write_file(user_folder->text, name, "[level]\n");
    }
    return (storage){.data = test_scratch_folder(), .user = *user_folder};
}

static int resolutions_to_list(int count) {
    const os_path folder = test_scratch_folder();
    const storage disk = storage_with(&folder, count);
    library packs = {0};
    resolutions = 0;
    library_scan(&packs, &disk, NULL);
    assert_int_equal(library_count(&packs), count);
    library_free(&packs);
    return resolutions;
}

TEST(ten_times_the_packs_ask_the_disk_ten_times_as_much) {
    const int few = resolutions_to_list(20);
    assert_true(few > 0);
    assert_true(resolutions_to_list(200) <= 10 * few);
}

TEST(a_pack_is_listed_once_however_it_is_reached) {
    const os_path folder = test_scratch_folder();
    const storage disk = storage_with(&folder, 10);
    assert_int_equal(symlink("2.ini", path_join(folder.text, "levels/link.ini").text), 0);
    const os_path roundabout = path_join(folder.text, "levels/../levels/3.ini");
    library packs = {0};
    library_scan(&packs, &disk, roundabout.text);
    assert_int_equal(library_count(&packs), 10);
    assert_string_equal(library_path(&packs, 0), roundabout.text);
    assert_true(library_is_own(&disk, roundabout.text));
    assert_string_equal(path_name(library_path(&packs, 9)).text, "10.ini");
    library_free(&packs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_times_the_packs_ask_the_disk_ten_times_as_much),
        cmocka_unit_test(a_pack_is_listed_once_however_it_is_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
