#include <Engine/Graphics/Graphics.h>
#include <Engine/Watching/Ledger.h>

#include <charconv>
#include <climits>
#include <cstdio>
#include <optional>
#include <string_view>

#include "cLighthouseGame.h"

namespace example {
namespace {

constexpr const char* kUsage =
    "Usage: Lighthouse [--frames N] [--pairs N] [--ledger FILE] [FAULT]\n"
    "  --frames N     quits after N frames\n"
    "  --pairs N      draws N pairs in each frame, from 6 to 10000; the default is 60\n"
    "  --ledger FILE  writes the engine's own record of its assets and frames, as JSON\n"
    "  FAULT          --leak, --over-release, --use-after-free, --count-overflow, --hitch,\n"
    "                 --unheld-pair or --crash; it happens in frame 40\n";

struct sOptions {
  int frames = INT_MAX;
  int pairs = 60;
  const char* ledger = nullptr;
  eFault fault = eFault::None;
};

struct sSwitch {
  std::string_view name;
  eFault fault;
};

constexpr sSwitch kSwitches[] = {{"--leak", eFault::Leak},
                                 {"--over-release", eFault::OverRelease},
                                 {"--use-after-free", eFault::UseAfterFree},
                                 {"--count-overflow", eFault::CountOverflow},
                                 {"--hitch", eFault::Hitch},
                                 {"--unheld-pair", eFault::UnheldPair},
                                 {"--crash", eFault::Crash}};

bool ReadNumber(std::string_view text, int least, int most, int& number) {
  const char* end = text.data() + text.size();
  const std::from_chars_result read = std::from_chars(text.data(), end, number);
  return read.ec == std::errc() && read.ptr == end && number >= least && number <= most;
}

bool ReadFault(std::string_view name, eFault& fault) {
  for (const sSwitch& candidate : kSwitches) {
    if (candidate.name == name && fault == eFault::None) {
      fault = candidate.fault;
      return true;
    }
  }
  return false;
}

std::optional<sOptions> ReadOptions(int count, char** arguments) {
  sOptions options;
  for (int i = 1; i < count; ++i) {
    const std::string_view name = arguments[i];
    const bool hasValue = i + 1 < count;
    bool isUnderstood = true;
    if (name == "--frames" && hasValue) {
      isUnderstood = ReadNumber(arguments[++i], 1, INT_MAX, options.frames);
    } else if (name == "--pairs" && hasValue) {
      isUnderstood = ReadNumber(arguments[++i], cLighthouseGame::kSceneryPairs + 1,
                                static_cast<int>(Graphics::kCapacity), options.pairs);
    } else if (name == "--ledger" && hasValue) {
      options.ledger = arguments[++i];
    } else {
      isUnderstood = ReadFault(name, options.fault);
    }
    if (!isUnderstood) {
      std::fprintf(stderr, "Cannot use \"%s\" here.\n%s", arguments[i], kUsage);
      return std::nullopt;
    }
  }
  return options;
}

}  // namespace
}  // namespace example

int main(int count, char** arguments) {
  const auto options = example::ReadOptions(count, arguments);
  if (!options) {
    return 2;
  }
  if (options->ledger != nullptr) {
    example::Ledger::Open();
  }
  example::cLighthouseGame game(options->pairs, options->fault);
  example::Run(game, options->frames);
  if (options->ledger != nullptr) {
    example::Ledger::Write(options->ledger);
  }
  return 0;
}
