foreach(program IN ITEMS ai_report search_methods)
  add_executable(${program} ${program}.cpp)
  set_target_properties(${program} PROPERTIES AUTOMOC OFF AUTOUIC OFF)
  target_link_libraries(${program} PRIVATE rindring_engine)
endforeach()
if(NOT MSVC)
  # The rival search must be as well compiled as the engine's.
  target_compile_options(search_methods PRIVATE -O3)
endif()
