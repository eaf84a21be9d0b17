name: cachestorm
channels:
  - conda-forge
dependencies:
  - cli11
  - cmake >=4.4
  - fmt
  - font-ttf-noto-cjk
  - gxx_linux-64 >=16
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
