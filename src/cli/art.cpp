#include "cli/commands.hpp"
#include "cli/picture_file.hpp"
#include "formats/tiled/tileset_layout.hpp"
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

/// The tiles in reading order, each `side` pixels square.
view::Picture paintTileset(int side) {
  constexpr int kColumns = formats::tiled::kTilesetColumns;
  const std::vector<formats::tiled::Paint>& layout = formats::tiled::tilesetLayout();
  const int count = static_cast<int>(layout.size());
  view::Picture sheet({kColumns * side, count / kColumns * side});
  for (int id = 0; id < count; ++id) {
    const view::Picture swatch =
        std::visit([side](auto paint) { return view::paintSwatch(paint, side); }, layout[id]);
    for (int y = 0; y < side; ++y)
      for (int x = 0; x < side; ++x)
        sheet.at(id % kColumns * side + x, id / kColumns * side + y) = swatch.at(x, y);
  }
  return sheet;
}

ExitStatus art(const ArtOptions& options) {
  const formats::OutputFile file = pictureFile(options.out, {}, options.force);
  if (options.what == "tileset") {
    save(paintTileset(options.pixels.value_or(formats::tiled::kTilePixels)), file);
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
