#include "cli/commands.hpp"
#include "cli/picture_file.hpp"
#include "view/icon.hpp"
#include "view/tileset.hpp"

namespace pcat::cli {
namespace {

struct ArtOptions {
  std::string what; ///< "tileset" or "icon".
  std::string out;
  std::optional<int> pixels; ///< Across one tile, or across the icon.
  bool force = false;
};

ExitStatus art(const ArtOptions& options) {
  const formats::OutputFile file = pictureFile(options.out, {}, options.force);
  if (options.what == "tileset") {
    save(view::paintTileset(options.pixels.value_or(16)), file);
  } else {
    const int side = options.pixels.value_or(256);
    save(view::paint({side, side}, [](view::Canvas& canvas, view::Point) { drawIcon(canvas); }),
         file);
  }
  return kDone;
}

} // namespace

void addArtCommand(Command program) {
  const auto options = std::make_shared<ArtOptions>(ArtOptions{});
  Command command = program.add("art", "Draw the Tiled tileset or the program's icon");
  command.text("WHAT", "", "tileset or icon", options->what).required().oneOf({"tileset", "icon"});
  command.text("--out", "FILE.png", "Where to save it", options->out).required();
  command.text("--pixels", "N", "Across one tile (default 16), or the icon (default 256)",
               [options](const std::string& text) {
                 options->pixels = static_cast<int>(parseCount("--pixels", text, 8, 1024));
               });
  addForce(command, options->force);
  command.run([options] { return art(*options); });
}

} // namespace pcat::cli
