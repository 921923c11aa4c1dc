#include "builders/script_builder.h"
#include "builders/story_builder.h"
#include "builders/table_builder.h"
#include "builders/texture_builder.h"
#include "examples/examples.h"

namespace erfscope {
namespace {

Files table_examples() {
  using namespace tables;
  const std::vector<Heading> headings = {
      {"ID", kInt},          {"ModelType", kString}, {"Height", kFloat},          {"Targetable", kBool},
      {"Script", kResource}, {"StrRef", kInt},       {"DefaultEffectFlags", kInt}};
  const Cells rows = {{"1", "S", "1.5", "1", "wolf_ai", "7", "5"}, {"40", "", "-2", "0", "", "-1", "0"}};
  const Strings strings = {{7, "Wolf"}, {9, "Grüße 🐉"}, {12, ""}};
  return {{"apr_base_v1.gda", gda(headings, rows, {"G2DA", "V0.1"})},
          {"apr_base_v2.gda", gda(headings, rows)},
          {"apr_base_console.gda", gda(headings, rows, {"G2DA", "V0.2", Endian::kBig, true})},
          {"text.2da", to_bytes("2DA V2.0\r\n\r\n  Label StrRef\r\n0 \"Two words\" 7\r\n1 **** -1\r\n")},
          {"binary.2da", binary_2da({"Label", "Cost"}, {{"Sword", "80"}, {"", "1.50"}})},
          {"listed_en-us.tlk", listed_talk(strings)},
          {"huffman_de-de.tlk", huffman_talk(strings)},
          {"dialog.tlk", classic_talk(0, {{"Bad strref"}, {}, {"Hello", "vo_hello"}})}};
}

Files texture_examples() {
  using namespace texture;
  const Surface picture = paint(
      7, 5, [](uint32_t x, uint32_t y) { return Rgba{uint8_t(x * 36), uint8_t(y * 60), 90, uint8_t(255 - (x * y))}; });
  return {{"dxt1.dds", dds(picture, "DXT1")},
          {"dxt3.dds", dds({4, 4, "DXT3"}, Bytes(16, 0x5A))},
          {"dxt5.dds", dds(picture, "DXT5")},
          {"plain.dds", dds(picture, "")},
          {"grey_cube.dds", dds({2, 2, "", 0x20000, 8, {0xFF}, 2, true}, Bytes(30, 0x80))},
          {"shot.png", encode_png({2, 2, Bytes(16, 0x60)})},
          {"shot.jpg", grey_jpeg()},
          {"plain.tga", tga({}, Bytes(12, 0x40))},
          {"runs.tga", tga({.type = 10}, Bytes{0x82, 1, 2, 3, 0, 4, 5, 6})},
          {"palette.tga", tga({2, 1, 1, 8, 0, {1, 2, 3, 4, 5, 6}}, Bytes{1, 0})}};
}

Files story_examples() {
  using namespace story;
  const Plot quest = {"00112233445566778899AABBCCDDEEFF", {{0, "STARTED", 7}, {256, "IS_READY"}}, 9, "quest"};
  const std::vector<Line> lines = {{"OWNER", 7, {1, 2}, {quest.guid, 0}},
                                   {"PLAYER", 9, {0}},
                                   {"PLAYER", 12, {}, {}, {quest.guid, 0, false, "leave"}}};
  const Save save = {.area = "Camp",
                     .companions = {{"dog", 7}},
                     .backpack = {"bone"},
                     .add_ins = {{"mod", "A mod"}},
                     .has_face = true};
  return {
      {"script.ncs",
       compiled_script({"1E00 00000008 2000 0460", "\"bone.uti", "0404 3FC00000 1F00 0000000B 0500 0010 02 2000"})},
      {"structured.ncs", random_script(1, 1)},
      {"script.nss", to_bytes("#include \"utility_h\"\n// Gives a bone.\nvoid main() { Give(R\"bone.uti\", 1); }\n")},
      {"origins.dlg", conversation({0}, lines)},
      {"sequel.cnv", sequel_conversation({0}, lines)},
      {"aurora.dlg", aurora_conversation()},
      {"origins.plo", plot(quest)},
      {"sequel.plo", sequel_plot(quest)},
      {"camp.das", save_state(save)},
      {"camp.das.met", save_meta(save)},
      {"Manifest.xml", manifest(add_in_item("mod", "A mod"))}};
}

}  // namespace

Files resource_examples() {
  Files files;
  for (const Files& some : {table_examples(), texture_examples(), story_examples()})
    files.insert(files.end(), some.begin(), some.end());
  return files;
}

}  // namespace erfscope
