# Built only on request, by the target `benchmarks`.
add_custom_target(benchmarks)

# Usage: add_benchmarks(LIBRARY SOURCE…). Each source is a program.
function(add_benchmarks library)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source STEM program)
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE ${library})
    add_dependencies(benchmarks ${program})
  endforeach()
endfunction()

add_benchmarks(rindring_engine ai/ai_report.cpp lab/lab_report.cpp lab/power_worths.cpp
  lab/edition_report.cpp
  review/review_report.cpp review/reason_report.cpp review/ladder_ratings.cpp)
if(NOT RINDRING_ENGINE_ONLY)
  add_benchmarks(rindring_ui_driver lab/library_bench.cpp review/history_bench.cpp
    ui/ui_bench.cpp ui/monkey.cpp ui/whole_run.cpp)
endif()
