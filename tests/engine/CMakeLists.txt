file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_test_program(engine ${sources})
target_precompile_headers(engine_tests PRIVATE ${common_headers} <fstream> <sstream> <QTest>)
