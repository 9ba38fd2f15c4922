pcat_layer(game pcat_formats pcat_solver Threads::Threads)
