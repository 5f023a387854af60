file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(rindring_files STATIC ${sources})
target_link_libraries(rindring_files PUBLIC rindring_engine Qt6::Core)
compile_by_folder(rindring_files)
