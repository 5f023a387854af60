find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(rindring-cli ${sources})
target_link_libraries(rindring-cli PRIVATE rindring_network rindring_print CLI11::CLI11)
target_compile_definitions(rindring-cli PRIVATE RINDRING_VERSION="${PROJECT_VERSION}")
target_precompile_headers(rindring-cli REUSE_FROM rindring_files)
compile_joined(rindring-cli)
if(NOT MSVC)
  # CLI11 is slow to optimise, and runs once.
  set_source_files_properties(command.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
endif()
