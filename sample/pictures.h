// The sample's flat pictures, painted from formulas.
#pragma once

#include "shapes/image/image.h"

namespace erfscope::sample {

Surface sword_icon();
Surface lantern_icon();
Surface marsh_screenshot();

}  // namespace erfscope::sample
