pcat_layer(view pcat_sim pcat_assets pcat_camera SFML::Graphics)

include(Utf8)
target_link_libraries(pcat_view PRIVATE pcat_utf8)

include(Precompile)
pcat_precompile(pcat_view)

set(OpenGL_GL_PREFERENCE LEGACY) # The same library that SFML itself loads.
find_package(OpenGL REQUIRED)
target_link_libraries(pcat_view PRIVATE OpenGL::GL)
target_compile_definitions(pcat_view PRIVATE GL_SILENCE_DEPRECATION)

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

# Where the font came without a licence file, the game shows a notice that names it.
set(licence ${PCAT_FONT_LICENCE})
if(NOT licence)
  set(licence ${CMAKE_CURRENT_BINARY_DIR}/font-notice.txt)
  file(CONFIGURE OUTPUT ${licence} CONTENT
       "Copyright 2011 The Quicksand Project Authors. SIL Open Font License 1.1.\n")
endif()
pcat_embed(pcat_view font ${PCAT_FONT_MEDIUM} ${PCAT_FONT_BOLD} ${licence})
