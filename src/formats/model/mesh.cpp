#include "formats/model/mesh.h"

#include <array>

#include "base/limits.h"
#include "base/reader.h"
#include "formats/toolset_xml/elements.h"

namespace erfscope {
namespace {

constexpr uint32_t kVertexSize = 8000;
constexpr uint32_t kPrimitiveType = 8003;
constexpr uint32_t kIndexFormat = 8004;
constexpr uint32_t kBaseVertex = 8005;
constexpr uint32_t kVertexOffset = 8006;
constexpr uint32_t kFirstIndex = 8009;
constexpr uint32_t kVertexData = 8022;
constexpr uint32_t kIndexData = 8023;
constexpr uint32_t kDeclarations = 8025;
constexpr uint32_t kDeclaredStream = 8026;
constexpr uint32_t kDeclaredOffset = 8027;
constexpr uint32_t kDeclaredType = 8028;
constexpr uint32_t kDeclaredUsage = 8029;
constexpr uint32_t kDeclaredUsageIndex = 8030;

enum class Number : uint8_t { kFloat, kHalf, kByte, kSigned16, kUnsigned16, kColor, kUnsigned10, kSigned10 };

struct VertexType {
  Number number;
  uint8_t count;
  uint8_t size;
  float divisor = 1;
};

// By Direct3D 9's numbers.
constexpr auto kVertexTypes = std::to_array<VertexType>({{Number::kFloat, 1, 4},
                                                         {Number::kFloat, 2, 8},
                                                         {Number::kFloat, 3, 12},
                                                         {Number::kFloat, 4, 16},
                                                         {Number::kColor, 4, 4, 255},
                                                         {Number::kByte, 4, 4},
                                                         {Number::kSigned16, 2, 4},
                                                         {Number::kSigned16, 4, 8},
                                                         {Number::kByte, 4, 4, 255},
                                                         {Number::kSigned16, 2, 4, 32767},
                                                         {Number::kSigned16, 4, 8, 32767},
                                                         {Number::kUnsigned16, 2, 4, 65535},
                                                         {Number::kUnsigned16, 4, 8, 65535},
                                                         {Number::kUnsigned10, 3, 4},
                                                         {Number::kSigned10, 3, 4, 511},
                                                         {Number::kHalf, 2, 4},
                                                         {Number::kHalf, 4, 8}});

enum Usage : uint8_t { kPosition, kWeights, kJoints, kNormal, kUv = 5, kTangent, kBinormal, kColor = 10, kUsages };
// How many numbers of each are kept.
constexpr std::array<uint8_t, kUsages> kWidths = {3, 4, 4, 3, 0, 2, 3, 3, 0, 0, 4};

float read_component(ByteView bytes, Number number, size_t index, Endian endian) {
  const auto word = [&] { return load<uint32_t>(bytes, 0, endian); };
  switch (number) {
    case Number::kFloat: return load<float>(bytes, 4 * index, endian);
    case Number::kHalf: return half_to_float(load<uint16_t>(bytes, 2 * index, endian));
    case Number::kByte: return bytes[index];
    case Number::kSigned16: return load<int16_t>(bytes, 2 * index, endian);
    case Number::kUnsigned16: return load<uint16_t>(bytes, 2 * index, endian);
    case Number::kColor: return static_cast<float>((word() >> (index == 3 ? 24 : 16 - (8 * index))) & 0xFF);
    case Number::kUnsigned10: return static_cast<float>((word() >> (10 * index)) & 0x3FF);
    case Number::kSigned10: return static_cast<float>(static_cast<int32_t>(word() << (22 - (10 * index))) >> 22);
  }
  return 0;
}

uint32_t word_at(const Field& fields, uint32_t label) {
  return static_cast<uint32_t>(fields[label].integer().value_or(0));
}

Floats tangents_with_side(const std::array<Floats, kUsages>& streams) {
  Floats tangents;
  for (size_t at = 0; at < streams[kTangent].size() && !streams[kBinormal].empty(); at += 3) {
    const Vec3 tangent = vec3_at(streams[kTangent], at);
    append_vec3(tangents, tangent);
    tangents.push_back(dot(cross(vec3_at(streams[kNormal], at), tangent), vec3_at(streams[kBinormal], at)) < 0 ? -1
                                                                                                               : 1);
  }
  return tangents;
}

// `width` numbers out of every `stride`.
Floats narrowed(const Floats& numbers, size_t stride, size_t width) {
  Floats kept;
  for (size_t at = 0; at < numbers.size() && stride >= width; ++at) {
    if (at % stride < width) kept.push_back(numbers[at]);
  }
  return kept;
}

}  // namespace

struct ChunkReader::Buffers {
  ByteView vertices;
  ByteView indices;
  uint32_t stride = 0;
  uint32_t index_size = 0;
};

ChunkReader::ChunkReader(const Document& document)
    : vertex_bytes_(Field(*document.tree)[kVertexData].bytes()),
      index_bytes_(Field(*document.tree)[kIndexData].bytes()),
      endian_(has_magic(document.bytes, "X360", 8) || has_magic(document.bytes, "PS3", 8) ? Endian::kBig
                                                                                          : Endian::kLittle),
      budget_(4 * limits::tree_nodes(document.bytes.size())) {}

Result<ChunkReader::Buffers> ChunkReader::buffers_of(const Field& chunk) const {
  const auto part = [](ByteView all, uint64_t offset, uint64_t size, std::string_view name) -> Result<ByteView> {
    if (!fits(offset, size, all.size())) {
      return fail(ErrorKind::kMalformed, past_the_end(offset, size, all.size(), name).error().message());
    }
    return all.subspan(static_cast<size_t>(offset), static_cast<size_t>(size));
  };
  if (const uint32_t primitive = word_at(chunk, kPrimitiveType); primitive != 0) {
    return fail(ErrorKind::kUnsupported, "primitive type ", primitive, " is not a triangle list");
  }
  Buffers buffers = {.stride = word_at(chunk, kVertexSize), .index_size = word_at(chunk, kIndexFormat) == 1 ? 4U : 2U};
  buffers.vertices =
      TRY(part(chunk[kVertexData] ? chunk[kVertexData].bytes() : vertex_bytes_, word_at(chunk, kVertexOffset),
               uint64_t{word_at(chunk, kChunkVertexCount)} * buffers.stride, "vertex data"));
  buffers.indices = TRY(part(chunk[kIndexData] ? chunk[kIndexData].bytes() : index_bytes_,
                             uint64_t{word_at(chunk, kFirstIndex)} * buffers.index_size,
                             uint64_t{word_at(chunk, kChunkIndexCount)} * buffers.index_size, "index data"));
  return buffers;
}

Status ChunkReader::check(const Field& chunk) const {
  TRY(buffers_of(chunk));
  return {};
}

Result<Geometry> ChunkReader::read(const Field& chunk) {
  const Buffers buffers = TRY(buffers_of(chunk));
  const Field declarations = chunk[kDeclarations];
  const uint64_t cost = uint64_t{buffers.vertices.size()} + buffers.indices.size() + declarations.size();
  if (cost > budget_)
    return fail(ErrorKind::kLimit, "the chunks overlap, and describe more than a file of this size can hold");
  budget_ -= cost;

  std::array<Floats, kUsages> streams;
  for (const Field declaration : declarations) {
    const uint32_t usage = word_at(declaration, kDeclaredUsage);
    const uint32_t offset = word_at(declaration, kDeclaredOffset);
    const uint32_t type_number = word_at(declaration, kDeclaredType);
    if (word_at(declaration, kDeclaredStream) != 0 || word_at(declaration, kDeclaredUsageIndex) != 0) continue;
    if (usage >= kUsages || kWidths[usage] == 0 || !streams[usage].empty()) continue;
    if (type_number >= kVertexTypes.size())
      return fail(ErrorKind::kUnsupported, "vertex type ", type_number, " is unknown");
    const VertexType type = kVertexTypes[type_number];
    if (!fits(offset, type.size, buffers.stride)) {
      return fail(ErrorKind::kMalformed, type.size, " bytes at ", offset, " do not fit in a vertex of ",
                  counted(buffers.stride, "byte"));
    }
    for (size_t at = offset; at < buffers.vertices.size(); at += buffers.stride) {
      for (size_t index = 0; index < kWidths[usage]; ++index) {
        const float absent = usage == kColor ? 1 : 0;
        streams[usage].push_back(index < type.count
                                     ? read_component(buffers.vertices.subspan(at), type.number, index, endian_) /
                                           type.divisor
                                     : absent);
      }
    }
  }
  if (streams[kPosition].empty() && !buffers.indices.empty())
    return fail(ErrorKind::kMalformed, "its vertices have no position");

  Floats tangents = tangents_with_side(streams);
  Geometry geometry = {std::move(streams[kPosition]), std::move(streams[kNormal]), std::move(tangents),
                       std::move(streams[kUv]),       std::move(streams[kColor]),  std::move(streams[kWeights]),
                       to_indices(streams[kJoints])};
  const uint32_t base = word_at(chunk, kBaseVertex);
  for (size_t at = 0; at < buffers.indices.size(); at += buffers.index_size) {
    geometry.indices.push_back(base + (buffers.index_size == 4 ? load<uint32_t>(buffers.indices, at, endian_)
                                                               : load<uint16_t>(buffers.indices, at, endian_)));
  }
  return geometry;
}

Geometry read_mesh_group(const Field& group) {
  Geometry geometry;
  for (const Field data : group) {
    const std::string semantic = lower(data["@Semantic"].text());
    const std::string type = data["@Type"].text();  // "Float4"
    const size_t stride = type.empty() || !is_digit(type.back()) ? 3 : type.back() - '0';
    const Floats numbers = parse_numbers(element_text(data));
    if (semantic == "position") geometry.positions = narrowed(numbers, stride, 3);
    if (semantic == "normal") geometry.normals = narrowed(numbers, stride, 3);
    if (semantic == "texcoord" || semantic == "texcoord0") geometry.uvs = narrowed(numbers, stride, 2);
    if (semantic.starts_with("ind")) geometry.indices = to_indices(numbers);
  }
  return geometry;
}

}  // namespace erfscope
