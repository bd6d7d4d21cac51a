# What `cmake --install` lays out. The tree may be moved afterwards.
# The component "game" is the default. "server" is installed only when named, and reads the game's data.

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
set(packaging ${PROJECT_SOURCE_DIR}/tools/packaging)

if(platform STREQUAL windows)
    set(installed_data data)
    set(installed_docs .)
    install(TARGETS labirent labirent-console DESTINATION .)
    install(FILES ${packaging}/BENIOKU-README.txt DESTINATION .)
else()
    # Not GNUInstallDirs' folders: the program looks for ../share/labirent.
    set(installed_data share/labirent)
    set(installed_docs share/doc/labirent)
    install(TARGETS labirent DESTINATION bin)
    install(FILES ${packaging}/labirent.desktop DESTINATION share/applications)
    install(FILES ${packaging}/labirent.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()

install(DIRECTORY levels shaders DESTINATION ${installed_data})
file(GLOB fonts RELATIVE ${built_data}/fonts ${built_data}/fonts/*)
foreach(font ${fonts})
    file(REAL_PATH ${built_data}/fonts/${font} file)
    install(FILES ${file} DESTINATION ${installed_data}/fonts RENAME ${font})
endforeach()
install(DIRECTORY docs DESTINATION ${installed_docs} PATTERN *.gif EXCLUDE)

# The fonts, and the code that is compiled into the program, each by its package on Debian and then elsewhere.
install(FILES LICENSE DESTINATION ${installed_data}/licences RENAME labirent.txt)
foreach(names "fonts-inter;rsms-inter-fonts;inter-font" "fonts-noto-color-emoji;google-noto-color-emoji-fonts;noto-fonts-emoji"
        "libstb-dev;stb-devel;stb" "libcglm-dev;cglm" "python3-glad;python3-glad2;glad")
    list(GET names 0 name)
    string(MAKE_C_IDENTIFIER "LICENCE_${name}" variable)
    find_file(${variable} NAMES copyright LICENSE LICENSE.txt OFL.txt
        PATHS /usr/share/doc /usr/share/licenses PATH_SUFFIXES ${names} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(${variable})
        install(FILES ${${variable}} DESTINATION ${installed_data}/licences RENAME ${name}.txt)
    else()
        install(CODE "message(WARNING \"No licence was found for ${name}; name its file with -D${variable}=\")")
    endif()
endforeach()

# The manual pages are made from --help, so the program must be able to run here.
if(NOT CMAKE_CROSSCOMPILING)
    install(CODE "execute_process(COMMAND python3 [[${packaging}/manual.py]] [[$<TARGET_FILE:labirent>]]
        [[${generated}/man]] COMMAND_ERROR_IS_FATAL ANY)")
    install(DIRECTORY ${generated}/man DESTINATION share)
endif()

if(TARGET labirent-server)
    install(TARGETS labirent-server DESTINATION bin COMPONENT server EXCLUDE_FROM_ALL)
endif()
