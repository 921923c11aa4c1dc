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

// The code pages of a GFF3's texts.
struct TextPages {
  LanguageSet languages = LanguageSet::kDragonAge;
  std::optional<CodePage> chosen;

  // By the id of a localised text, which has the gender bit. Other texts have none.
  CodePage of(std::optional<uint32_t> id) const {
    if (chosen) return *chosen;
    if (languages == LanguageSet::kWitcher) return kUtf8;
    return id ? language_of(languages, *id / 2).page : kWestern;
  }
};

}  // namespace erfscope
