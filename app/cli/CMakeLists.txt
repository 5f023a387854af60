find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(rindring-cli ${sources})
set_target_properties(rindring-cli PROPERTIES AUTOMOC OFF AUTOUIC OFF)
target_link_libraries(rindring-cli PRIVATE rindring_database rindring_print CLI11::CLI11)
target_compile_definitions(rindring-cli PRIVATE RINDRING_VERSION="${PROJECT_VERSION}")
compile_by_folder(rindring-cli)
