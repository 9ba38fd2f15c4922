#include "audio/sound_text.hpp"

#include "audio/notation.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

namespace pcat::audio {
namespace {

struct Knob {
  std::string_view name;
  float Instrument::*field;
  float min;
  float max;
};

// The shortest attack and release are just long enough not to click.
constexpr Knob kKnobs[] = {{"gain", &Instrument::gain, 0, 1},
                           {"pan", &Instrument::pan, -1, 1},
                           {"reverb", &Instrument::reverb, 0, 1},
                           {"attack", &Instrument::attack, 0.002F, 5},
                           {"decay", &Instrument::decay, 0.005F, 100},
                           {"sustain", &Instrument::sustain, 0, 1},
                           {"release", &Instrument::release, 0.005F, 2},
                           {"tone", &Instrument::tone, 0, 1},
                           {"damping", &Instrument::damping, 0.005F, 100},
                           {"ring", &Instrument::ring, 0, 1},
                           {"ring_ratio", &Instrument::ringRatio, 0.25F, 16},
                           {"ring_decay", &Instrument::ringDecay, 0.005F, 100},
                           {"noise", &Instrument::noise, 0, 4},
                           {"band", &Instrument::band, 50, 8000},
                           {"slide", &Instrument::slide, -48, 48},
                           {"slide_time", &Instrument::slideTime, 0.005F, 5},
                           {"arch", &Instrument::arch, -24, 24},
                           {"vibrato", &Instrument::vibrato, 0, 4}};

void require(bool condition, const std::string& otherwise) {
  if (!condition)
    throw std::invalid_argument(otherwise);
}

Words wordsOf(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

float numberIn(const std::string& text, float min, float max) {
  std::istringstream stream(text);
  stream.imbue(std::locale::classic());
  float number = 0;
  require(stream >> number && stream.eof() && number >= min && number <= max,
          '"' + text + "\" is no number in the range allowed here");
  return number;
}

std::pair<std::string, std::string> sidesOf(const std::string& assignment) {
  const Words sides = split(assignment, '=');
  require(sides.size() == 2, "expected NAME=VALUE, not \"" + assignment + '"');
  return {sides[0], sides[1]};
}

template <typename Map>
const auto& lookUp(const Map& map, const std::string& name) {
  require(map.contains(name), '"' + name + "\" is not defined above");
  return map.at(name);
}

void setKnob(Instrument& instrument, const std::string& name, const std::string& value) {
  if (name == "lowest") {
    instrument.lowest = parsePitch(value);
  } else if (name == "overtones") {
    std::vector<float> levels;
    for (const std::string& level : split(value, ','))
      levels.push_back(numberIn(level, 0, 2));
    require(levels.size() <= 16, "more than 16 overtones");
    instrument.overtones = waveOf(levels, 2);
  } else {
    const auto named = [&](const Knob& knob) { return knob.name == name; };
    const Knob* knob = std::find_if(std::begin(kKnobs), std::end(kKnobs), named);
    require(knob != std::end(kKnobs), "an instrument has no \"" + name + '"');
    instrument.*knob->field = numberIn(value, knob->min, knob->max);
  }
}

/// Builds a bank from statements, each of which reads `KIND NAMES...: WORDS...`.
class Reader {
public:
  void read(const std::string& statement) {
    const std::size_t colon = statement.find(':');
    const Words head = wordsOf(statement.substr(0, colon));
    if (head.empty() && colon == std::string::npos)
      return;
    const Words body = wordsOf(statement.substr(colon + 1));
    require(colon != std::string::npos && !body.empty(), "expected KIND NAME: WORDS");
    const auto is = [&](std::string_view kind, std::size_t names) {
      return head.size() == names + 1 && head[0] == kind;
    };
    if (is("instrument", 1))
      readInstrument(head[1], body);
    else if (is("effect", 3))
      readEffect(head[1], head[2], numberIn(head[3], 0.005F, 2), body);
    else if (is("tune", 1))
      readTune(head[1], body);
    else if (is("chords", 1))
      readChords(head[1], body);
    else if (is("line", 1))
      readLine(head[1], body);
    else if (is("play", 1))
      readPlay(head[1], body);
    else
      require(false, "expected instrument, effect, tune, chords, line or play, with its names");
  }

  SoundBank finish() {
    const auto earlier = [](const Note& a, const Note& b) { return a.start < b.start; };
    for (auto* scores : {&bank_.effects, &bank_.tunes})
      for (auto& [name, score] : *scores)
        std::stable_sort(score.notes.begin(), score.notes.end(), earlier);
    return std::move(bank_);
  }

private:
  void readInstrument(const std::string& name, const Words& knobs) {
    const auto [entry, isNew] = instruments_.emplace(name, static_cast<int>(instruments_.size()));
    if (isNew)
      bank_.instruments.emplace_back();
    for (const std::string& knob : knobs) {
      const auto [key, value] = sidesOf(knob);
      setKnob(bank_.instruments[entry->second], key, value);
    }
  }

  void readEffect(const std::string& name, const std::string& instrument, float step,
                  const Words& line) {
    const Passage passage{.step = step, .steps = static_cast<int>(line.size())};
    addLine(bank_.effects[name], passage, line, bank_, lookUp(instruments_, instrument));
  }

  void readTune(const std::string& name, const Words& knobs) {
    tune_ = &bank_.tunes[name];
    metre_ = {.step = 0.25F, .stepsPerBar = 8};
    chords_.clear();
    lines_.clear();
    for (const std::string& knob : knobs) {
      const auto [key, value] = sidesOf(knob);
      require(key == "step" || key == "swing" || key == "bar", "a tune has no \"" + key + '"');
      if (key == "step")
        metre_.step = numberIn(value, 0.05F, 2);
      else if (key == "swing")
        metre_.swing = numberIn(value, 0, 0.5F);
      else
        metre_.stepsPerBar = static_cast<int>(numberIn(value, 1, 32));
    }
  }

  void readChords(const std::string& name, const Words& bars) {
    for (const std::string& bar : bars) {
      std::vector<Chord>& chords = chords_[name].emplace_back();
      for (const std::string& symbol : split(bar, ','))
        chords.push_back(parseChord(symbol));
    }
    require(chords_[name].size() <= 64, "more than 64 bars");
  }

  void readLine(const std::string& name, Words words) {
    Words& line = lines_[name];
    words.emplace_back("|");
    for (const std::string& word : words) {
      if (word != "|")
        line.push_back(word);
      else
        require(!line.empty() && line.size() % metre_.stepsPerBar == 0,
                "a bar has " + std::to_string(metre_.stepsPerBar) + " steps");
    }
  }

  void readPlay(const std::string& chords, const Words& parts) {
    require(tune_ != nullptr, "play belongs to a tune");
    Passage passage = metre_;
    passage.start = tune_->length;
    passage.bars = lookUp(chords_, chords);
    passage.steps = static_cast<int>(passage.bars.size()) * passage.stepsPerBar;
    for (const std::string& part : parts) {
      const auto [instrument, line] = sidesOf(part);
      addLine(*tune_, passage, lookUp(lines_, line), bank_, lookUp(instruments_, instrument));
    }
    tune_->length = passage.timeOf(passage.steps);
  }

  SoundBank bank_;
  std::map<std::string, int> instruments_;

  // Of the tune being read.
  Score* tune_ = nullptr;
  Passage metre_;
  std::map<std::string, std::vector<std::vector<Chord>>> chords_;
  std::map<std::string, Words> lines_;
};

} // namespace

SoundBank parseSounds(const std::vector<SoundFile>& files) {
  Reader reader;
  for (const SoundFile& file : files) {
    int number = 0;
    try {
      for (const std::string& line : split(std::string(file.text), '\n')) {
        ++number;
        reader.read(line.substr(0, line.find(';')));
      }
    } catch (const std::invalid_argument& error) {
      throw std::runtime_error(std::string(file.path) + ':' + std::to_string(number) + ": " +
                               error.what());
    }
  }
  return reader.finish();
}

} // namespace pcat::audio
