#include "formats/tiled/cell_data.hpp"

extern "C" {
#include <b64/cdecode.h>
}
#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>
#include <stdexcept>

namespace pcat::formats::tiled {
namespace {

using Bytes = std::vector<unsigned char>;

/// The end of a sentence about a layer's data.
struct Damage : std::runtime_error {
  using std::runtime_error::runtime_error;
};

constexpr bool isSpace(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

[[noreturn]] void failTooLong() { throw Damage("holds more cells than its size says"); }

std::vector<Gid> fromCsv(std::string_view text, std::size_t count) {
  std::vector<Gid> gids;
  const char* end = text.data() + text.size();
  for (const char* at = text.data(); at != end;) {
    if (isSpace(*at)) {
      ++at;
      continue;
    }
    if (gids.size() == count)
      failTooLong();
    const auto [next, error] = std::from_chars(at, end, gids.emplace_back());
    if (error != std::errc()) {
      const std::string_view rest(at, end - at);
      throw Damage(fmt::format("has {} where a tile's number should be",
                               inQuotes(rest.substr(0, rest.find_first_of(",\r\n")))));
    }
    for (at = next; at != end && isSpace(*at);)
      ++at;
    if (at != end && *at == ',')
      ++at;
  }
  return gids;
}

Bytes fromBase64(std::string_view text) {
  // The library skips whatever is not a digit, which would hide damage.
  for (const char& digit : text)
    if (base64_decode_value(digit) < 0 && digit != '=' && !isSpace(digit))
      throw Damage(fmt::format("has {}, which is not base64", inQuotes({&digit, 1})));

  Bytes bytes(text.size() + 1);
  base64_decodestate state;
  base64_init_decodestate(&state);
  bytes.resize(base64_decode_block(text.data(), static_cast<int>(text.size()),
                                   reinterpret_cast<char*>(bytes.data()), &state));
  return bytes;
}

Bytes fromZlibOrGzip(const Bytes& packed, std::size_t size) {
  constexpr int kEitherHeader = MAX_WBITS + 32;
  Bytes bytes(size + 1); // The spare byte shows up data that goes on.
  z_stream stream{};
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = bytes.data();
  stream.avail_out = static_cast<uInt>(bytes.size());
  inflateInit2(&stream, kEitherHeader);
  const int status = inflate(&stream, Z_FINISH);
  const std::string cause = stream.msg ? stream.msg : "it ends early";
  bytes.resize(stream.total_out);
  inflateEnd(&stream);
  if (bytes.size() <= size && status != Z_STREAM_END)
    throw Damage("cannot be decompressed: " + cause);
  return bytes;
}

Bytes fromZstd(const Bytes& packed, std::size_t size) {
  Bytes bytes(size);
  const std::size_t result = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
  if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall)
    failTooLong();
  if (ZSTD_isError(result))
    throw Damage(fmt::format("cannot be decompressed: {}", ZSTD_getErrorName(result)));
  bytes.resize(result);
  return bytes;
}

Bytes decompress(Bytes packed, const std::string& compression, std::size_t size) {
  if (compression.empty())
    return packed;
  if (compression == "zlib" || compression == "gzip")
    return fromZlibOrGzip(packed, size);
  if (compression == "zstd")
    return fromZstd(packed, size);
  throw Damage("has the unknown compression " + inQuotes(compression));
}

std::vector<Gid> fromLittleEndian(const Bytes& bytes, std::size_t count) {
  if (bytes.size() > count * 4)
    failTooLong();
  std::vector<Gid> gids(bytes.size() / 4);
  for (std::size_t i = 0; i < gids.size() * 4; ++i)
    gids[i / 4] |= Gid{bytes[i]} << (i % 4 * 8);
  return gids;
}

std::vector<Gid> decode(const Element& data, std::string_view text, std::size_t count) {
  const std::string encoding = data.string("encoding");
  if (encoding.empty() || encoding == "csv")
    return fromCsv(text, count);
  if (encoding != "base64")
    throw Damage("has the unknown encoding " + inQuotes(encoding));
  return fromLittleEndian(decompress(fromBase64(text), data.string("compression"), count * 4),
                          count);
}

} // namespace

std::vector<Gid> decodeCells(const Element& layer, const Element& holder, std::size_t count) {
  try {
    std::vector<Gid> gids = decode(*layer.child("data"), holder.text, count);
    if (gids.size() != count)
      throw Damage(fmt::format("holds {} cells where its size says {}", gids.size(), count));
    return gids;
  } catch (const Damage& damage) {
    holder.fail(fmt::format("the data of layer {} is damaged: it {}",
                            inQuotes(layer.string("name")), damage.what()));
  }
}

} // namespace pcat::formats::tiled
