#pragma once

#include "formats/durable_file.hpp"
#include "formats/newer_version.hpp"
#include "formats/saves/file_names.hpp"
#include "formats/text.hpp"

#include <optional>
#include <string>

namespace pcat::formats {

/// What to do about a file that a newer pcat wrote.
enum class IfNewer { refuse, setAside };

/// One saved file, as it was when this was made. It is overwritten only if it was understood, or
/// once a copy of it is safe.
template <typename Content>
class SaveFile {
public:
  using Parser = Content (*)(std::string_view text, std::string_view file);

  /// Throws `InputError` if the file is there but cannot be read, or is refused.
  SaveFile(std::filesystem::path path, Parser parse, IfNewer ifNewer = IfNewer::refuse)
      : path_(std::move(path)) {
    if (std::error_code error; status(path_, error).type() == std::filesystem::file_type::not_found)
      return;
    text_ = readFile(path_);
    try {
      content_ = parse(text_, path_.string());
    } catch (const NewerVersion& error) {
      if (ifNewer == IfNewer::refuse)
        throw;
      damage_ = error.what();
      asideSuffix_ = ".newer";
    } catch (const InputError& error) {
      damage_ = error.what();
    }
  }

  /// Nothing if the file is missing or damaged.
  const std::optional<Content>& content() const { return content_; }

  /// What is wrong with the file, with its name and line, or empty.
  const std::string& damage() const { return damage_; }

  /// The caller holds the folder's lock. Throws `std::system_error`.
  void replace(std::string_view text) const {
    if (!damage_.empty())
      replaceFile(unusedPath(withSuffix(path_, asideSuffix_), ""), text_);
    replaceFile(path_, text);
  }

private:
  std::filesystem::path path_;
  std::string text_;
  std::optional<Content> content_;
  std::string damage_;
  std::string_view asideSuffix_ = ".damaged";
};

/// A saved file and its backup. The backup is written second with the same text, so whichever of
/// the two is damaged later, the other has everything. Nothing that is wrong with the backup keeps
/// a good file from being read or written.
template <typename Content>
class BackedUpFile {
public:
  using Parser = typename SaveFile<Content>::Parser;

  /// A missing file is not taken from the backup: a player deletes one to start afresh.
  BackedUpFile(const std::filesystem::path& path, Parser parse)
      : file_(path, parse), backupPath_(withSuffix(path, ".backup")), parse_(parse),
        content_(damaged() ? backup().content() : file_.content()) {}

  /// Nothing if the file is missing, or is damaged and has no good backup.
  const std::optional<Content>& content() const { return content_; }

  bool damaged() const { return !damage().empty(); }
  const std::string& damage() const { return file_.damage(); }

  void replace(std::string_view text) const {
    file_.replace(text);
    backup().replace(text);
  }

private:
  SaveFile<Content> backup() const { return {backupPath_, parse_, IfNewer::setAside}; }

  SaveFile<Content> file_;
  std::filesystem::path backupPath_;
  Parser parse_;
  std::optional<Content> content_;
};

} // namespace pcat::formats
