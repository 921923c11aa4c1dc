#pragma once

#include <string>
#include <vector>

#include "base/bytes.h"

namespace erfscope {

struct NamedFile {
  std::string name;
  Bytes bytes;
};
using Files = std::vector<NamedFile>;

}  // namespace erfscope
