# Each test_NAME.py drives the built program from outside, as a player or a script would.

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

# Preloaded ahead of the sanitizers' runtime, so it must not use that.
add_library(fake_pad MODULE fake_pad.c)
target_compile_definitions(fake_pad PRIVATE _GNU_SOURCE)
target_compile_options(fake_pad PRIVATE -fno-sanitize=all)
target_link_options(fake_pad PRIVATE -fno-sanitize=all)
target_link_libraries(fake_pad PRIVATE own_code ${CMAKE_DL_LIBS})

add_executable(window_probe window_probe.c)
target_link_libraries(window_probe PRIVATE engine_platform game_lang)

# test_kept_replays.py builds this itself; here it gets the warnings and the linter.
add_library(bare_verifier OBJECT bare_verifier.c)
target_link_libraries(bare_verifier PRIVATE game_core_replay)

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
    set_tests_properties(e2e/${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "LABIRENT_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
