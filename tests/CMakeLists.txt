add_compile_definitions(RINDRING_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

add_subdirectory(engine)
if(NOT RINDRING_ENGINE_ONLY)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  add_subdirectory(app)
  add_subdirectory(cli)
  add_subdirectory(database)
endif()
