pcat_layer(game pcat_text pcat_formats pcat_solver Threads::Threads)
