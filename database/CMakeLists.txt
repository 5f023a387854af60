file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(rindring_database STATIC ${sources})
target_link_libraries(rindring_database PUBLIC rindring_engine Qt6::Core PRIVATE Qt6::Sql)
compile_by_folder(rindring_database)
