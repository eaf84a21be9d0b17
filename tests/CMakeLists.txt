# Each file named *_test.cpp is one Qt Test program. Those in ui/ drive the real window, off screen.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
set(CMAKE_AUTOMOC ON)
# The tests' own code is not where the time goes, and this halves their build.
add_compile_options(-O0)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC core Qt6::Test)
target_compile_definitions(test_support PUBLIC
    CACHESTORM_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CACHESTORM_PROGRAM="$<TARGET_FILE:cachestorm>")
target_precompile_headers(test_support PRIVATE <QTest> <boost/unordered/unordered_flat_map.hpp> <fmt/format.h>)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen" TIMEOUT 900)
    if(source MATCHES "^ui/")
        target_link_libraries(${name} PRIVATE ui Qt6::Svg)
    else()
        target_precompile_headers(${name} REUSE_FROM test_support)
    endif()
    # These run on the real clock, which a neighbour's load would disturb.
    if(source MATCHES "^live/")
        set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
    endif()
    # Statistics over millions of requests; the sanitizer preset leaves them out.
    if(source MATCHES "_long_test")
        set_tests_properties(${name} PROPERTIES LABELS long)
    endif()
endforeach()

# Only the fuzz preset has libFuzzer. Elsewhere this is compiled, so that it cannot go stale.
if(CACHESTORM_SANITIZE MATCHES "fuzzer")
    add_executable(fuzz_readers fuzz/fuzz_readers.cpp)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzz_readers OBJECT fuzz/fuzz_readers.cpp)
endif()
target_link_libraries(fuzz_readers PRIVATE core)
