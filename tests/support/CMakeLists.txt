add_library(rindring_test_support STATIC
  ${CMAKE_CURRENT_SOURCE_DIR}/checks.cpp ${CMAKE_CURRENT_SOURCE_DIR}/test_program.cpp)
target_link_libraries(rindring_test_support PUBLIC rindring_engine Qt6::Test)
compile_joined(rindring_test_support)

# Usage: add_test_program(LAYER SOURCE…). Makes LAYER_tests, and a ctest entry LAYER.Class for each
# test class. NAME.moc is made for each NAME_test.cpp and each header among the sources.
function(add_test_program layer)
  set(program ${layer}_tests)
  add_executable(${program} ${ARGN})
  target_link_libraries(${program} PRIVATE rindring_test_support)
  compile_joined(${program})

  # AUTOMOC would have moc read all of Qt's headers for each file.
  set(moc_folder ${CMAKE_CURRENT_BINARY_DIR}/moc)
  file(MAKE_DIRECTORY ${moc_folder})
  target_include_directories(${program} PRIVATE ${moc_folder})
  set(sources ${ARGN})
  list(FILTER sources INCLUDE REGEX "(_test\\.cpp|\\.h)$")
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_custom_command(OUTPUT ${moc_folder}/${name}.moc DEPENDS ${source} VERBATIM
      COMMAND ${CMAKE_COMMAND} -DMOC=$<TARGET_FILE:Qt6::moc> -DSOURCE=${source}
        -DOUTPUT=${moc_folder}/${name}.moc -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/moc.cmake)
    target_sources(${program} PRIVATE ${moc_folder}/${name}.moc)
  endforeach()

  # ctest looks for the classes each time that it runs, so a new one needs no new configuration.
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  file(READ ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/classes.cmake.in script)
  string(CONFIGURE "${script}" script @ONLY)
  file(GENERATE OUTPUT classes.cmake CONTENT "${script}")
  set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/classes.cmake)
endfunction()
