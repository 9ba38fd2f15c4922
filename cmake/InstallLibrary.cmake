# What `cmake --install` holds with -DPCAT_GAME=OFF: the simulation, for find_package(pcat).

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# <pcat/sim.hpp> includes "sim/...". Those get a folder of their own, with no other name in it.
set(detail ${CMAKE_INSTALL_INCLUDEDIR}/pcat/detail)
install(DIRECTORY include/pcat DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY src/sim DESTINATION ${detail} FILES_MATCHING PATTERN "*.hpp")
install(TARGETS pcat_sim EXPORT pcat INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} ${detail})

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/pcat)
install(EXPORT pcat NAMESPACE pcat:: FILE pcatConfig.cmake DESTINATION ${package})
write_basic_package_version_file(pcatConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/pcatConfigVersion.cmake DESTINATION ${package})
