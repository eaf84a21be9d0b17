sources_below(sources)
add_executable(cachestorm ${sources})
target_link_libraries(cachestorm PRIVATE CLI11::CLI11 ui)
target_precompile_headers(cachestorm PRIVATE <CLI/CLI.hpp> <fmt/format.h>)
