#include "fuzz/exercise.h"

#include <cstdio>
#include <cstdlib>

#include "text/encoding.h"

namespace erfscope::fuzz {

void require(bool holds, std::string_view promise, std::string_view detail) {
  if (holds) return;
  std::fputs(cat("Broken promise: ", promise, "\n", detail.substr(0, 2000), "\n").c_str(), stderr);
  std::abort();
}

void require_text(std::string_view text) { require(is_utf8(text), "all text is UTF-8", text); }

void require_text(const Facts& facts, const Diagnostics& diagnostics) {
  for (const Fact& fact : facts.all()) require_text(cat(fact.label, fact.text));
  for (const Diagnostic& diagnostic : diagnostics.all()) require_text(cat(diagnostic.message, diagnostic.path));
}

}  // namespace erfscope::fuzz
