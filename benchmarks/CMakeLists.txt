if(NOT CACHESTORM_BENCHMARKS)
    return()
endif()

add_compile_definitions(SPEED_CASE="${PROJECT_SOURCE_DIR}/tests/cases/main/speed.toml")

find_library(NS3_CORE ns3-core REQUIRED)
add_executable(ns3_baseline ns3_baseline.cpp)
# ns-3's headers do not compile as C++20.
set_target_properties(ns3_baseline PROPERTIES CXX_STANDARD 17)
target_link_libraries(ns3_baseline PRIVATE "${NS3_CORE}")

add_executable(engine_benchmark engine_benchmark.cpp)
target_link_libraries(engine_benchmark PRIVATE core Qt6::Core)
target_compile_definitions(engine_benchmark PRIVATE
    CACHESTORM_PROGRAM="$<TARGET_FILE:cachestorm>" BASELINE_PROGRAM="$<TARGET_FILE:ns3_baseline>")

add_executable(window_benchmark window_benchmark.cpp)
target_link_libraries(window_benchmark PRIVATE ui)

add_executable(live_benchmark live_benchmark.cpp)
target_link_libraries(live_benchmark PRIVATE core Qt6::Core)
