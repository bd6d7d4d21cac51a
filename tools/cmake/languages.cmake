# The phrases are compiled in, so that even a missing data folder is explained in the player's language.
# A language is the INI files of the shared topics, of each game and of each mechanic, joined end to end.

function(embed_languages target)
    set(source "#include \"game/lang/embedded.h\"\n")
    foreach(code tr en)
        file(GLOB topics CONFIGURE_DEPENDS
            game/lang/${code}/*.ini game/*/lang/${code}/*.ini game/*/mechanics/*/${code}.ini)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${topics})
        string(APPEND source "const unsigned char embedded_${code}[] = {")
        foreach(path ${topics})
            file(READ ${path} hex HEX)
            string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
            string(APPEND source "${bytes}'\\n',\n")
        endforeach()
        string(APPEND source "0};\n")
    endforeach()
    file(CONFIGURE OUTPUT ${generated}/languages.c CONTENT "${source}")
    target_sources(${target} PRIVATE ${generated}/languages.c)
endfunction()
