#pragma once

#include "formats/durable_file.hpp"
#include "formats/newer_version.hpp"
#include "formats/text.hpp"

#include <optional>
#include <string>

namespace pcat::formats {

/// The first of STEM-1SUFFIX, STEM-2SUFFIX and so on that is no file yet.
std::filesystem::path unusedPath(const std::filesystem::path& stem, std::string_view suffix);

/// One saved file, as it was when this was made. It is overwritten only if it was understood, or
/// once a copy of it is safe.
template <typename Content>
class SaveFile {
public:
  using Parser = Content (*)(std::string_view text, std::string_view file);

  /// Throws if the file is there but cannot be read, or is from a newer pcat.
  SaveFile(std::filesystem::path path, Parser parse) : path_(std::move(path)) {
    if (std::error_code error; status(path_, error).type() == std::filesystem::file_type::not_found)
      return;
    text_ = readFile(path_);
    try {
      content_ = parse(text_, path_.string());
    } catch (const NewerVersion&) {
      throw;
    } catch (const InputError& error) {
      damage_ = error.what();
    }
  }

  /// Nothing if the file is missing or damaged.
  const std::optional<Content>& content() const { return content_; }

  /// What is wrong with the file, or empty.
  const std::string& damage() const { return damage_; }

  /// The caller holds the folder's lock. Throws `std::system_error`.
  void replace(std::string_view text) const {
    if (!damage_.empty())
      replaceFile(unusedPath(withSuffix(path_, ".damaged"), ""), text_);
    replaceFile(path_, text);
  }

private:
  std::filesystem::path path_;
  std::string text_;
  std::optional<Content> content_;
  std::string damage_;
};

/// A saved file and its backup. The backup is written second with the same text, so whichever of
/// the two is damaged later, the other has everything.
template <typename Content>
class BackedUpFile {
public:
  BackedUpFile(const std::filesystem::path& path, typename SaveFile<Content>::Parser parse)
      : file_(path, parse), backup_(withSuffix(path, ".backup"), parse) {}

  /// A missing file is not taken from the backup: a player deletes one to start afresh.
  Content content(Content otherwise = {}) const {
    return (damaged() ? backup_ : file_).content().value_or(std::move(otherwise));
  }

  bool damaged() const { return !file_.damage().empty(); }

  /// For the player, if it is damaged.
  std::string explanation() const {
    return std::string(backup_.content() ? "A damaged save was replaced by its backup"
                                         : "A damaged save has no backup") +
           ", and is kept aside. " + file_.damage();
  }

  void replace(std::string_view text) const {
    file_.replace(text);
    backup_.replace(text);
  }

private:
  SaveFile<Content> file_;
  SaveFile<Content> backup_;
};

} // namespace pcat::formats
