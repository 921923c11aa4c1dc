// The text shape.
#pragma once

#include <cstdint>
#include <string>

namespace erfscope {

enum class Syntax : uint8_t { kPlain, kXml, kScript, kAssembly };

struct Text {
  std::string content;  // UTF-8, with any line ends
  Syntax syntax = Syntax::kPlain;
};

}  // namespace erfscope
