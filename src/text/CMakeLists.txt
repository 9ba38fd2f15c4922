pcat_layer(text)
