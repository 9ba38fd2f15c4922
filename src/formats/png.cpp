#include "formats/png.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <functional>
#include <new>
#include <vector>

namespace pcat::formats {
namespace {

constexpr std::size_t kBytesPerPixel = 4;

/// The filter that stores each byte less the one above it. Flat colour becomes runs of zeros.
constexpr std::uint8_t kFilterUp = 2;

std::string bigEndian(std::size_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
          static_cast<char>(number >> 8), static_cast<char>(number)};
}

void addChunk(std::string& file, std::string_view type, std::string_view data) {
  file += bigEndian(data.size());
  const std::size_t start = file.size();
  file.append(type).append(data);
  file += bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(&file[start]), file.size() - start));
}

/// Hands zlib a row, and appends whatever it has ready.
void compressRow(z_stream& stream, std::vector<std::uint8_t>& row, bool last, std::string& packed) {
  stream.next_in = row.data();
  stream.avail_in = static_cast<uInt>(row.size());
  std::array<char, 4096> buffer{};
  do {
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = static_cast<uInt>(buffer.size());
    deflate(&stream, last ? Z_FINISH : Z_NO_FLUSH);
    packed.append(buffer.data(), buffer.size() - stream.avail_out);
  } while (stream.avail_out == 0);
}

std::string compressRows(std::span<const std::uint8_t> pixels, std::size_t rowSize) {
  z_stream stream{};
  if (deflateInit(&stream, Z_BEST_SPEED) != Z_OK)
    throw std::bad_alloc{};
  const std::vector<std::uint8_t> zeros(rowSize);
  std::span<const std::uint8_t> above = zeros;
  std::vector<std::uint8_t> filtered(1 + rowSize, kFilterUp);
  std::string packed;
  for (; !pixels.empty(); pixels = pixels.subspan(rowSize)) {
    const std::span<const std::uint8_t> row = pixels.first(rowSize);
    std::ranges::transform(row, above, filtered.begin() + 1, std::minus<std::uint8_t>{});
    compressRow(stream, filtered, pixels.size() == rowSize, packed);
    above = row;
  }
  deflateEnd(&stream);
  return packed;
}

} // namespace

std::string encodePng(std::span<const std::uint8_t> pixels, int width) {
  const std::size_t rowSize = kBytesPerPixel * width;
  // Eight bits a channel, colour with alpha, and the usual compression, filters and order.
  const std::string layout{8, 6, 0, 0, 0};
  std::string file = "\x89PNG\r\n\x1a\n";
  addChunk(file, "IHDR", bigEndian(width) + bigEndian(pixels.size() / rowSize) + layout);
  addChunk(file, "IDAT", compressRows(pixels, rowSize));
  addChunk(file, "IEND", "");
  return file;
}

} // namespace pcat::formats
