#include "builders/gff3_builder.h"
#include "builders/gff4_builder.h"
#include "examples/examples.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

Bytes gff3_example(std::string_view version) {
  using namespace gff3;
  return build("UTI",
               {{"Tag", text("sword")},
                {"SameTag", text("sword")},
                {"Cost", i32(80)},
                {"Weight", f32(1.5F)},
                {"Icon", resource("ico_sword")},
                {"Name", localized(7, {{0, "Sword"}, {4, "\xCC\xE5\xF7"}})},
                {"Unnamed", localized(8)},
                {"Owner", nested({{"Level", u8(3)}})},
                {"Powers", list({{{"Id", u32(1)}}, {{"Id", u32(2)}, {"Text", text("")}}})}},
               version);
}

Bytes gff4_example(const gff4::Header& header) {
  using namespace gff4;
  const Item shared = reference({"part", {{1, text("shared")}}});
  return build(header, {"root",
                        {{1, text("Grüße 🐉")},
                         {2, u8(255)},
                         {3, i16(-2)},
                         {4, u64(1ULL << 60)},
                         {5, f64(0.1)},
                         {6, color(1, 0, 0, 1)},
                         {7, talk(42, "inline")},
                         {8, list({text("a"), text("a")})},
                         {9, bytes(Bytes{1, 2, 3})},
                         {10, generic(text("held"))},
                         {11, generics({{"node", {{1, f32(1)}}}, {"leaf", {{2, in_place({"deep", {{3, i32(5)}}})}}}})},
                         {12, references({{"item", {{3, vector3(1, 2, 3)}}}})},
                         {13, empty_generic()},
                         {14, shared},
                         {15, shared}}});
}

}  // namespace

Files field_examples() {
  const std::string xml =
      "<?xml version='1.0'?>\r\n<!-- note --><a b='1 &amp; &#233;'><c/><c>text</c>é<d><![CDATA[<x>]]></d></a>";
  return {{"v32.uti", gff3_example("V3.2")},
          {"v33.uti", gff3_example("V3.3")},
          {"v40.gff", gff4_example({})},
          {"v40_console.gff", gff4_example({.endian = Endian::kBig})},
          {"v41.gff", gff4_example({.shared_strings = true})},
          {"utf8.xml", to_bytes(xml)},
          {"utf16.xml", encode_utf16("\uFEFF" + xml, Endian::kBig)},
          {"western.xml", *encode(xml, kWestern)}};
}

}  // namespace erfscope
