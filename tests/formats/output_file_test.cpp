// What a command may and may not write over. Modes and links take POSIX.
#ifndef _WIN32

#include "tiled/desk.hpp"

#include "formats/durable_file.hpp"
#include "formats/output/level_export.hpp"
#include "formats/png.hpp"
#include "formats/replay/replay.hpp"

#include <fcntl.h>
#include <unistd.h>

using namespace pcat::formats;
using namespace pcat::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

const LevelText kFirst = parseLevelText("name: First\n@.G\n###\n", "first");
const LevelText kSecond = parseLevelText("name: Second\n@..G\n####\n", "second");

fs::perms modeOf(const fs::path& path) { return fs::status(path).permissions(); }

/// A copy has the file's bytes and not its label, like one that came from another machine.
std::string copyOf(const Desk& desk, const std::string& name) {
  return desk.write("copy of " + name, readFile(desk.path(name)));
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  REQUIRE(text.find(from) != std::string::npos);
  return text.replace(text.find(from), from.size(), to);
}

/// Reads standard input from a file for as long as it lives.
class RedirectedInput {
public:
  explicit RedirectedInput(const std::string& file) {
    const int descriptor = open(file.c_str(), O_RDONLY);
    dup2(descriptor, STDIN_FILENO);
    close(descriptor);
  }
  ~RedirectedInput() {
    dup2(original_, STDIN_FILENO);
    close(original_);
  }

private:
  int original_ = dup(STDIN_FILENO);
};

} // namespace

TEST_CASE("an input is never an output, under any name, even by force", "[output]") {
  const Desk desk;
  desk.write("sets/a.tsx", R"(<tileset><image source="art.png"/></tileset>)");
  desk.write("a.tx", "<template><object/></template>");
  desk.write("sets/art.png", "art");
  const Inputs inputs{
      .levels = {"first-steps",
                 desk.write("a.tmx", tmx(1, 1,
                                         "<tileset source='sets/a.tsx'/>" +
                                             objects("", "<object template='a.tx'/>")))},
      .script = desk.write("run.txt", "3 right\n"),
      .files = {desk.write("a.tuning", "")}};

  const std::string name =
      GENERATE("a.tmx", "sets/a.tsx", "a.tx", "sets/art.png", "run.txt", "a.tuning");
  fs::create_symlink(name, desk.path("soft"));
  fs::create_hard_link(desk.path(name), desk.path("hard"));
  for (const std::string& alias : {name, "sets/../" + name, "soft"s, "hard"s})
    CHECK_THROWS_WITH(OutputFile(desk.path(alias), replayOutput(), inputs, true),
                      ContainsSubstring("the same file as the input"));
  CHECK_NOTHROW(OutputFile(desk.write("other", "text"), replayOutput(), inputs, true));
}

TEST_CASE("the file behind standard input is an input", "[output]") {
  const Desk desk;
  const std::string script = desk.write("run.txt", "3 right\n");
  const RedirectedInput redirected(script);
  CHECK_THROWS_WITH(OutputFile(script, replayOutput(), {.script = "-"}, true),
                    ContainsSubstring("standard input"));
}

TEST_CASE("somebody's file is replaced only by force", "[output]") {
  const Desk desk;
  const auto [name, text] = GENERATE(table<std::string, std::string>({
      {"package.json", R"({"name": "a package"})"},
      {"typed.level", "name: Typed\n\n@G\n##\n"},
      {"notes.level", "not a level at all"},
      {"castle.tmx", tmx(1, 1, kTileset + tiles("terrain", "1"))},
  }));
  const std::string file = desk.write(name, text);
  CHECK_THROWS_WITH(saveLevel(kFirst, file), ContainsSubstring("--force"));
  for (const OutputKind& kind : {pictureOutput(), replayOutput()})
    CHECK_THROWS_WITH(OutputFile(file, kind, {}, false), ContainsSubstring("--force"));
  CHECK(readFile(file) == text);
  CHECK_FALSE(fs::exists(desk.path("pcat-tiles.png")));

  saveLevel(kFirst, file, {}, true);
  CHECK(loadLevelText(file).rows == kFirst.rows);
}

TEST_CASE("a conversion replaces its own output, until somebody edits that", "[output]") {
  const Desk desk;
  const std::string name = GENERATE("a.level", "a.tmx", "a.tmj");
  const std::string file = desk.write(name, ""); // An empty file holds nothing to lose.
  saveLevel(kFirst, file);
  saveLevel(kSecond, file);
  CHECK(loadLevelText(file).rows == kSecond.rows);
  CHECK_NOTHROW(saveLevel(kSecond, copyOf(desk, name)));

  desk.write(name, replaced(readFile(file), "Second", "Edited"));
  CHECK_THROWS_WITH(saveLevel(kFirst, file), ContainsSubstring("edited"));
  fs::remove(desk.path("copy of " + name));
  CHECK_THROWS_WITH(saveLevel(kFirst, copyOf(desk, name)), ContainsSubstring("edited"));
}

TEST_CASE("a typed level may be replaced by the same level", "[output]") {
  const Desk desk;
  CHECK_NOTHROW(saveLevel(kFirst, desk.write("a.level", "Name:First\r\n\r\n@ G\r\n###")));
}

TEST_CASE("a map from pcat 0.1 is replaced, unless it has gained something", "[output]") {
  const Desk desk;
  const std::string map = R"(<map version="1.8" width="1" height="1" nextlayerid="2">
    <tileset firstgid="1" name="pcat" tilecount="48"><image source="pcat-tiles.png"/></tileset>
    <layer name="terrain"/></map>)";
  CHECK_NOTHROW(saveLevel(kFirst, desk.write("a.tmx", map)));
  CHECK_THROWS(
      saveLevel(kFirst, desk.write("b.tmx", replaced(map, "</map>", "<imagelayer/></map>"))));
  CHECK_THROWS(
      saveLevel(kFirst, desk.write("c.tmx", replaced(map, "width", "tiledversion='1.8.2' width"))));
}

TEST_CASE("a recording replaces a recording, but no script or ghost", "[output]") {
  const Desk desk;
  const std::string replay = "pcat-replay: 1\nfinal-hash: 0123456789abcdef\n\n3 right\n";
  const auto claim = [&](const std::string& text) {
    return OutputFile(desk.write("a.replay", text), replayOutput(), {}, false);
  };
  CHECK_NOTHROW(claim(replay));
  CHECK_THROWS(claim("3 right\n"));
  CHECK_THROWS(claim(replay + "; end\n"));
  CHECK_THROWS(claim(replaced(replay, ": 1", ": 99")));

  claim(replay).write(replay);
  CHECK_THROWS_WITH(claim(replay + "9 jump\n"), ContainsSubstring("edited"));
}

TEST_CASE("pcat knows its own pictures from all others", "[output]") {
  const std::vector<std::uint8_t> pixels(4 * 3 * 2, 0x55);
  const std::string own = encodePng(pixels, 3);
  CHECK(isOwnPng(own));
  CHECK_FALSE(isOwnPng(replaced(own, "IDAT\x08", "IDAT\x18")));
  CHECK_FALSE(isOwnPng(own.substr(0, 40)));

  // One black pixel, stored with each of two filters. The CRCs play no part.
  const auto onePixel = [](char filter) {
    return "\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\0\1\0\0\0\1\x08\6\0\0\0crc.\0\0\0\x10IDAT"s +
           "\x78\x01\x01\x05\0\xfa\xff"s + filter + "\0\0\0\xffsum.crc.\0\0\0\0IENDcrc."s;
  };
  CHECK(isOwnPng(onePixel(2))); // As pcat 0.1 did it.
  CHECK_FALSE(isOwnPng(onePixel(0)));
}

TEST_CASE("writing a file keeps its mode and its link, and touches no other", "[output]") {
  const Desk desk;
  const fs::perms mode{GENERATE(0600U, 0664U, 0755U)};
  fs::permissions(desk.write("a", "old"), mode);
  fs::create_symlink("a", desk.path("link"));
  fs::create_symlink("new", desk.path("dangling"));
  for (const char* name : {"a.part", "link.part", ".pcat-1.part"})
    desk.write(name, "precious");

  replaceFile(desk.path("link"), "text");
  replaceFile(desk.path("dangling"), "text");
  CHECK(readFile(desk.path("a")) == "text");
  CHECK(readFile(desk.path("new")) == "text");
  CHECK(modeOf(desk.path("a")) == mode);
  for (const char* name : {"a.part", "link.part", ".pcat-1.part"})
    CHECK(readFile(desk.path(name)) == "precious");
  CHECK(std::distance(fs::directory_iterator(desk.path("")), {}) == 7);
}

TEST_CASE("a read-only file is refused, and stays read-only if forced", "[output]") {
  const Desk desk;
  const std::string file = desk.path("a.tmx");
  saveLevel(kFirst, file);
  fs::permissions(file, fs::perms{0444});
  CHECK_THROWS_WITH(saveLevel(kSecond, file), ContainsSubstring("read-only"));
  CHECK_THROWS_AS(replaceFile(file, "text"), std::system_error);
  CHECK(loadLevelText(file).rows == kFirst.rows);

  saveLevel(kSecond, file, {}, true);
  CHECK(loadLevelText(file).rows == kSecond.rows);
  CHECK(modeOf(file) == fs::perms{0444});
}

TEST_CASE("a file that cannot be written is refused before the work", "[output]") {
  const Desk desk;
  fs::create_directory(desk.path("folder"));
  CHECK_THROWS_WITH(OutputFile(desk.path("folder"), replayOutput(), {}, true),
                    ContainsSubstring("is a folder"));
  CHECK_THROWS_WITH(OutputFile(desk.path("none/a"), replayOutput(), {}, true),
                    ContainsSubstring("no such folder"));
}

TEST_CASE("new save folders are private, and old ones keep their mode", "[output]") {
  const Desk desk;
  fs::permissions(desk.path(""), fs::perms{0755});
  const FolderLock lock(desk.path("share/pcat"));
  CHECK(modeOf(desk.path("")) == fs::perms{0755});
  CHECK(modeOf(desk.path("share")) == fs::perms{0700});
  CHECK(modeOf(desk.path("share/pcat")) == fs::perms{0700});
}

#endif
