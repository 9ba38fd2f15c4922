#include "formats/output/output_file.hpp"

#include "formats/durable_file.hpp"
#include "formats/file_system.hpp"
#include "formats/input_error.hpp"
#include "formats/png.hpp"
#include "formats/replay/replay.hpp"
#include "formats/source/level_source.hpp"
#include "formats/tiled/map.hpp"
#include "formats/words.hpp"

namespace pcat::formats {
namespace {

namespace fs = std::filesystem;

/// The tilesets, templates and pictures of a level that is a map.
std::vector<std::string> filesLinkedBy(const std::string& level) {
  if (std::error_code ignored; !fs::is_regular_file(level, ignored)) // A pipe reads only once.
    return {};
  const std::string text = readFile(level);
  return tiled::isMap(level, text) ? tiled::readMap(text, level).linkedFiles
                                   : std::vector<std::string>{};
}

std::vector<std::string> filesOf(const Inputs& inputs) {
  std::vector<std::string> files = inputs.files;
  if (inputs.script != "-")
    files.push_back(inputs.script);
  for (const std::string& level : inputs.levels) {
    if (findBuiltInLevel(level))
      continue;
    files.push_back(level);
    for (std::string& file : filesLinkedBy(level))
      files.push_back(std::move(file));
  }
  return files;
}

void refuseIfInput(const fs::path& path, const Inputs& inputs) {
  const auto refuse = [&](const std::string& input) {
    throw InputError(path.string(), 0,
                     "this is the same file as " + input + ", so choose another name");
  };
  if (inputs.script == "-" && os::isStandardInput(path))
    refuse("standard input");
  for (const std::string& file : filesOf(inputs))
    if (std::error_code ignored; fs::equivalent(path, file, ignored))
      refuse("the input " + file);
}

void checkFolder(const fs::path& path) {
  const fs::path folder = linkTarget(path).parent_path();
  if (std::error_code ignored; is_directory(path, ignored))
    throw InputError(path.string(), 0, "cannot be written: this is a folder, not a file");
  if (std::error_code ignored; !is_directory(folder, ignored))
    throw InputError(path.string(), 0, "cannot be written: there is no such folder");
  if (os::isReadOnly(folder))
    throw InputError(path.string(), 0, "cannot be written: its folder is read-only");
}

bool isRecording(const OldFile& old) {
  try {
    return parseReplay(old.text, old.path.string()).finalHash.has_value();
  } catch (const InputError&) {
    return false;
  }
}

std::optional<std::string> lossOfReplay(const OldFile& old) {
  if (!isRecording(old))
    return "this file is not a replay that pcat recorded";
  // A comment was added by a person, or marks the end of a ghost.
  if (old.editedSinceWritten || old.text.starts_with(';') ||
      old.text.find("\n;") != std::string::npos)
    return "this replay has been edited, or is a ghost";
  return std::nullopt;
}

} // namespace

OutputKind pictureOutput() {
  return {"picture", [](const OldFile& old) -> std::optional<std::string> {
            if (isOwnPng(old.text))
              return std::nullopt;
            return "this file is not a picture that pcat drew, or has been edited since";
          }};
}

OutputKind replayOutput() { return {"replay", lossOfReplay}; }

OutputFile::OutputFile(fs::path path, const OutputKind& kind, const Inputs& inputs, bool force)
    : path_(std::move(path)), kindName_(kind.name), force_(force) {
  std::error_code ignored;
  if (is_other(path_, ignored)) // A device or a pipe holds nothing to lose.
    return;
  checkFolder(path_);
  if (!exists(path_, ignored))
    return;
  refuseIfInput(path_, inputs);
  if (force)
    return;
  if (const std::optional<std::string> loss = lossOfOldFile(kind))
    throw InputError(path_.string(), 0,
                     *loss + ": choose another name, or replace it with --force");
}

void OutputFile::write(std::string_view bytes) const {
  replaceFile(path_, bytes, force_ ? IfReadOnly::replace : IfReadOnly::refuse);
  os::writeLabel(path_, labelFor(bytes));
}

std::optional<std::string> OutputFile::lossOfOldFile(const OutputKind& kind) const {
  if (os::isReadOnly(path_))
    return "this file is read-only";
  OldFile old{path_};
  try {
    old.text = readFile(path_);
  } catch (const InputError&) {
    return "this file cannot be read, to see what it holds";
  }
  const std::string label = os::readLabel(path_);
  if (old.text.empty() || label == labelFor(old.text))
    return std::nullopt;
  old.editedSinceWritten = label.starts_with(kindName_);
  return kind.loss(old);
}

// A level that pcat wrote looks just like one that a person typed. A label tells them apart
// without adding a word to it.
std::string OutputFile::labelFor(std::string_view bytes) const {
  return kindName_ + ' ' + writeHash(checksum(bytes));
}

} // namespace pcat::formats
