pcat_layer(playtester pcat_solver pcat_camera)
