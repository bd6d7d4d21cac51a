# The data folder: links to the sources in a build, so that edits need no rebuild; copies in an install.

set(built_data ${PROJECT_BINARY_DIR}/data)
file(MAKE_DIRECTORY ${built_data}/fonts)

foreach(folder levels shaders)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${built_data}/${folder} SYMBOLIC)
endforeach()

foreach(font Inter-Medium.otf Inter-Bold.otf Inter-ExtraBold.otf NotoColorEmoji.ttf)
    string(MAKE_C_IDENTIFIER "FONT_${font}" variable)
    find_file(${variable} ${font} REQUIRED NO_CMAKE_FIND_ROOT_PATH
        PATHS /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES opentype/inter truetype/noto inter rsms-inter-fonts noto google-noto-color-emoji-fonts)
    file(CREATE_LINK ${${variable}} ${built_data}/fonts/${font} SYMBOLIC)
    list(APPEND font_files ${${variable}})
endforeach()

# The phrases are compiled in, so that even a missing data folder is explained in the player's language.
function(embed_languages target)
    set(source "#include \"game/lang/embedded.h\"\n")
    foreach(code tr en)
        set(path ${PROJECT_SOURCE_DIR}/game/lang/${code}.ini)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
        file(READ ${path} hex HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
        string(APPEND source "const unsigned char embedded_${code}[] = {${bytes}0};\n")
    endforeach()
    file(CONFIGURE OUTPUT ${generated}/languages.c CONTENT "${source}")
    target_sources(${target} PRIVATE ${generated}/languages.c)
endfunction()
