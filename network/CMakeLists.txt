find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(rindring_network STATIC ${sources})
set_target_properties(rindring_network PROPERTIES AUTOMOC ON)
target_link_libraries(rindring_network PUBLIC rindring_database PRIVATE Qt6::Network OpenSSL::Crypto)
target_precompile_headers(rindring_network REUSE_FROM rindring_files)
compile_joined(rindring_network)
