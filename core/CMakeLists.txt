include("${PROJECT_SOURCE_DIR}/cmake/EmbedScenarios.cmake")
embed_scenarios("${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp")

sources_below(sources)
add_library(core STATIC ${sources} "${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp")
target_include_directories(core PUBLIC "${PROJECT_SOURCE_DIR}")
target_include_directories(core SYSTEM PUBLIC "${PCG_INCLUDE_DIR}")
target_link_libraries(core
    PUBLIC Boost::headers fmt::fmt PkgConfig::hiredis Threads::Threads
    PRIVATE PkgConfig::libevent nlohmann_json::nlohmann_json PkgConfig::toml PkgConfig::xxhash SQLite::SQLite3)
target_precompile_headers(core PRIVATE
    <algorithm> <chrono> <coroutine> <deque> <functional> <list> <map> <memory> <optional> <variant> <vector>
    <boost/intrusive/list.hpp> <boost/intrusive/set.hpp> <boost/random/discrete_distribution.hpp>
    <boost/random/exponential_distribution.hpp> <boost/unordered/unordered_flat_map.hpp> <fmt/format.h>
    <pcg_random.hpp>)
