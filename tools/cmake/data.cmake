# The data folder: links to the sources in a build, so that edits need no rebuild; copies in an install.

set(built_data ${PROJECT_BINARY_DIR}/data)
file(MAKE_DIRECTORY ${built_data})

foreach(folder levels shaders)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${built_data}/${folder} SYMBOLIC)
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/fonts.cmake)
gather_fonts(${built_data}/fonts)
