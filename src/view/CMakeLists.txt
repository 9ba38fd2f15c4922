pcat_layer(view pcat_sim pcat_assets pcat_text pcat_camera)

include(Utf8)
target_link_libraries(pcat_view PRIVATE pcat_utf8)

# Nothing here asks about floating-point exceptions. Told so, GCC paints with vector instructions.
# Those that it would make of a point's x and y cost more than they save.
target_compile_options(pcat_view PRIVATE
                       "$<$<CXX_COMPILER_ID:GNU>:-fno-trapping-math;-fno-tree-slp-vectorize>")

include(Precompile)
pcat_precompile(pcat_view)

find_package(PkgConfig REQUIRED)
pkg_check_modules(LETTERING REQUIRED IMPORTED_TARGET fontconfig freetype2 fribidi harfbuzz libunibreak)
target_link_libraries(pcat_view PRIVATE PkgConfig::LETTERING)

# Quicksand and its licence go inside the program. Each path can be given with -D.
set(folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
            $ENV{HOME}/Library/Fonts /Library/Fonts $ENV{WINDIR}/Fonts)
foreach(weight Medium Bold)
  string(TOUPPER PCAT_FONT_${weight} variable)
  find_file(${variable} NAMES Quicksand-${weight}.ttf "Quicksand[wght].ttf" PATHS ${folders}
            PATH_SUFFIXES truetype/quicksand quicksand TTF DOC "Quicksand-${weight}.ttf" REQUIRED)
endforeach()
find_file(PCAT_FONT_LICENCE NAMES OFL.txt copyright NO_DEFAULT_PATH
          PATHS /usr/share/doc/fonts-quicksand /usr/share/licenses/quicksand ${folders}
          DOC "Quicksand's licence")

# So do M PLUS, for Japanese, and Comfortaa, for Cyrillic and Greek. A build without them draws
# those scripts in the player's own fonts, like all others.
find_file(PCAT_FONT_JAPANESE NAMES Mplus1-Light.otf MPLUS1-Light.otf MPLUS1-Light.ttf
          PATHS ${folders} PATH_SUFFIXES opentype/mplus mplus OTF TTF DOC "M PLUS 1 Light")
find_file(PCAT_FONT_CYRILLIC NAMES Comfortaa-Bold.ttf PATHS ${folders}
          PATH_SUFFIXES truetype/comfortaa comfortaa TTF DOC "Comfortaa Bold")

# All three have the same licence. Where it came with no file, the game shows a notice that names it.
set(licence ${PCAT_FONT_LICENCE})
if(NOT licence)
  set(licence ${CMAKE_CURRENT_BINARY_DIR}/font-notice.txt)
  file(CONFIGURE OUTPUT ${licence} CONTENT
       "Copyright 2011 The Quicksand Project Authors. SIL Open Font License 1.1.\n")
endif()

set(absent ${CMAKE_CURRENT_BINARY_DIR}/no-font)
if(NOT EXISTS ${absent})
  file(TOUCH ${absent})
endif()
set(files ${PCAT_FONT_MEDIUM} ${PCAT_FONT_BOLD} ${licence} ${PCAT_FONT_JAPANESE} ${PCAT_FONT_CYRILLIC})
list(TRANSFORM files REPLACE ".*-NOTFOUND$" ${absent})
pcat_embed(pcat_view font ${files})
