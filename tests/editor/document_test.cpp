#include "bench.hpp"
#include "editor/draft/header.hpp"
#include "editor/files/document.hpp"
#include "editor/files/new_levels.hpp"
#include "editor/files/own_files.hpp"
#include "formats/durable_file.hpp"
#include "formats/input_error.hpp"
#include "formats/output/level_export.hpp"
#include "solver/solver.hpp"
#include "support/temp_folder.hpp"

#ifdef __linux__
#include <csignal>
#include <sys/resource.h>
#endif

using namespace pcat;
using namespace pcat::editor;
using namespace pcat::test;
using formats::readFile;
using formats::replaceFile;

namespace {

struct Files {
  Files() { replaceFile(file, "@..G\n####\n"); }

  Document open() const { return {file.string(), folders}; }

  static void addFish(Document& document) {
    document.history().change().put({1, 0}, Tile::fish);
    document.history().commit();
    document.backUp();
  }

  TempFolder folder;
  formats::Folders folders{folder.path() / "config", folder.path() / "data"};
  std::filesystem::path file = folder.path() / "a.level";
};

} // namespace

TEST_CASE_METHOD(Files, "a new name starts from a level that can be won, and makes no file yet") {
  remove(file);
  Document document = open();
  const Level level = buildLevel(textOf(document.draft()));
  CHECK(solver::solve(level, level.ownTuning().tuning()).verdict == solver::Verdict::won);
  CHECK_FALSE(exists(file));
  REQUIRE(document.save());
  CHECK(readFile(file) == starterText("a"));
  CHECK_THROWS_AS(Document((folder.path() / "no/b.level").string(), folders), formats::InputError);
}

TEST_CASE_METHOD(Files, "comments stay by their lines when the level grows") {
  replaceFile(file, "; about\nname: A\n; why gold\npar: 3\n\n@=G\n; floor\n###\n\n"
                    "[objects]\n; slow\nlift 2,1: speed=9 ; really\n");
  Document document = open();
  document.history().change() = resized(document.draft(), {{-1, -1}, {2, 1}});
  document.history().commit();
  CHECK(document.text() == "; about\nname: A\n; why gold\npar: 3\n\n....\n.@=G\n; floor\n####\n\n"
                           "[objects]\n; slow\nlift 3,2: speed=9 ; really\n");
}

TEST_CASE_METHOD(Files, "an unfinished level opens and saves") {
  replaceFile(file, "...K\n....\n####\n");
  Document document = open();
  addFish(document);
  REQUIRE(document.save());
  CHECK(readFile(file) == ".*.K\n....\n####\n");
}

TEST_CASE_METHOD(Files, "unsaved work comes back until it is saved or given up") {
  {
    Document document = open();
    addFish(document);
  }
  CHECK(readFile(file) == "@..G\n####\n");
  {
    Document document = open();
    CHECK(document.recovered());
    CHECK(document.text() == "@*.G\n####\n");
    GENERATE(true, false) ? document.discard() : document.overwrite();
  }
  CHECK_FALSE(open().recovered());
}

TEST_CASE_METHOD(Files, "unsaved work goes with a level that is moved") {
  {
    Document document = open();
    addFish(document);
  }
  file = moveInto(folder.path() / "pack", file, folders);
  CHECK(open().text() == "@*.G\n####\n");
}

TEST_CASE_METHOD(Files, "a change from outside is never overwritten unasked") {
  std::optional<Document> document{open()};
  addFish(*document);
  replaceFile(file, "@.^G\n####\n");
  if (GENERATE(false, true)) {
    document.reset();
    document.emplace(open());
  }
  CHECK_FALSE(document->followFile());
  CHECK_FALSE(document->save());
  document->saveAsCopy();
  CHECK(readFile(file) == "@.^G\n####\n");
  CHECK(readFile(document->file()) == "@*.G\n####\n");
}

TEST_CASE_METHOD(Files, "with nothing unsaved, a change from outside is taken up") {
  Document document = open();
  replaceFile(file, "; new\n@.^G\n####\n");
  CHECK(document.followFile());
  CHECK(document.text() == "; new\n@.^G\n####\n");
  CHECK_FALSE(document.edited());
}

TEST_CASE_METHOD(Files, "a Tiled map and a built-in level are edited as copies") {
  const std::filesystem::path map = folder.path() / "a.tmx";
  formats::saveLevel(formats::loadLevelText(file.string()), map);
  const std::string before = readFile(map);
  Document document{map.string(), folders};
  addFish(document);
  REQUIRE(document.save());
  CHECK(readFile(map) == before);
  CHECK(readFile(file) == "@..G\n####\n");
  CHECK(readFile(folder.path() / "a-2.level") == "@*.G\n####\n");

  const formats::BuiltInLevel& builtIn = formats::builtInLevels().front();
  REQUIRE(Document(builtIn.id, folders).save());
  CHECK(readFile(folders.levels() / (builtIn.id + ".level")) == builtIn.text);
}

#ifdef __linux__
TEST_CASE_METHOD(Files, "a full disk costs neither the file nor the work") {
  Document document = open();
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full{4, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  addFish(document);
  const bool safe = document.secure();
  bool refused = false;
  try {
    document.overwrite();
  } catch (const std::system_error&) {
    refused = true;
  }
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);

  CHECK_FALSE(safe);
  CHECK(refused);
  CHECK(readFile(file) == "@..G\n####\n");
  CHECK(document.secure());
  CHECK(open().text() == "@*.G\n####\n");
}
#endif

TEST_CASE_METHOD(Files, "a level comes by the clipboard as text or as a file, and replaces none") {
  const std::filesystem::path levels = folders.levels();
  CHECK(addPasted(levels, "Try this:\n```\nname: Mr. Кот\n@G\n```\n") == levels / "mr--Кот.level");
  CHECK(addPasted(levels, "name: Mr. Кот\n@.G") == levels / "mr--Кот-2.level");
  CHECK(readFile(levels / "mr--Кот.level") == "name: Mr. Кот\n@G\n");
  CHECK(readFile(addPasted(levels, "file://" + folder.path().string() + "/%61.level\r\n")) ==
        readFile(file));
  CHECK_THROWS_AS(addPasted(levels, "hello there!"), formats::InputError);
}
