# GoogleTest rather than Qt Test, so that the sanitizer build needs no Qt.
find_package(GTest REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine_tests ${sources})
set_target_properties(engine_tests PROPERTIES AUTOMOC OFF AUTOUIC OFF)
target_link_libraries(engine_tests PRIVATE rindring_engine GTest::gtest_main GTest::gmock)
compile_by_folder(engine_tests)
add_test(NAME engine COMMAND engine_tests --gtest_brief=1)
