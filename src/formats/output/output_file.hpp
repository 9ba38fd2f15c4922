#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Every file that a command writes goes through an `OutputFile`:
//
//     const OutputFile out(name, replayOutput(), {.levels = {level}, .script = input}, force);
//     ... the work ...
//     out.write(text);

namespace pcat::formats {

/// All that a command reads.
struct Inputs {
  std::vector<std::string> levels; ///< Files or ids. A map stands for the files that it links too.
  std::string script;              ///< A file, "-" for standard input, or empty.
  std::vector<std::string> files;  ///< Any others, such as tuning files.
};

/// A file that lies where the output is to go.
struct OldFile {
  std::filesystem::path path;
  std::string text;
  bool editedSinceWritten = false; ///< pcat is known to have written it, with other text.
};

/// What a command writes.
struct OutputKind {
  std::string name;

  /// Why replacing a file would lose something, as the end of a message, or nothing if it would
  /// not. It is not asked about a file that is known to be just as pcat wrote it.
  std::function<std::optional<std::string>(const OldFile&)> loss;
};

OutputKind pictureOutput();
OutputKind replayOutput();

/// A file that may be written without losing anybody's work.
class OutputFile {
public:
  /// Make it before doing the work. It throws `InputError` if the file is one of the inputs under
  /// any name, or has no folder to go in. Unless `force`, it also refuses a file that is read-only,
  /// or holds anything but earlier output of this kind.
  OutputFile(std::filesystem::path path, const OutputKind& kind, const Inputs& inputs, bool force);

  const std::filesystem::path& path() const { return path_; }

  /// Replaces the file as `replaceFile` does, and labels it so that it is known next time.
  /// Throws `std::system_error`.
  void write(std::string_view bytes) const;

private:
  std::optional<std::string> lossOfOldFile(const OutputKind& kind) const;
  std::string labelFor(std::string_view bytes) const;

  std::filesystem::path path_;
  std::string kindName_;
  bool force_ = false;
};

} // namespace pcat::formats
