#include "builders/table_builder.h"
#include "formats/table/columns.h"
#include "support/support.h"
#include "support/tables.h"
#include "text/encoding.h"
#include "text/res_name.h"

namespace erfscope::tables {
namespace {

using testing::HasSubstr;

const std::vector<Heading> kHeadings = {
    {"id", kInt}, {"LABEL"}, {"Height", kFloat}, {"Targetable", kBool}, {"Unheard_Of", kResource}};
const Cells kRows = {{"7", "Wolf", "0.1", "1", "wolf_ai"}, {"-2", "", "-2.5", "0", ""}};

TEST(GdaColumns, HashesAsTheGameDoes) {
  EXPECT_EQ(gda_column_hash("ID"), 0x66FBC936);
  EXPECT_EQ(gda_column_hash("label"), 0xB49CA166);
  EXPECT_EQ(gda_column_name(0xF41E4134), "AreaListName");
  EXPECT_EQ(gda_column_name(1), "");
}

TEST(Gda, EveryVersionAndPlatformReadsAlike) {
  const std::string unknown = cat("0x", hex_digits(gda_column_hash("Unheard_Of"), 8));
  for (const gff4::Header& header :
       {gff4::Header{"G2DA", "V0.1"}, {"G2DA", "V0.2"}, {"G2DA", "V0.2", Endian::kBig, true}}) {
    const DocumentPtr file = read_document("a.gda", gda(kHeadings, kRows, header));
    EXPECT_EQ(grid_of(*file->table),
              cat("ID|Label|Height|Targetable|", unknown, "\n7|Wolf|0.1|1|wolf_ai\n-2||-2.5|0|"));
    EXPECT_EQ(file->table->columns()[2].type, ColumnType::kFloat);
    EXPECT_EQ(find_column(*file->table, "UNHEARD_of"), 4);
    EXPECT_EQ(find_column(*file->table, "Absent"), std::nullopt);
  }
}

TEST(Gda, CellsLeadToFieldsThatCarryTheColumnsNameAndRole) {
  const DocumentPtr file = read_document(
      "a.gda", gda({{"ID", kInt}, {"NameStrRef", kInt}, {"Script"}, {"Label"}}, {{"1", "42", "go", "x"}}));
  EXPECT_EQ(file->table->field_path(0, 2), "10003/0/10007");
  EXPECT_EQ(text_at(*file, "10003/0/Script"), "go");
  EXPECT_EQ(node_at(*file, "10003/0/10006").role, Role::kTalkId);
  EXPECT_EQ(node_at(*file, "10003/0/10007").role, Role::kResource);
  EXPECT_EQ(node_at(*file, "10003/0/10008").role, Role::kPlain);
  EXPECT_EQ(fact_of(file->facts, "rows"), "1");
}

TEST(Gda, GoesByLabelsWhateverTheOrderOfARowsFields) {
  using namespace gff4;
  const auto column = [](const char* name) { return Struct{"colm", {{10001, u32(gda_column_hash(name))}}}; };
  const Item rows = generics({{"rows", {{10006, text("b")}, {10005, i32(1)}}}, {"rows", {{10005, i32(2)}}}});
  const DocumentPtr file = read_document(
      "a.gda", build({"G2DA"}, {"gtop", {{10002, structs({column("ID"), column("Label")})}, {10003, rows}}}));
  EXPECT_EQ(grid_of(*file->table), "ID|Label\n1|b\n2|");
  EXPECT_EQ(file->table->field_path(1, 1), "");
}

TEST(Gda, SpellsOutEnumerationsAndBitFieldsOfTheTablesThatItKnows) {
  const Bytes table = gda({{"ID", kInt}, {"ModelType"}, {"BloodPool", kInt}, {"DefaultEffectFlags", kInt}},
                          {{"1", "w", "3", "261"}, {"2", "X", "9", "0"}});
  const DocumentPtr known = read_document("APR_base_mine.GDA", table);
  EXPECT_THAT(
      grid_of(*known->table),
      HasSubstr(
          "\n1|w (welded: its weapon is built in)|3 (large)|261 (no movement, no combat, other bits 0x100)\n2|X|9|0"));
  EXPECT_THAT(known->table->columns()[2].help, HasSubstr("corpse"));
  EXPECT_THAT(grid_of(*read_document("other.gda", table)->table), HasSubstr("\n1|w|3|261\n"));
}

TEST(Gda, KnowsARenamedTableByItsOwnColumnAndBothSpellingsOfModelType) {
  for (const char* name : {"ModeType", "ModelType"}) {
    const DocumentPtr file = read_document("x.gda", gda({{"ID", kInt}, {name}, {"ModelVariation"}}, {}));
    EXPECT_THAT(file->table->columns()[1].help, HasSubstr("first part of the model's name"));
  }
}

TEST(Gda, WithoutColumnsItSaysSoAndKeepsItsTree) {
  const DocumentPtr file = read_document("a.gda", gff4::build({"G2DA"}, {"gtop", {{1, gff4::u8(5)}}}));
  EXPECT_EQ(file->table, nullptr);
  EXPECT_EQ(text_at(*file, "1"), "5");
  EXPECT_THAT(messages_of(file->diagnostics), HasSubstr("lists no columns"));
}

TEST(Classic2da, ReadsTextHoweverItWasSaved) {
  const std::string expected = "Row|Label|Cost\n0|Two wörds|1.50\n1||007";
  const std::string plain = "2DA V2.0\n\n  Label Cost\n0 \"Two wörds\" 1.50\n1 **** 007\n";
  for (const Bytes& bytes :
       {to_bytes(plain), *encode(plain, kWestern), encode_utf16("\uFEFF" + plain),
        to_bytes("\uFEFF2da\tv2.0\r\nDEFAULT: 0\r\n\tLabel\tCost\r\n\r\n0\t\"Two wörds\"\t1.50 \r\n1\t****\t007")}) {
    const DocumentPtr file = read_document("a.2da", bytes);
    ASSERT_EQ(messages_of(file->diagnostics), "");
    EXPECT_EQ(grid_of(*file->table), expected);
  }
}

TEST(Classic2da, NamesTheLinesWithTooFewOrTooManyCells) {
  const DocumentPtr file = read_document("a.2da", to_bytes("2DA V2.0\nA B\n0 x\n1 x y z\n"));
  EXPECT_EQ(grid_of(*file->table), "Row|A|B\n0|x|\n1|x|y");
  EXPECT_EQ(messages_of(file->diagnostics),
            "warning: line 3 has 1 cell for 2 columns\nwarning: line 4 has 3 cells for 2 columns\n");
}

TEST(Classic2da, ReadsBinaryAndSaysWhereItIsCutShort) {
  Bytes bytes = binary_2da({"Label", "StrRef"}, {{"Sword", "80"}, {"", "5"}});
  const DocumentPtr file = read_document("a.2da", bytes);
  EXPECT_EQ(grid_of(*file->table), "Row|Label|StrRef\n0|Sword|80\n1||5");
  EXPECT_EQ(file->table->columns()[2].role, Role::kTalkId);
  bytes.pop_back();
  EXPECT_THAT(messages_of(read_document("a.2da", bytes)->diagnostics),
              HasSubstr("row 1, column 2: its text runs past the end"));
}

// As the readings have it: floats to six decimals, and no column for the labels of a 2DA.
std::string as_reading(const Table& table, uint32_t row, uint32_t first_column) {
  std::vector<std::string> cells;
  for (uint32_t column = first_column; column < table.columns().size(); ++column) {
    const Value value = table.cell(row, column);
    cells.push_back(std::holds_alternative<float>(value) ? std::to_string(std::get<float>(value)) : to_text(value));
  }
  return join(cells, ",");
}

void expect_heading(const Column& column, std::string_view reading) {
  if (reading.starts_with('[')) {
    EXPECT_EQ(cat("[", *column.hash, "]"), reading);
  } else {
    EXPECT_EQ(column.name, reading);
  }
}

TEST(Tables, RealOnesAgreeWithAnotherReader) {
  SKIP_WITHOUT_SAMPLES();
  uint32_t compared = 0;
  for (const std::string& reading : samples_in("readings")) {
    if (extension_of(reading) != "csv") continue;
    SCOPED_TRACE(reading);
    const std::string path = reading.substr(9, reading.size() - 13);
    const DocumentPtr file = read_document(path, read_sample(path));
    const Bytes csv = read_sample(reading);
    const std::vector<std::string_view> lines = split_lines(as_text(csv));
    const std::vector<std::string_view> names = split(lines[0], ',');
    const uint32_t first = path.ends_with(".2da") ? 1 : 0;
    ASSERT_EQ(file->table->columns().size(), first + names.size());
    ASSERT_EQ(file->table->row_count(), lines.size() - 1);
    for (size_t index = 0; index < names.size(); ++index)
      expect_heading(file->table->columns()[first + index], names[index]);
    for (uint32_t row = 0; row + 1 < lines.size(); ++row)
      EXPECT_EQ(as_reading(*file->table, row, first), lines[row + 1]);
    ++compared;
  }
  EXPECT_EQ(compared, 9);
}

}  // namespace
}  // namespace erfscope::tables
