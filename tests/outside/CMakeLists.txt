add_test(NAME outside COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run $<TARGET_FILE:rindring>)
set_tests_properties(outside PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
