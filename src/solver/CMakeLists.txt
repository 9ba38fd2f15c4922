pcat_layer(solver pcat_sim Threads::Threads)
