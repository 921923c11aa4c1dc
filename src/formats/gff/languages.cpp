#include "formats/gff/languages.h"

#include <array>
#include <span>

namespace erfscope {
namespace {

constexpr auto kDragonAge = std::to_array<Language>({
    {0, "English"},
    {1, "French"},
    {2, "Russian", 1251},
    {3, "Italian"},
    {4, "German"},
    {5, "Polish", 1250},
    {6, "Spanish"},
    {7, "Czech", 1250},
    {8, "Hungarian", 1250},
    {9, "Korean", 949},
    {10, "Japanese", 932},
});

constexpr auto kAurora = std::to_array<Language>({
    {0, "English"},
    {1, "French"},
    {2, "German"},
    {3, "Italian"},
    {4, "Spanish"},
    {5, "Polish", 1250},
    {128, "Korean", 949},
    {129, "Traditional Chinese", 950},
    {130, "Simplified Chinese", 936},
    {131, "Japanese", 932},
});

constexpr auto kWitcher = std::to_array<Language>({
    {0, "Debug"},
    {3, "English"},
    {5, "Polish"},
    {10, "German"},
    {11, "French"},
    {12, "Spanish"},
    {13, "Italian"},
    {14, "Russian"},
    {15, "Czech"},
    {16, "Hungarian"},
    {20, "Korean"},
    {21, "Traditional Chinese"},
    {22, "Simplified Chinese"},
});

Language find(std::span<const Language> languages, uint32_t number) {
  for (const Language& language : languages) {
    if (language.number == number) return language;
  }
  return {number};
}

}  // namespace

Language language_of(LanguageSet set, uint32_t number) {
  if (set == LanguageSet::kWitcher) return {number, find(kWitcher, number).name, kUtf8};
  // Only the older games have numbers this high.
  return set == LanguageSet::kAurora || number >= 128 ? find(kAurora, number) : find(kDragonAge, number);
}

}  // namespace erfscope
