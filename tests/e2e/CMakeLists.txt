# Each test_NAME.py drives the built program from outside, as a player or a script would.

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

# Preloaded ahead of the sanitizers' runtime, so it must not use that.
add_library(fake_pad MODULE support/fake_pad.c)
target_compile_definitions(fake_pad PRIVATE _GNU_SOURCE)
target_compile_options(fake_pad PRIVATE -fno-sanitize=all)
target_link_options(fake_pad PRIVATE -fno-sanitize=all)
target_link_libraries(fake_pad PRIVATE own_code ${CMAKE_DL_LIBS})

add_executable(window_probe support/window_probe.c)
target_link_libraries(window_probe PRIVATE engine_platform game_lang)

# test_kept_replays.py builds this itself; here it gets the warnings and the linter.
add_library(bare_verifier OBJECT support/bare_verifier.c)
target_link_libraries(bare_verifier PRIVATE game_maze_ruleset game_tower_ruleset)

# A Turkish locale changes what tolower and strtod do. Tests find this one through LOCPATH.
set(turkish_locale ${PROJECT_BINARY_DIR}/locales/tr_TR.UTF-8)
find_program(LOCALEDEF_PROGRAM localedef REQUIRED)
add_custom_command(
    OUTPUT ${turkish_locale}/LC_CTYPE
    COMMAND ${CMAKE_COMMAND} -E make_directory ${turkish_locale}
    COMMAND ${LOCALEDEF_PROGRAM} -i tr_TR -f UTF-8 ${turkish_locale}
    COMMENT "Generating the Turkish locale")
add_custom_target(turkish_locale ALL DEPENDS ${turkish_locale}/LC_CTYPE)

file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME e2e/${name} COMMAND Python3::Interpreter -B -m unittest --verbose ${name}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    # With a cost, they start ahead of the unit tests, which are short and fill the gaps at the end.
    set_tests_properties(e2e/${name} PROPERTIES TIMEOUT 900 COST 100 ENVIRONMENT "LABIRENT_BUILD=${PROJECT_BINARY_DIR}")
    if(name MATCHES "^test_web_")
        label_tests(TESTS e2e/${name} BUILDS labirent NEEDS web chromium)
        set_tests_properties(e2e/${name} PROPERTIES PROCESSORS 2)
    elseif(NOT name MATCHES "^test_(build_fonts|glow|tools)$")
        label_tests(TESTS e2e/${name} BUILDS labirent fake_pad NEEDS display)
    endif()
endforeach()

# label_scripts(NAME... [QUICK] [BUILDS ...] [NEEDS ...]) is label_tests for the scripts test_NAME.py.
function(label_scripts)
    cmake_parse_arguments(PARSE_ARGV 0 arg "QUICK" "" "BUILDS;NEEDS")
    list(TRANSFORM arg_UNPARSED_ARGUMENTS PREPEND e2e/test_ OUTPUT_VARIABLE tests)
    list(LENGTH tests count)
    list(SUBLIST ARGV ${count} -1 labels)
    label_tests(TESTS ${tests} ${labels})
endfunction()

# The main paths. The quick loop installs a display and nothing more, so a case in these scripts that needs more
# is marked @not_in_quick_loop.
label_scripts(keyboard pointer pad hunt three_games mechanics tower campfire editor replays kept_replays rules_versions
    QUICK)
label_scripts(actors commands check packs data campaign_levels mechanic_levels portals proof tiles tools guide
    QUICK)

label_scripts(bots BUILDS labirent-bots)
label_scripts(chat NEEDS irc)
label_scripts(glow BUILDS labirent-bench)
label_scripts(pad_mappings wayland window_input BUILDS window_probe)
label_scripts(online packaging released_folder two_windows web_online BUILDS labirent-server NEEDS server)
label_scripts(controls editor keyboard pad window window_input NEEDS desktop)
label_scripts(editor export hot_reload legibility music render screens tower window NEEDS ffmpeg)
label_scripts(check keyboard packs NEEDS locale)
label_scripts(build_fonts NEEDS fonttools)
label_scripts(kept_replays NEEDS clang)
label_scripts(packaging NEEDS package check-package)
label_scripts(sound NEEDS pulseaudio)
label_scripts(tiled NEEDS tiled)
label_scripts(wayland NEEDS wayland)
