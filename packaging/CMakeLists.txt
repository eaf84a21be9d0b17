include(GNUInstallDirs)

# Where the compiler is newer than the system, its C++ library goes with the program. Linking it statically would put
# a second copy beside the one that Qt loads.
set(private_libraries "${CMAKE_INSTALL_LIBDIR}/cachestorm")
set_target_properties(cachestorm PROPERTIES INSTALL_RPATH "$ORIGIN/../${private_libraries}")
install(TARGETS cachestorm RUNTIME_DEPENDENCY_SET compiler_runtime)
install(RUNTIME_DEPENDENCY_SET compiler_runtime DESTINATION "${private_libraries}"
    PRE_INCLUDE_REGEXES "^libstdc\\+\\+" "^libgcc_s" PRE_EXCLUDE_REGEXES "." POST_EXCLUDE_REGEXES "^(/usr)?/lib")
install(FILES cachestorm.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES ../resources/cachestorm.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES cachestorm.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(DIRECTORY ../scenarios ../resources/lessons DESTINATION "${CMAKE_INSTALL_DATADIR}/cachestorm")
install(FILES ../README.md ../README.zh-CN.md ../CHANGELOG.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/cachestorm")
install(DIRECTORY ../docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/cachestorm")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME cachestorm)
set(CPACK_PACKAGE_CONTACT "The Cachestorm project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Simulator and teaching tool for cache failures")
set(CPACK_PACKAGE_DESCRIPTION "Shows cache penetration, breakdown and avalanche, with defenses side by side.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so cannot be found from the binary.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "redis-server | valkey-server")
include(CPack)
