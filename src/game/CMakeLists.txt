pcat_layer(game pcat_text pcat_formats pcat_solver Threads::Threads)

include(Utf8)
target_link_libraries(pcat_game PRIVATE pcat_utf8)
