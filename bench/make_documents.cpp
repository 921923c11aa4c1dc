// Writes the large saves, tables, talk table and scripts that the benchmarks open into the folder that it is given.
#include <fstream>

#include "base/strings.h"
#include "builders/script_builder.h"
#include "builders/table_builder.h"

namespace erfscope {
namespace {

using namespace gff4;

// Shaped like a real save: creatures six levels down, made mostly of lists of small structs of numbers.
Struct creature(uint32_t number) {
  std::vector<Struct> properties;
  for (uint32_t index = 0; index < 40; ++index) {
    const float value = static_cast<float>((number * 31) + index) / (index % 4 == 0 ? 7 : 1);
    properties.push_back(
        {"STAT", {{16353, u32(index)}, {16300, f32(value)}, {16301, f32(0)}, {16302, f32(value)}, {16303, i32(0)}}});
  }
  std::vector<Struct> items;
  for (uint32_t index = 0; index < 4; ++index) {
    items.push_back({"ITEM",
                     {{23, u32((number * 8) + index)},
                      {3, text(cat("gen_im_item_", (number * 4) + index))},
                      {16227, u32(1)},
                      {16228, u8(0)}}});
  }
  return {"CRE1",
          {{1, text(cat("creature_", number))},
           {23, u32(number)},
           {22, text(cat(number, std::string(400, '.')))},
           {4, vector3(static_cast<float>(number) / 3, 12.5F, 0)},
           {16209, in_place({"STAT", {{16350, references(properties)}}})},
           {16210, references(items)}}};
}

// A hundred areas make a megabyte, with 110,000 fields.
Bytes save(uint32_t area_count) {
  std::vector<Struct> areas;
  for (uint32_t area = 0; area < area_count; ++area) {
    std::vector<Struct> creatures;
    for (uint32_t index = 0; index < 5; ++index) creatures.push_back(creature((area * 5) + index));
    areas.push_back({"AREA", {{1, text(cat("area_", area))}, {16011, references(creatures)}}});
  }
  return build({"SAVE", "V1.1"}, {"SAVE", {{16001, generics(areas)}}});
}

Bytes table(uint32_t row_count) {
  tables::Cells rows;
  for (uint32_t row = 0; row < row_count; ++row)
    rows.push_back({cat(row), cat("label_", (row * 7919) % row_count), cat(row % 97, ".25")});
  return tables::gda({{"ID", tables::kInt}, {"Label", tables::kString}, {"Cost", tables::kFloat}}, rows);
}

// As large as the game's own.
Bytes talk_table() {
  tables::Strings lines = {{400'000, "It was a whisperword, no more."}};
  for (uint32_t id = 1; id < 90'000; ++id)
    lines.emplace_back(400'000 + id, cat("The marsh keeps what it takes, traveller. This is line ", id, "."));
  return tables::listed_talk(lines);
}

bool write_all(std::string_view folder) {
  const auto write = [&](std::string_view name, const Bytes& bytes) {
    return static_cast<bool>(std::ofstream(cat(folder, "/", name), std::ios::binary) << as_text(bytes) << std::flush);
  };
  return write("half.das", save(100)) && write("save.das", save(200)) && write("tenfold.das", save(1000)) &&
         write("rows.gda", table(20'000)) && write("tenfold.gda", table(200'000)) && write("talk.tlk", talk_table()) &&
         write("script.ncs", story::random_script(1, 30)) && write("tenfold.ncs", story::random_script(1, 300));
}

}  // namespace
}  // namespace erfscope

int main(int argc, char** argv) { return argc == 2 && erfscope::write_all(argv[1]) ? 0 : 1; }
