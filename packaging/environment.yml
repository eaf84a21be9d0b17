name: cachestorm
channels:
  - conda-forge
dependencies:
  - cli11
  - cmake
  - cxx-compiler
  - fmt
  - font-ttf-noto-cjk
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
