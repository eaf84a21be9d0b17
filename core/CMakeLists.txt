include("${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake")

sources_below(sources)
add_library(core STATIC ${sources})
embed_files(core builtInScenarios scenarios)
embed_files(core builtInLessons resources/lessons)
embed_files(core builtInPractice resources/practice)
target_include_directories(core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(core
    PUBLIC Boost::headers fmt::fmt PkgConfig::hiredis Threads::Threads
    PRIVATE PkgConfig::libevent nlohmann_json::nlohmann_json PkgConfig::toml PkgConfig::xxhash PkgConfig::sqlite)
target_precompile_headers(core PRIVATE
    <algorithm> <chrono> <coroutine> <deque> <functional> <list> <map> <memory> <optional> <variant> <vector>
    <boost/intrusive/list.hpp> <boost/intrusive/set.hpp> <boost/random/discrete_distribution.hpp>
    <boost/random/exponential_distribution.hpp> <boost/unordered/unordered_flat_map.hpp> <fmt/format.h>
    <boost/random/mersenne_twister.hpp>)
