file(GLOB sources CONFIGURE_DEPENDS *.cpp scratch.h used_folder.h)
add_test_program(database ${sources})
target_link_libraries(database_tests PRIVATE rindring_database)
