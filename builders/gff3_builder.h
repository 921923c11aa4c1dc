// Builds GFF3 files from a description of what they hold:
//
//   build("UTI", {{"Tag", text("sword")}, {"Cost", i32(80)}})
#pragma once

#include <string>
#include <vector>

#include "base/bytes.h"

namespace erfscope::gff3 {

struct Labelled;
using Fields = std::vector<Labelled>;

struct Item {
  uint32_t type = 0;
  uint32_t word = 0;  // a small value, or the id of the structs
  Bytes data;         // for the value block
  std::vector<Fields> structs;
};

struct Labelled {
  std::string label;
  Item item;
};

Item u8(uint8_t number);
Item u32(uint32_t number);
Item i32(int32_t number);
Item f32(float number);
// Texts are stored byte for byte.
Item text(std::string_view content);
Item resource(std::string_view name);
Item localized(uint32_t talk_id, const std::vector<std::pair<uint32_t, std::string>>& texts = {});
Item nested(Fields fields, uint32_t id = 0);
Item list(std::vector<Fields> structs, uint32_t id = 0);

// Equal values share their bytes in the value block.
Bytes build(std::string_view content_type, const Fields& root, std::string_view version = "V3.2");

}  // namespace erfscope::gff3
