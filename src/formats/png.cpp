#include "formats/png.hpp"

#include "formats/words.hpp"

#include <png.h>
#define ZLIB_CONST
#include <zlib.h>

#include <stdexcept>

namespace pcat::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kBytesPerPixel = 4;

/// A chunk of a PNG file is its size, its type, its data and a CRC. All but the data are 4 bytes.
constexpr std::size_t kFieldBytes = 4;

/// pcat signs a picture in a text chunk after the pixels, with a checksum of all that comes before.
/// A program that edits the picture may keep the chunk, but not the checksum's truth.
std::string signatureOf(std::string_view before) { return "pcat " + writeHash(checksum(before)); }

class Writer {
public:
  Writer() {
    if (!info_)
      throw std::bad_alloc{};
    png_set_write_fn(png_, &file_, append, [](png_structp) {});
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Each byte is stored less the one above it, so flat colour becomes runs of zeros.
    png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_level(png_, Z_BEST_SPEED);
  }
  ~Writer() { png_destroy_write_struct(&png_, &info_); }

  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;

  std::string write(std::span<const std::uint8_t> pixels, int width) && {
    const std::size_t rowSize = kBytesPerPixel * width;
    png_set_IHDR(png_, info_, width, static_cast<png_uint_32>(pixels.size() / rowSize), 8,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png_, info_);
    for (; !pixels.empty(); pixels = pixels.subspan(rowSize))
      png_write_row(png_, pixels.data());

    std::string key = "Software";
    std::string signature = signatureOf(file_);
    const png_text text{
        .compression = PNG_TEXT_COMPRESSION_NONE, .key = key.data(), .text = signature.data()};
    png_set_text(png_, info_, &text, 1);
    png_write_end(png_, info_);
    return std::move(file_);
  }

private:
  static void append(png_structp png, png_bytep bytes, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<char*>(bytes), count);
  }

  [[noreturn]] static void fail(png_structp /*png*/, png_const_charp cause) {
    throw std::runtime_error(std::string("cannot encode the picture: ") + cause);
  }

  png_structp png_ = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, nullptr);
  png_infop info_ = png_create_info_struct(png_);
  std::string file_;
};

bool isSigned(std::string_view file) {
  constexpr std::string_view kChunk = "tEXtSoftware\0"sv;
  const std::size_t type = file.rfind(kChunk);
  return type != std::string_view::npos && type >= kFieldBytes &&
         file.substr(type + kChunk.size())
             .starts_with(signatureOf(file.substr(0, type - kFieldBytes)));
}

/// pcat 0.1 signed nothing, but packed pixels in a way of its own: in a single chunk, at zlib's
/// fastest, and with even the first row stored less the one above it.
bool isPackedLikeFirstRelease(std::string_view file) {
  constexpr std::size_t kSizeAt = 33;                            // Just past the header.
  constexpr std::size_t kPixelsAt = kSizeAt + 2 * kFieldBytes;   // Past the size and the type.
  constexpr std::size_t kOverhead = kPixelsAt + 4 * kFieldBytes; // With the CRC, and the end chunk.
  const auto* bytes = reinterpret_cast<const Bytef*>(file.data());
  if (file.size() <= kOverhead || png_get_uint_32(bytes + kSizeAt) != file.size() - kOverhead ||
      !file.substr(kSizeAt + kFieldBytes).starts_with("IDAT\x78\x01"))
    return false;

  Bytef firstFilter = 0;
  z_stream stream{.next_in = bytes + kPixelsAt,
                  .avail_in = static_cast<uInt>(file.size() - kOverhead),
                  .next_out = &firstFilter,
                  .avail_out = 1};
  inflateInit(&stream);
  inflate(&stream, Z_SYNC_FLUSH);
  inflateEnd(&stream);
  return firstFilter == PNG_FILTER_VALUE_UP;
}

} // namespace

std::string encodePng(std::span<const std::uint8_t> pixels, int width) {
  return Writer().write(pixels, width);
}

bool isOwnPng(std::string_view file) { return isSigned(file) || isPackedLikeFirstRelease(file); }

} // namespace pcat::formats
