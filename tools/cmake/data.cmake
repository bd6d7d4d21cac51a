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
