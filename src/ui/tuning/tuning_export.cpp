#include "ui/tuning/tuning_export.hpp"

#include "game/tuning/config_header.hpp"
#include "game/tuning/tuning_file.hpp"
#include "text/translate.hpp"

#include <SFML/System/String.hpp>
#include <SFML/Window/Clipboard.hpp>

#include <cstdio>

namespace pcat::ui {

using text::tr;

TuningExport::~TuningExport() {
  for (auto& saving : savings_)
    report(saving);
}

void TuningExport::copy(const solver::Changes& changes) {
  TuningSheet sheet;
  sheet.set(changes);
  const std::string lines = game::changedLines(sheet);
  if (lines.empty())
    return toasts_.tell(tr("Nothing differs from config.hpp yet."));
  std::fputs(lines.c_str(), stdout);
  std::fflush(stdout);
  sf::Clipboard::setString(sf::String::fromUtf8(lines.begin(), lines.end()));
  toasts_.tell(tr("Copied. Paste them over the same lines in config.hpp."));
}

void TuningExport::save(const solver::Changes& changes) {
  if (changes.empty())
    return toasts_.tell(tr("There are no changes to save yet."));
  savings_.push_back(std::async(std::launch::async, game::saveTuningFile, folder_, changes));
}

void TuningExport::update() {
  while (!savings_.empty() &&
         savings_.front().wait_for(game::Duration{}) == std::future_status::ready) {
    report(savings_.front());
    savings_.erase(savings_.begin());
  }
}

void TuningExport::report(std::future<std::filesystem::path>& saving) {
  try {
    toasts_.tell(tr("The tuning is saved as {file}", {{"file", saving.get().string()}}));
  } catch (const std::runtime_error& error) {
    toasts_.warn(tr("The tuning could not be saved: {cause}", {{"cause", error.what()}}));
  }
}

} // namespace pcat::ui
