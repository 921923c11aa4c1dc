// The emitters of a visual effect: their settings, and their age maps as curves over a particle's life.
#pragma once

#include "formats/document.h"

namespace erfscope {

// They point into the document.
std::shared_ptr<const Curves> emitter_curves(const Document& document);

}  // namespace erfscope
