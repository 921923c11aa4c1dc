// Turns entry names, which are only text from a file, into paths that are safe to create on any system.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

namespace erfscope {

class SafePaths {
 public:
  // A relative path with `/` that stays in its folder, uses no name or character that Windows reserves, and differs
  // from every earlier result in more than letter case.
  std::string claim(std::string_view name);

 private:
  struct Claim {
    std::string folder;  // its spelling; empty for a file
    uint32_t copies = 1;
  };
  std::string claim_part(const std::string& parent, const std::string& part, bool is_folder);

  std::unordered_map<std::string, Claim> claims_;  // by folded path
};

}  // namespace erfscope
