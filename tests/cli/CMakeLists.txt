file(GLOB sources CONFIGURE_DEPENDS *.cpp cli_test.h)
add_test_program(cli ${sources})
target_compile_definitions(cli_tests PRIVATE RINDRING_CLI="$<TARGET_FILE:rindring-cli>")
add_dependencies(cli_tests rindring-cli)
