// Which of two loaded sources comes first, and why.
#pragma once

#include "game/order/playthrough.h"

namespace erfscope {

// Dragon Age II ranks the sheets of a table otherwise than the copies of a name.
enum class Contest : uint8_t { kCopies, kSheets };

struct Rival {
  const Standing& standing;
  std::string_view name;  // of the resource
};

class Precedence {
 public:
  Precedence(const Playthrough& playthrough, Contest contest) : playthrough_(playthrough), contest_(contest) {}

  // Where the rule is not known this is the likelier order, and explain() says so.
  bool precedes(const Rival& a, const Rival& b) const;
  // Of two in that order.
  Ruling explain(const Rival& first, const Rival& second) const;

 private:
  uint8_t rank_of(const Standing& standing) const;
  std::string path_key(const Rival& rival) const;
  Ruling explain_sources(const Rival& first, const Rival& second) const;
  Ruling explain_tiers(const Standing& first, const Standing& second) const;
  Ruling explain_add_ins(const Standing& first, const Standing& second) const;
  Ruling explain_paths(const Source& first, const Source& second) const;

  const Playthrough& playthrough_;
  Contest contest_;
};

// Whether the game can have both loaded at once.
bool can_meet(const Source& a, const Source& b);

}  // namespace erfscope
