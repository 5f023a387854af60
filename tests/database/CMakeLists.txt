find_package(GTest REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(database_tests ${sources})
target_link_libraries(database_tests PRIVATE rindring_database GTest::gmock GTest::gtest)
compile_by_folder(database_tests)
add_test(NAME database COMMAND database_tests --gtest_brief=1)
