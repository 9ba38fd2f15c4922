# pcat_embed(target name files...) writes <name>.inc for the target's sources to include. It holds
# one `{"path", bytes},` for each file, with the path relative to assets/.

if(CMAKE_SCRIPT_MODE_FILE)
  file(WRITE ${OUTPUT} "")
  foreach(file IN LISTS FILES)
    file(RELATIVE_PATH path ${ROOT} ${file})
    file(SIZE ${file} size)
    file(APPEND ${OUTPUT} "{\"${path}\", {\n")
    # The compiler joins the pieces. MSVC takes no more than 16,380 characters in one.
    foreach(offset RANGE 0 ${size} 4000)
      file(READ ${file} hex OFFSET ${offset} LIMIT 4000 HEX)
      string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
      file(APPEND ${OUTPUT} "\"${escaped}\"\n")
    endforeach()
    file(APPEND ${OUTPUT} ", ${size}}},\n")
  endforeach()
  return()
endif()

function(pcat_embed target name)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.inc)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${ARGN}" -DROOT=${PROJECT_SOURCE_DIR}/assets
            -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
