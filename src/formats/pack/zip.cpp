#include "formats/pack/zip.hpp"

#include "formats/input_error.hpp"

#include <zip.h>

#include <algorithm>

namespace pcat::formats {
namespace {

zip_t* openArchive(const std::filesystem::path& file) {
  int code = 0;
  if (zip_t* archive = zip_open(file.string().c_str(), ZIP_RDONLY, &code))
    return archive;
  zip_error_t error;
  zip_error_init_with_code(&error, code);
  const std::string cause = zip_error_strerror(&error);
  zip_error_fini(&error);
  throw InputError(file.string(), 0,
                   code == ZIP_ER_NOZIP ? "this is no zip archive, or only a part of one"
                                        : "cannot open the archive: " + cause);
}

void require(bool done) {
  if (!done)
    throw std::runtime_error("the zip archive cannot be made");
}

} // namespace

ZipReader::ZipReader(const std::filesystem::path& file)
    : archive_(openArchive(file), zip_discard) {}

std::size_t ZipReader::count() const { return zip_get_num_entries(archive_.get(), 0); }

ZipReader::Entry ZipReader::entry(std::size_t index) const {
  zip_stat_t stat;
  if (zip_stat_index(archive_.get(), index, ZIP_FL_ENC_GUESS, &stat) != 0)
    return {};
  Entry entry{stat.name, stat.size};
  std::ranges::replace(entry.name, '\\', '/'); // As some of Windows' archivers write it.
  return entry;
}

std::string ZipReader::read(std::size_t index, std::string_view shownAs) const {
  const auto fail = [&](const std::string& cause) {
    return InputError(shownAs, 0, "cannot be read from the archive: " + cause);
  };
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file{
      zip_fopen_index(archive_.get(), index, 0), zip_fclose};
  if (!file)
    throw fail(zip_strerror(archive_.get()));

  // Asking for one byte more shows a size that is not true, and has the checksum checked.
  const std::uint64_t size = entry(index).size;
  std::string bytes(size + 1, '\0');
  const zip_int64_t length = zip_fread(file.get(), bytes.data(), bytes.size());
  char beyond = 0;
  if (length < 0 || zip_fread(file.get(), &beyond, 1) < 0)
    throw fail(zip_file_strerror(file.get()));
  if (static_cast<std::uint64_t>(length) != size)
    throw fail("it is not the size that the archive says");
  bytes.pop_back();
  return bytes;
}

std::string zipped(const std::vector<ZipFile>& files) {
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory{
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free};
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive{
      zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr), zip_discard};
  require(archive != nullptr);
  zip_source_keep(memory.get()); // The archive lets go of it when it closes.
  for (const auto& [name, bytes] : files) {
    zip_source_t* source = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
    const bool added = zip_file_add(archive.get(), name.c_str(), source, ZIP_FL_ENC_GUESS) >= 0;
    if (!added)
      zip_source_free(source);
    require(added);
  }
  require(zip_close(archive.get()) == 0);
  static_cast<void>(archive.release());

  zip_stat_t stat;
  require(zip_source_stat(memory.get(), &stat) == 0 && zip_source_open(memory.get()) == 0);
  std::string bytes(stat.size, '\0');
  const zip_int64_t length = zip_source_read(memory.get(), bytes.data(), bytes.size());
  zip_source_close(memory.get());
  require(length == std::ssize(bytes));
  return bytes;
}

} // namespace pcat::formats
