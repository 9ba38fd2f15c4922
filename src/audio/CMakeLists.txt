pcat_layer(audio pcat_sim SFML::Audio Threads::Threads)
