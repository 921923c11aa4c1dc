// Dragon Age animation clips: binary ANI, and its source, .ani.xml. A clip is a list of tracks, each of which drives
// the node or the effect parameter that a model exports under the track's name.
#pragma once

#include "formats/registry.h"

namespace erfscope {

extern const Format kAnimationFormat;

}  // namespace erfscope
