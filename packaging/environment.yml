channels:
  - conda-forge
dependencies:
  - cli11
  - cmake
  - cxx-compiler
  - fmt
  - libboost-devel
  - libevent
  - libgl-devel
  - libhiredis
  - libsqlite
  - ninja
  - nlohmann_json
  - pkg-config
  - qt6-charts
  - qt6-main
  - redis-server
  - tomlplusplus
  - xxhash
