# Finds the fonts among the system's. Distributions ship Inter as .otf files, as .ttf files or as one .ttc.

set(FONT_FOLDERS /usr/share/fonts /usr/local/share/fonts CACHE STRING "Where to look for the fonts")
find_program(FONTTOOLS_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH DOC "A Python that has fontTools")

# Sets `out` to the file that the option -D`variable` names, or else to the first of the names that is found.
function(find_font out variable)
    find_file(${variable} NAMES ${ARGN} PATHS ${FONT_FOLDERS} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
        PATH_SUFFIXES opentype/inter truetype/inter truetype/noto inter rsms-inter-fonts noto
                      google-noto-color-emoji-fonts)
    if(NOT EXISTS "${${variable}}")
        list(JOIN ARGN ", " names)
        message(FATAL_ERROR "The font was not found (${names}). Install it, or name its file with -D${variable}=FILE")
    endif()
    set(${out} ${${variable}} PARENT_SCOPE)
endfunction()

# The program tells a font's format by its contents, so the name ends in .otf whatever was found.
function(gather_inter folder weight)
    set(variable FONT_Inter_${weight}_otf)
    set(gathered ${folder}/Inter-${weight}.otf)
    find_font(font ${variable} Inter-${weight}.otf Inter-${weight}.ttf Inter.ttc)
    file(REMOVE ${gathered}) # so that nothing is written through an earlier link
    if(NOT font MATCHES "\\.ttc$")
        file(CREATE_LINK ${font} ${gathered} SYMBOLIC)
        return()
    endif()
    execute_process(RESULT_VARIABLE failed COMMAND
        ${FONTTOOLS_PYTHON} -B ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../lib/extract_font.py ${font} Inter-${weight} ${gathered})
    if(failed)
        message(FATAL_ERROR "Inter-${weight} could not be taken out of ${font}. "
            "Install Python's fontTools, or name an .otf or .ttf file with -D${variable}=FILE")
    endif()
endfunction()

function(gather_emoji folder)
    find_font(font FONT_NotoColorEmoji_ttf NotoColorEmoji.ttf Noto-COLRv1.ttf)
    file(READ ${font} table_list LIMIT 512 HEX)
    string(HEX CBDT picture_table)
    if(NOT table_list MATCHES ${picture_table})
        unset(FONT_NotoColorEmoji_ttf CACHE)
        message(FATAL_ERROR "${font} has no bitmap emoji, and the game cannot draw the COLRv1 kind. Get NotoColorEmoji.ttf "
            "from https://github.com/googlefonts/noto-emoji, and name it with -DFONT_NotoColorEmoji_ttf=FILE")
    endif()
    file(CREATE_LINK ${font} ${folder}/NotoColorEmoji.ttf SYMBOLIC)
endfunction()

# Puts the fonts into `folder` under the names that the program opens.
function(gather_fonts folder)
    file(MAKE_DIRECTORY ${folder})
    foreach(weight Medium Bold ExtraBold)
        gather_inter(${folder} ${weight})
    endforeach()
    gather_emoji(${folder})
endfunction()
