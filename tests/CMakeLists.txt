add_compile_definitions(RINDRING_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
if(NOT RINDRING_SANITIZE)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()

# A test's time goes into the product's code, so its own is not worth optimising.
if(NOT MSVC)
  add_compile_options(-O0)
endif()
add_subdirectory(support)
add_subdirectory(engine)
if(NOT RINDRING_ENGINE_ONLY)
  add_subdirectory(app)
  add_subdirectory(cli)
  add_subdirectory(database)
  add_subdirectory(outside)
endif()
