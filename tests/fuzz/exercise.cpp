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

}  // namespace erfscope::fuzz
