#include "builders/table_builder.h"
#include "formats/sheet/csv.h"
#include "formats/sheet/sheet_import.h"
#include "formats/sheet/workbook.h"
#include "formats/table/table_writer.h"
#include "shapes/table/table_export.h"
#include "support/support.h"
#include "support/tables.h"

namespace erfscope {
namespace {

using testing::HasSubstr;

std::string imported(std::string_view csv) {
  const Result<Worksheet> sheet = read_csv(csv);
  if (!sheet) return sheet.error().message();
  const ImportedSheet table = import_table(*sheet, {});
  return table.check() ? grid_of(table.grid) : error_of(table.check());
}

TEST(Csv, ReadsTheSameHoweverItIsSaved) {
  for (const std::string_view csv : {
           "ID,Label,Cost\nint,string,float\n1,\"a,b\",2.5\n2,****,0.1\n",
           "ID; Label; Cost\nint; string; float\n1.0; a,b; 2.5\n2; ; 0.1",
           "ID;Label;Cost\r\nint;string;float\r\n1;a,b;2,5\r\n;;\r\n2;;0,1",
           "My, table\r\r\"id\"\tLabel\tCost\t\rINT\tString\tfloat\r2\t\t0.1\r1\ta,b\t2,5\t\r",
           "sep=;\n;ID;Label;Why;Cost\n;int;string;comment;float\n;1;a,b;x;2.5\n;;;only a remark\n;2;;; 0.1 \n",
       }) {
    EXPECT_EQ(lower(imported(csv)), "id|label|cost\n1|a,b|2.5\n2||0.1") << csv;
  }
}

TEST(Csv, AFaultNamesItsCell) {
  const std::string head = "ID,Label,Cost\nint,string,float\n";
  EXPECT_THAT(imported(head + "1,a,x\n1.5,b,2"), HasSubstr("cell C3: Cost: \"x\" is not a number; cell A4: ID"));
  EXPECT_THAT(imported(head + "1,a,2\n1,b,2"), HasSubstr("cell A4: the id 1 is in A3 too"));
  EXPECT_THAT(imported(head + ",a,2"), HasSubstr("cell A3: the row has no id"));
  EXPECT_THAT(imported(head + "1,a,2,5"), HasSubstr("cell D3: it stands in no column"));
  EXPECT_THAT(imported(head + "1,\"a,2"), HasSubstr("cell B3: its opening quote"));
  EXPECT_THAT(imported("ID;Cost\nint;float\n1;2,5\n2;1.000"), HasSubstr("cell B4: Cost: \"1.000\" may have"));
  EXPECT_THAT(imported("ID,Label\nint,text\n"), HasSubstr("cell B2: \"text\" is none of the types"));
  EXPECT_THAT(imported("ID,Cost\n1,2\n"), HasSubstr("the type of Cost is not known"));
  EXPECT_THAT(imported("Label,ID\n"), HasSubstr("no row begins with ID"));
}

TEST(Csv, AGdaComesBackWithItsValuesTypesAndHashes) {
  Grid grid({must(named_column("ID", ColumnType::kInt)), must(named_column("0x12345678", ColumnType::kResource)),
             must(named_column("On", ColumnType::kBool)), must(named_column("Cost", ColumnType::kFloat))});
  int64_t id = -2;
  for (const char* text : {"=1+1", "'=x", "'", "a \"b\"\r\nc;", " меч "}) {
    for (const float number : {-0.0F, 0.1F, 1e-45F, 3.4028235e38F, 1.234F, -std::numeric_limits<float>::infinity()})
      grid.rows.push_back({++id, text, id % 2 == 0 ? int64_t{1} : 0, number});
  }
  const Bytes bytes = must(write_gda(grid));
  const std::string csv = must(to_csv(*read_document("a.gda", bytes)->table, true));
  const ImportedSheet again = import_table(must(read_csv(TextFile(as_bytes(csv)).text())), {});
  ASSERT_EQ(error_of(again.check()), "(no error)");
  EXPECT_EQ(must(write_gda(again.grid)), bytes);
}

TEST(Csv, APlainOneTakesTheTypesOfItsTable) {
  const auto known = [](uint32_t hash) { return built_in_column_type("item_sets_mine", hash); };
  const ImportedSheet table = import_table(must(read_csv("ID,Label,Prop1Value\n1,7,2\n")), {.known = known});
  EXPECT_EQ(std::get<std::string>(table.grid.rows.at(0)[1]), "7");
  EXPECT_EQ(std::get<float>(table.grid.rows[0][2]), 2.0F);
}

TEST(Xlsx, ReadsSharedRichAndComputedCells) {
  const std::map<std::string, std::string, std::less<>> parts = {
      {"xl/_rels/workbook.xml.rels",
       "<R><R Id='a' Type='x/worksheet' Target='/xl/s.xml'/><R Id='b' Type='x/sharedStrings' Target='t.xml'/></R>"},
      {"xl/workbook.xml", "<x:workbook><x:sheets><x:sheet name='abi_x' r:id='a'/></x:sheets></x:workbook>"},
      {"xl/t.xml", "<sst><si><t>ID</t></si><si><r><t>Fire</t></r><r><t> _x0041_</t></r></si></sst>"},
      {"xl/s.xml",
       "<w><sheetData><row><c t='s'><v>0</v></c><c r='C1' t='inlineStr'><is><t>Label</t></is></c></row>"
       "<row r='3'><c><f>1+1</f><v>2.0</v></c><c><v>0.10000000000000001</v></c><c "
       "t='s'><v>1</v></c></row></sheetData></w>"}};
  const Worksheets sheets =
      must(read_xlsx([&](std::string_view path) -> Result<Bytes> { return to_bytes(parts.find(path)->second); }));
  EXPECT_EQ(sheets.at(0).name, "abi_x");
  EXPECT_EQ(grid_of(as_grid(sheets[0])), "ID|B|Label\n||\n2|0.1|Fire A");
}

TEST(Xls, ReadsTextsCutBetweenRecordsPackedNumbersAndFormulas) {
  const DocumentPtr book = read_document("a.xls", tables::small_workbook());
  ASSERT_TRUE(book->table) << messages_of(book->diagnostics);
  EXPECT_EQ(grid_of(*book->table), "ID|Label|Cost\nint|string|float\n7|Épée меч|2.5\n8|made|0.1");
}

TEST(Xls, TheRealWorkbookMakesItsTable) {
  SKIP_WITHOUT_SAMPLES();
  const Worksheets sheets = must(read_xls(read_sample("dragon-age/worksheets/party_picker_normal.xls")));
  const ImportedSheet table = import_table(sheets.at(0), {});
  EXPECT_EQ(error_of(table.check()), "(no error)");
  EXPECT_THAT(grid_of(table.grid), HasSubstr("gen00fl_"));
}

}  // namespace
}  // namespace erfscope
