// Triangles, vertices and skin weights out of a NIF's blocks.
#pragma once

#include "formats/nif/nif_tree.h"
#include "shapes/scene/geometry.h"

namespace erfscope {

// Of a geometry data block or a skin partition, from its list or its strips.
Indices read_triangles(const NifTree& tree, const Field& data);

// NiTriShapeData or NiTriStripsData.
Geometry read_geometry(const NifTree& tree, const Field& data);

// Adds the weights of a skin instance, and its triangles if the geometry has none. Returns those of the stump caps,
// which the game shows only once a limb is off, and takes them out of the geometry.
Indices apply_skin(const NifTree& tree, const Field& skin, Geometry& geometry);

// Of a record with a rotation, a translation and a scale.
Matrix read_placement(const Field& record);

}  // namespace erfscope
