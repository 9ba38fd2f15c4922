pcat_layer(assets)

set(root ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${root}/levels/* ${root}/history/* ${root}/sounds/*
     ${root}/props/* ${root}/story/*)
pcat_embed(pcat_assets assets ${assets} ${root}/tiled/pcat-tiles.png)
