find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
# Debian's utf8proc has no CMake package.
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${resources}
  ${resources}/cards/* ${resources}/decks/* ${resources}/nets/*.net ${resources}/lessons/*
  ${resources}/phrases/* ${resources}/puzzles/* ${resources}/ladder/*)
list(JOIN embedded "|" embedded_argument)
list(TRANSFORM embedded PREPEND ${resources}/)
add_custom_command(OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${resources} -DFILES=${embedded_argument}
          -DOUTPUT=embedded_files.cpp -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${embedded} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(rindring_engine STATIC ${sources} embedded_files.cpp)
set_target_properties(rindring_engine PROPERTIES AUTOMOC OFF AUTOUIC OFF)
compile_by_folder(rindring_engine)
target_include_directories(rindring_engine PUBLIC ${PROJECT_SOURCE_DIR}
  PRIVATE ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(rindring_engine
  PUBLIC nlohmann_json::nlohmann_json fmt::fmt Threads::Threads PRIVATE ${UTF8PROC_LIBRARY})

if(NOT MSVC)
  set_source_files_properties(embedded_files.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  if(NOT RINDRING_SANITIZE AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
    # The code that runs for every simulated move stays fast in a quick build too.
    file(GLOB hot CONFIGURE_DEPENDS ai/*.cpp */moves.cpp */rules.cpp */*features.cpp
      */tactics.cpp core/piles.cpp lab/*.cpp review/*.cpp puzzles/*.cpp)
    set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS "-O3;-fno-math-errno")
  endif()
endif()
