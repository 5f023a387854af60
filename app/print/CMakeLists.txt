# The art and the print-and-play pages, which need Qt Gui but no window: both programs link them.
file(GLOB sources CONFIGURE_DEPENDS *.cpp ../art/*.cpp)
add_library(rindring_print STATIC ${sources})
target_link_libraries(rindring_print PUBLIC rindring_engine Qt6::Gui Qt6::Svg)
add_resource_folder(rindring_print art ${PROJECT_SOURCE_DIR}/resources/art *.svg)
target_precompile_headers(rindring_print REUSE_FROM rindring_files)
compile_joined(rindring_print)
