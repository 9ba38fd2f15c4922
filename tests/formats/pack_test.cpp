#include "formats/durable_file.hpp"
#include "formats/input_error.hpp"
#include "formats/output/level_export.hpp"
#include "formats/pack/pack_reader.hpp"
#include "formats/pack/pack_writer.hpp"
#include "formats/pack/zip.hpp"
#include "formats/saves/file_names.hpp"
#include "support/catch.hpp"
#include "support/temp_folder.hpp"

using namespace pcat;
using namespace pcat::formats;
namespace fs = std::filesystem;
using Names = std::vector<std::string>;

namespace {

std::string levelCalled(const std::string& name) { return "name: " + name + "\n@G\n##\n"; }

Names namesIn(const OpenedPack& opened) {
  Names names;
  for (const PackLevel& level : opened.pack->levels)
    names.push_back(buildLevel(*level.text).info().name);
  return names;
}

struct Packs {
  fs::path zip(const std::vector<ZipFile>& files) const {
    replaceFile(folder.path() / "Cats.ZIP", zipped(files));
    return folder.path() / "Cats.ZIP";
  }

  fs::path unzipped(const std::vector<ZipFile>& files) const {
    for (const auto& [name, bytes] : files) {
      create_directories((folder.path() / "Cats" / name).parent_path());
      replaceFile(folder.path() / "Cats" / name, bytes);
    }
    return folder.path() / "Cats";
  }

  fs::path either(const std::vector<ZipFile>& files) const {
    return GENERATE(false, true) ? zip(files) : unzipped(files);
  }

  test::TempFolder folder;
};

} // namespace

TEST_CASE_METHOD(Packs,
                 "with no manifest, levels go in the order that a person would put them in") {
  const Names ordered{"1", "2-b", "10", "cave", "Cave 2", "cave 010", "Den"};
  std::vector<ZipFile> files;
  for (const std::string& name : ordered)
    files.insert(files.begin(), {name + ".level", levelCalled(name)});
  CHECK(namesIn(readPack(either(files))) == ordered);
}

TEST_CASE_METHOD(Packs, "a pack needs no manifest, and what systems add to it is passed over") {
  const OpenedPack opened = readPack(either({{"mine/10.level", levelCalled("ten")},
                                             {"mine/2 кот.LEVEL", levelCalled("two")},
                                             {"mine/._2.level", "junk"},
                                             {"mine/notes.json", "{}"},
                                             {"__MACOSX/mine/2.level", "junk"},
                                             {"Thumbs.db", "junk"}}));
  CHECK(namesIn(opened) == Names{"two", "ten"});
  CHECK(opened.problems.empty());
  CHECK(opened.pack->name == "Cats");
}

TEST_CASE_METHOD(Packs, "a manifest gives the name, the author, the order and constants") {
  const OpenedPack opened = readPack(
      either({{"Pack.txt", "\xEF\xBB\xBFName: Три\r\nauthor: Kim\r\n\r\n; why\r\n"
                           "tuning: gravity=500 run_speed=99\r\nlevel: C\r\nlevel: gone.level\r\n"},
              {"a.level", "tuning: gravity=700\n" + levelCalled("a")},
              {"c.level", levelCalled("c")}}));
  CHECK(opened.pack->name == "Три");
  CHECK(opened.pack->author == "Kim");
  REQUIRE(namesIn(opened) == Names{"c", "a"});
  const TuningSheet sheet = buildLevel(*opened.pack->levels[1].text).ownTuning();
  CHECK(sheet.get(*findConstant("gravity")) == 700);
  CHECK(sheet.get(*findConstant("run_speed")) == 99);
  REQUIRE(opened.problems.size() == 1);
  CHECK_THAT(opened.problems[0], ContainsSubstring("gone.level"));
}

TEST_CASE_METHOD(Packs, "one bad level is named, and the rest still play") {
  const OpenedPack opened = readPack(either(
      {{"1.level", levelCalled("a")}, {"2.level", "..G\n###"}, {"3.level", levelCalled("c")}}));
  CHECK(namesIn(opened) == Names{"a", "c"});
  REQUIRE(opened.problems.size() == 1);
  CHECK_THAT(opened.problems[0], ContainsSubstring("2.level:1: the level has no cat"));
}

TEST_CASE_METHOD(Packs, "a zip's odd names stay inside it, and nothing is unpacked") {
  const OpenedPack opened = readPack(zip({{"w\\1.level", levelCalled("a")},
                                          {"../w/2.level", levelCalled("b")},
                                          {"./w/3.level", levelCalled("c")},
                                          {"/w/4\x82.level", levelCalled("d")}}));
  CHECK(namesIn(opened) == Names{"a", "b", "c", "d"});
  CHECK(opened.pack->levels[3].id.ends_with("Cats.ZIP/w/4é.level"));
  CHECK(filesIn(folder.path()).size() == 1);
}

TEST_CASE_METHOD(Packs, "a damaged file in a zip is one bad level") {
  std::string bytes = zipped({{"1.level", levelCalled("a")}, {"2.level", levelCalled("b")}});
  bytes[bytes.find("1.level") + 10] ^= 1;
  replaceFile(folder.path() / "a.zip", bytes);
  const OpenedPack opened = readPack(folder.path() / "a.zip");
  CHECK(namesIn(opened) == Names{"b"});
  CHECK(opened.problems.size() == 1);

  replaceFile(folder.path() / "a.zip", bytes.substr(0, bytes.size() / 2));
  CHECK_THROWS_WITH(readPack(folder.path() / "a.zip"), ContainsSubstring("no zip archive"));
}

TEST_CASE_METHOD(Packs, "a pack that is past a limit, or empty, is refused") {
  const auto many = [](int count, const std::string& extension, const std::string& bytes) {
    std::vector<ZipFile> files;
    files.reserve(count);
    for (int number = 0; number < count; ++number)
      files.push_back({std::to_string(number) + extension, bytes});
    return files;
  };
  CHECK_THROWS_WITH(readPack(zip(many(1001, ".level", "@"))), ContainsSubstring("limit is 1000"));
  CHECK_THROWS_WITH(readPack(zip(many(5001, ".png", ""))), ContainsSubstring("5,000 files"));
  CHECK_THROWS_WITH(readPack(zip(many(1, ".png", ""))), ContainsSubstring("holds no .level"));
  const std::string vast = '@' + std::string(1999, '.') + std::string(1999, '\n') + '#';
  CHECK_THROWS_WITH(readPack(zip(many(5, ".level", vast))), ContainsSubstring("cells"));

  // The limit on size goes by what the archive says, so nothing is unzipped to find it out.
  std::string bytes = zipped({{"1.level", "@"}});
  constexpr std::size_t kTopByteOfSize = 27;
  bytes[bytes.find("PK\1\2") + kTopByteOfSize] = 0x70;
  replaceFile(folder.path() / "a.zip", bytes);
  CHECK_THROWS_WITH(readPack(folder.path() / "a.zip"), ContainsSubstring("64 MiB"));
}

TEST_CASE_METHOD(Packs, "a map in a zip finds its tileset there, and never on the disk") {
  const fs::path tiled = PCAT_SOURCE_DIR "/assets/tiled";
  std::string map = readFile(tiled / "starter.tmx");
  CHECK(readPack(zip({{"a.tmx", map}, {"pcat.tsx", readFile(tiled / "pcat.tsx")}})).pack->size() ==
        1);
  map.replace(map.find("pcat.tsx"), 8, (tiled / "pcat.tsx").string());
  CHECK(readPack(zip({{"a.tmx", map}})).problems.size() == 1);
}

TEST_CASE_METHOD(Packs, "a pack is made, ordered and exported as one file") {
  const fs::path pack = makePack(folder.path(), {.name = "My Pack", .others = {"; mine"}});
  CHECK(makePack(folder.path(), {.name = "My Pack"}) != pack);
  CHECK_THROWS_AS(zipOf(pack), InputError);
  replaceFile(pack / "a.level", levelCalled("a"));
  replaceFile(pack / "b.level", levelCalled("b"));
  saveLevel(parseLevelText(levelCalled("c"), "c"), pack / "c.tmx");
  reorder(pack, pack / "c.tmx", -1);
  reorder(pack, pack / "a.level", 9);
  CHECK(readFile(pack / "pack.txt").starts_with("; mine\nname: My Pack\n"));

  replaceFile(folder.path() / "sent.zip", zipOf(pack));
  const OpenedPack sent = readPack(folder.path() / "sent.zip");
  CHECK(namesIn(sent) == Names{"c", "b", "a"});
  CHECK(sent.pack->name == "My Pack");
}
