#include "formats/layout/tally.h"

#include "base/strings.h"

namespace erfscope {

std::string Tally::text() const {
  std::string text;
  for (const auto& [name, count] : counts_) append(text, text.empty() ? "" : ", ", name, "=", count);
  return text;
}

std::string Tally::phrases() const {
  std::string text;
  for (const auto& [name, count] : counts_) append(text, text.empty() ? "" : "; ", count, " × ", name);
  return text;
}

}  // namespace erfscope
