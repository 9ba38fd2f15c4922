pcat_layer(editor pcat_game pcat_playtester)
