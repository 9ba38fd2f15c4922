# The target pcat_utf8 gives <utf8.h>, from utfcpp. Its own target has another name in each version.
include_guard(GLOBAL)

find_path(UTF8_INCLUDE_DIR utf8/checked.h PATH_SUFFIXES utf8cpp REQUIRED)
add_library(pcat_utf8 INTERFACE)
target_include_directories(pcat_utf8 SYSTEM INTERFACE ${UTF8_INCLUDE_DIR})
