#include "formats/layout/tally.h"

#include "base/strings.h"

namespace erfscope {

std::string Tally::text(std::string_view separator) const {
  std::string text;
  for (const auto& [name, count] : counts_) append(text, text.empty() ? "" : separator, name, "=", count);
  return text;
}

}  // namespace erfscope
