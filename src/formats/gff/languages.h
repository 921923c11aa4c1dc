// The languages of localised strings and classic talk tables. A file names neither its game nor its encoding.
#pragma once

#include <string_view>

#include "text/encoding.h"

namespace erfscope {

enum class LanguageSet : uint8_t { kDragonAge, kAurora, kWitcher };

struct Language {
  uint32_t number = 0;
  std::string_view name;  // empty if unknown
  CodePage page = kWestern;
};

// `number` is without the gender bit.
Language language_of(LanguageSet set, uint32_t number);

}  // namespace erfscope
