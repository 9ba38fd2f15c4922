#include "pcat/app/commands/commands.hpp"
#include "pcat/app/commands/shot.hpp"
#include "pcat/view/icon.hpp"
#include "pcat/view/tileset.hpp"

namespace pcat::app {

ExitStatus art(const ArtOptions& options) {
  checkPictureFile(options.out);
  if (options.what == "tileset") {
    save(view::paintTileset(options.pixels.value_or(16)), options.out);
  } else {
    const int side = options.pixels.value_or(256);
    save(view::paint({side, side}, [](view::Canvas& canvas, view::Point) { drawIcon(canvas); }),
         options.out);
  }
  return kDone;
}

} // namespace pcat::app
