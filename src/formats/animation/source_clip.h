// .ani.xml: each <AnimationNode> has a <KeyFrame> with one key a line, as the time and then `Elements` numbers.
#pragma once

#include "formats/document.h"
#include "shapes/scene/curves.h"

namespace erfscope {

// Without keys it is cheap.
CurveSet read_source_clip(const Document& document, bool with_keys);

void check_source_clip(Document& document);

}  // namespace erfscope
