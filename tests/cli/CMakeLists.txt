find_package(GTest REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(cli_tests ${sources})
target_link_libraries(cli_tests PRIVATE rindring_engine Qt6::Core GTest::gtest_main GTest::gmock)
compile_by_folder(cli_tests)
target_compile_definitions(cli_tests PRIVATE RINDRING_CLI="$<TARGET_FILE:rindring-cli>")
add_dependencies(cli_tests rindring-cli)
add_test(NAME cli COMMAND cli_tests --gtest_brief=1)
