# The benchmark's programs. `./run bench` installs what they need; without that they are left out.

find_package(box2d QUIET)
find_library(CHIPMUNK chipmunk)
if(box2d_FOUND AND CHIPMUNK)
  add_executable(bench_tick EXCLUDE_FROM_ALL tick.cpp tick_pcat.cpp tick_chipmunk.cpp tick_box2d.cpp)
  target_link_libraries(bench_tick PRIVATE pcat_formats box2d::box2d ${CHIPMUNK})
endif()

find_package(X11 QUIET)
if(X11_XTest_FOUND AND X11_Xdamage_FOUND)
  add_executable(bench_probe EXCLUDE_FROM_ALL probe.cpp)
  target_link_libraries(bench_probe PRIVATE X11::X11 X11::Xtst X11::Xdamage fmt::fmt)
endif()
