# What drives the real window, for the tests and the benchmark.
file(GLOB driver CONFIGURE_DEPENDS driver/*.cpp)
add_library(rindring_ui_driver STATIC ${driver})
target_link_libraries(rindring_ui_driver PUBLIC rindring_ui rindring_uiplugin Qt6::Test)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp ui_test.h)
list(FILTER sources EXCLUDE REGEX "/tests/app/(driver|cli)/")
add_test_program(ui ${sources})
target_precompile_headers(ui_tests PRIVATE ${common_headers}
  ${PROJECT_SOURCE_DIR}/app/base/precompiled.h <QQuickItem> <QQuickWindow> <QTest>)
target_link_libraries(ui_tests PRIVATE rindring_ui_driver)
compile_joined(rindring_ui_driver)
add_dependencies(ui_tests rindring)
target_compile_definitions(ui_tests PRIVATE
  RINDRING_SOURCES="${PROJECT_SOURCE_DIR}"
  RINDRING_APP="$<TARGET_FILE:rindring>"
  RINDRING_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
