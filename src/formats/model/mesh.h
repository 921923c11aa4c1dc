// MSH: chunks of Direct3D 9 vertices and indices, which share two lists of bytes.
#pragma once

#include "formats/document.h"
#include "shapes/scene/geometry.h"
#include "shapes/tree/field.h"

namespace erfscope {

inline constexpr uint32_t kMeshChunks = 8021;
inline constexpr uint32_t kChunkVertexCount = 8001;
inline constexpr uint32_t kChunkIndexCount = 8002;
inline constexpr uint32_t kChunkLabel = 2;

class ChunkReader {
 public:
  // An MSH, or an MMH with cloth. The document has to outlive the reader.
  explicit ChunkReader(const Document& document);

  // Whether the chunk's vertices and indices lie within the bytes. A cloth's chunk holds its own bytes.
  Status check(const Field& chunk) const;
  Result<Geometry> read(const Field& chunk);

 private:
  struct Buffers;
  Result<Buffers> buffers_of(const Field& chunk) const;

  ByteView vertex_bytes_;
  ByteView index_bytes_;
  Endian endian_;
  uint64_t budget_;  // chunks can overlap, and so describe far more than the file holds
};

// The geometry of an XML cloth: a <MeshGroup> with a <Data> for each kind of number.
Geometry read_mesh_group(const Field& group);

}  // namespace erfscope
