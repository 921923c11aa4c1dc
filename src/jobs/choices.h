// What a picker offers. A source is a table as RowNames takes it, "abi:spell" for one kind of ability, "tlk" for the
// strings, or ".uti" for the open files with that extension.
#pragma once

#include "game/game_files.h"

namespace erfscope {

struct Choice {
  std::string value;
  std::string name;
  std::string note;
};

struct Choices {
  std::vector<Choice> first;
  size_t count = 0;
};

class Chooser {
 public:
  // Those that have every word of the filter, with one that is the filter first.
  Choices find(GameFiles& game, ResourceId asker, std::string_view source, std::string_view filter);

 private:
  std::string source_;
  uint64_t version_ = 0;
  std::vector<Choice> all_;
};

}  // namespace erfscope
