pcat_layer(camera pcat_sim)
