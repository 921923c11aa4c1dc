// The fallback: text if it reads as text, else bytes with a word on what they are.
#pragma once

#include "formats/registry.h"

namespace erfscope {

extern const Format kPlainFormat;

}  // namespace erfscope
