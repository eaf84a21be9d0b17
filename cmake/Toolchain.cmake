# Compiler settings for every target.

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Cachestorm needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
        "Delete ${PROJECT_BINARY_DIR}, which remembers the compiler, and see docs/install.md.")
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this setting ccache gives up on precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
endif()

string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
# Fused multiply-add would make a seed's numbers depend on the processor.
add_compile_options(-Wall -Wextra -ffp-contract=off)
if(CACHESTORM_WERROR)
    add_compile_options(-Werror)
endif()

if(CACHESTORM_SANITIZE)
    add_compile_options(-fsanitize=${CACHESTORM_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${CACHESTORM_SANITIZE})
endif()

# Collects the sources below the current folder, so that a new file needs no line in a build file.
function(sources_below OUTPUT)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
    set(${OUTPUT} ${files} PARENT_SCOPE)
endfunction()
