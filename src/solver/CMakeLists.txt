pcat_layer(solver pcat_sim)
