#pragma once

#include "formats/output/output_file.hpp"
#include "view/canvas/picture.hpp"

namespace pcat::cli {

/// Throws `formats::InputError` unless `name` is that of a PNG.
void checkPictureName(const std::string& name);

/// Where a command is to save a picture. Call it before doing the work: it throws
/// `formats::InputError` unless `name` is that of a PNG, the file may be replaced, and there is a
/// display to draw with.
formats::OutputFile pictureFile(const std::string& name, const formats::Inputs& inputs, bool force);

/// Writes a PNG file. Throws `std::system_error`.
void save(const view::Picture& picture, const formats::OutputFile& file);

} // namespace pcat::cli
