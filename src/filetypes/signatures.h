// Knows files by their first bytes, to say what a foreign or nameless file is.
#pragma once

#include <string>
#include <string_view>

#include "base/bytes.h"

namespace erfscope {

struct Signature {
  std::string_view magic;
  std::string_view extension;
  std::string_view format;
};

const Signature* find_signature(ByteView start);

// "it is empty", "it is a RAR archive", "it begins with 00 11 22 33"
std::string describe_start(ByteView start);

// A likely extension; empty if there is none.
std::string guess_extension(ByteView start);

}  // namespace erfscope
