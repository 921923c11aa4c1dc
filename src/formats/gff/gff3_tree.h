// GFF V3.2 and V3.3 as a lazy tree.
//
// The header places six blocks: structs, fields, labels, values, field indices and lists. A field's record holds its
// type, its label and one word: a small value, an offset into the value or list block, or a struct's index.
#pragma once

#include <memory>
#include <string>
#include <unordered_set>
#include <vector>

#include "base/reader.h"
#include "formats/document.h"
#include "formats/gff/languages.h"
#include "formats/gff/pointer_tree.h"
#include "formats/gff/scalar.h"

namespace erfscope {

class Gff3Tree final : public PointerTree {
 public:
  enum Block : uint8_t { kStructs, kFields, kLabels, kValues, kFieldIndices, kLists, kBlockCount };
  enum Type : uint8_t { kUint32 = 4, kString = 10, kResource, kLocalized, kBlob, kStruct, kList, kTalkId = 18 };
  static constexpr uint32_t kBlocksAt = 8, kHeaderSize = 56, kRecordSize = 12, kLabelSize = 16;
  static constexpr auto kBlockUnits = std::to_array<uint32_t>({kRecordSize, kRecordSize, kLabelSize, 1, 1, 1});

  static Result<std::shared_ptr<Gff3Tree>> read(const Document& document, std::shared_ptr<Survey> survey);
  Gff3Tree(ByteView bytes, std::shared_ptr<Survey> survey)
      : PointerTree(bytes.size(), std::move(survey)), bytes_(bytes) {}

  Node root() const override;
  std::string note(const Node& node) const override;
  Node follow(const Node& node) const override;
  Keeping keeping(Trail trail) const override;
  void write_header(Json& json) const override;
  std::vector<ByteRange> frame() const override;
  // Whether the blocks follow one another as the toolset writes them.
  bool has_usual_order() const { return has_usual_order_; }

  ByteView bytes() const { return bytes_; }
  ByteRange block(Block which) const { return blocks_[which]; }
  // Of a node with a value. The parts of a localised string are kUint32 and kString.
  static uint32_t type_of(const Node& node) { return node.handle[kTypeSlot]; }
  static const FieldType* describe(uint32_t type);
  const TextPages& pages() const { return pages_; }

 private:
  // Node::handle: the type; the record's word; for a field, its struct; where the index that led here lies.
  enum Slot : uint8_t { kTypeSlot, kWordSlot, kStructSlot, kPointerSlot };

  Node read_child(const Node& parent, uint32_t index) const override;
  Value read_value(const Node& node) const override;

  Result<Reader> open(Block which, uint64_t offset) const;
  Status read_record(Node& node, uint32_t struct_index, uint32_t index) const;
  Result<Reader> open_struct(uint32_t index) const;
  Status resolve(Node& node) const;
  Status resolve_struct(Node& node) const;
  Status resolve_data(Node& node) const;
  Node localized_part(const Node& parent, uint32_t index) const;
  uint32_t count_repeat(const Node& parent, uint32_t index) const;
  std::string_view keep(std::string text) const { return *texts_.insert(std::move(text)).first; }

  ByteView bytes_;
  std::string content_type_;
  bool has_usual_order_ = false;
  TextPages pages_;
  std::array<ByteRange, kBlockCount> blocks_{};
  std::vector<std::string> labels_;
  mutable std::unordered_set<std::string> texts_;
  mutable std::unordered_map<uint32_t, std::vector<uint32_t>> repeats_;  // by struct; empty if no label repeats
};

}  // namespace erfscope
