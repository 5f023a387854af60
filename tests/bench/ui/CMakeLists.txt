add_executable(ui_bench ui_bench.cpp)
set_target_properties(ui_bench PROPERTIES AUTOMOC OFF AUTOUIC OFF)
target_link_libraries(ui_bench PRIVATE rindring_ui_driver)
