pcat_layer(view pcat_game SFML::Graphics)
