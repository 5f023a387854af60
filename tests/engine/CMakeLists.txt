# GoogleTest rather than Qt Test, so that the sanitizer build needs no Qt.
find_package(GTest REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine_tests ${sources})
target_link_libraries(engine_tests PRIVATE rindring_engine GTest::gtest_main GTest::gmock)
target_precompile_headers(engine_tests PRIVATE ${common_headers} <gmock/gmock.h>)
compile_by_folder(engine_tests)
add_test(NAME engine COMMAND engine_tests --gtest_brief=1)
