// Dragon Age models. An MMH is the tree of nodes. It names an MSH for the geometry and, for each mesh, a MAO, which
// names the textures. The PHY of the same name has the collision shapes. An .mmh.xml is the source of MMH and PHY.
// Not read: cooked convex hulls, physics joints, instancing streams.
#pragma once

#include "formats/registry.h"

namespace erfscope {

extern const Format kModelFormat;

}  // namespace erfscope
