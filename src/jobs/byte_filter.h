// Tells from a resource's raw bytes whether parsing it can find what is looked for. Parsing is a hundred times
// slower than this, and almost everything is ruled out. It may pass too much, and never too little.
#pragma once

#include <string_view>
#include <vector>

#include "base/bytes.h"
#include "shapes/matcher.h"

namespace erfscope {

class ByteFilter {
 public:
  // In any letter case, as UTF-8, UTF-16 or one of the code pages.
  void add_text(std::string_view text);
  // In any width and byte order.
  void add_number(const Matcher& matcher);
  void add_talk_ids(const std::vector<uint32_t>& ids);

  bool passes(ByteView bytes) const;
  // For one text out of a file, whose first bytes tell nothing of a format.
  bool passes_text(ByteView stored) const;

 private:
  enum class Kind : uint8_t { kText, kUtf16, kNumber, kId, kBigEndianId };
  // A byte matches if it equals `bits` where `mask` is set.
  struct Pattern {
    Kind kind = Kind::kText;
    Bytes bits;
    Bytes mask;
    size_t first = 0;  // the two bytes that are tested before the others
    size_t last = 0;
    bool operator==(const Pattern&) const = default;
  };
  void add(Pattern pattern);
  void add_exact(Bytes little_endian);
  static bool occurs(const Pattern& pattern, ByteView bytes);
  bool has_talk_id(ByteView bytes) const;

  std::vector<Pattern> patterns_;
  Bytes low_halves_;  // by their value: 1 for those of the ids
  std::vector<bool> id_hashes_;
  std::vector<uint32_t> ids_;  // sorted, in both byte orders
  bool seeks_ids_ = false;
  bool passes_all_ = false;
};

}  // namespace erfscope
