// Builds GFF4 files from a description of what they hold:
//
//   build({"MESH"}, Struct{"mesh", {{2, text("bow")}, {8021, references({chunk})}}})
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/bytes.h"

namespace erfscope::gff4 {

struct Struct;

struct Item {
  uint32_t word = 0;              // type and flags; for a struct the builder adds the template's index
  uint32_t width = 0;             // of each number
  std::vector<uint64_t> numbers;  // bit patterns
  std::optional<std::string> text;
  std::shared_ptr<const Struct> target;  // items with the same target and the reference flag share its bytes
  std::vector<Item> items;
};

struct Struct {
  std::string tag;
  std::vector<std::pair<uint32_t, Item>> fields;
};

Item u8(uint8_t number);
Item i8(int8_t number);
Item u16(uint16_t number);
Item i16(int16_t number);
Item u32(uint32_t number);
Item i32(int32_t number);
Item u64(uint64_t number);
Item i64(int64_t number);
Item f32(float number);
Item f64(double number);
Item vector3(float x, float y, float z);
Item vector4(float x, float y, float z, float w);
Item quaternion(float x, float y, float z, float w);
Item color(float r, float g, float b, float a);
Item matrix(const std::vector<float>& sixteen);
Item text(std::optional<std::string> content);
Item talk(uint32_t id, std::optional<std::string> inline_text = {});

Item in_place(Struct fields);
Item reference(Struct fields);
Item generic(Item held);
Item empty_generic();

// The first item decides the list's type. An empty list is one of uint32.
Item list(std::vector<Item> items);
Item bytes(ByteView content);
Item structs(const std::vector<Struct>& items);
Item references(const std::vector<Struct>& items);
Item generics(const std::vector<Struct>& items);

struct Header {
  std::string content_type = "TEST";
  std::string content_version = "V0.1";
  Endian endian = Endian::kLittle;
  bool shared_strings = false;  // V4.1
};

Bytes build(const Header& header, const Struct& root);

}  // namespace erfscope::gff4
