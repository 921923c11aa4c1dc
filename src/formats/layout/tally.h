#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace erfscope {

// Counts names, for a fact such as "NiNode=3, NiTriStrips=4".
class Tally {
 public:
  void add(std::string_view name) { ++counts_[std::string(name)]; }
  bool empty() const { return counts_.empty(); }
  // Both are in the order of the names. The second is for names that have commas: "2 × box, wood; 1 × sphere".
  std::string text() const;
  std::string phrases() const;

 private:
  std::map<std::string, uint32_t> counts_;
};

}  // namespace erfscope
