find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
# Debian's utf8proc has no CMake package.
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${resources}
  ${resources}/cards/* ${resources}/decks/* ${resources}/nets/*.net ${resources}/lessons/*
  ${resources}/phrases/* ${resources}/puzzles/* ${resources}/ladder/* ${resources}/runs/*)
list(JOIN embedded "|" embedded_argument)
list(TRANSFORM embedded PREPEND ${resources}/)
add_custom_command(OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${resources} -DFILES=${embedded_argument}
          -DOUTPUT=embedded_files.cpp -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${embedded} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
# The code that runs for every simulated move has a target of its own, so that it stays fast in a
# quick build too, and is still compiled a folder at a time.
file(GLOB hot CONFIGURE_DEPENDS ai/*.cpp */moves.cpp */rules.cpp */*features.cpp
  */tactics.cpp affinage/ability_queue.cpp affinage/auras.cpp affinage/targets.cpp
  core/piles.cpp lab/*.cpp review/*.cpp puzzles/*.cpp)
list(REMOVE_ITEM sources ${hot})
add_library(rindring_simulation OBJECT ${hot})
add_library(rindring_engine STATIC ${sources} embedded_files.cpp
  $<TARGET_OBJECTS:rindring_simulation>)

# In one large unit, the compiler would stop inlining before it was done with the rules.
compile_joined(rindring_simulation BY_FOLDER)
compile_joined(rindring_engine)
foreach(target IN ITEMS rindring_simulation rindring_engine)
  target_precompile_headers(${target} PRIVATE ${common_headers})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${UTF8PROC_INCLUDE_DIR})
  target_link_libraries(${target}
    PUBLIC nlohmann_json::nlohmann_json fmt::fmt Threads::Threads PRIVATE ${UTF8PROC_LIBRARY})
endforeach()

target_link_libraries(rindring_engine PRIVATE OpenSSL::Crypto pugixml::pugixml)

if(NOT MSVC)
  # Fusing a multiply and an add changes the last bit, so training would depend on the processor.
  target_compile_options(rindring_simulation PRIVATE -ffp-contract=off)
  # A trigger, condition, target or effect that lacks its case must never get through.
  target_compile_options(rindring_simulation PRIVATE -Werror=switch)
  target_compile_options(rindring_engine PRIVATE -Werror=switch)
  set_source_files_properties(embedded_files.cpp PROPERTIES
    COMPILE_OPTIONS -Wno-overlength-strings SKIP_PRECOMPILE_HEADERS ON)
  if(NOT RINDRING_SANITIZE AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
    target_compile_options(rindring_simulation PRIVATE -O3 -fno-math-errno)
    # With these two passes, GCC keeps the net's rows out of the vector registers.
    target_compile_options(rindring_simulation PRIVATE
      $<$<CXX_COMPILER_ID:GNU>:-fno-loop-unroll-and-jam -fno-tree-loop-distribute-patterns>)
    if(NOT RINDRING_QUICK_BUILD)
      target_compile_options(rindring_engine PRIVATE -O1)
    endif()
  endif()
endif()
