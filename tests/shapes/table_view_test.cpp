#include "shapes/table/table_view.h"

#include "shapes/table/built_table.h"
#include "shapes/table/table_export.h"
#include "support/support.h"

namespace erfscope {
namespace {

BuiltTable table_of(std::vector<Column> columns, const std::vector<Value>& cells) {
  BuiltTable table(std::move(columns));
  for (const Value& cell : cells) table.add(cell);
  return table;
}

class Animals : public testing::Test {
 protected:
  std::string ids(const TableQuery& query) {
    if (const Status selected = view_.select(query); !selected) return selected.error().message();
    std::vector<std::string> found;
    for (uint32_t row = 0; row < view_.row_count(); ++row) found.push_back(to_text(view_.cell(row, 0)));
    return join(found, " ");
  }

  const BuiltTable table_ =
      table_of({{"ID"}, {"Label"}, {"Name", ColumnType::kInt, Role::kTalkId}},
               {int64_t{10}, "Grey Wolf", int64_t{1}, int64_t{9}, Value(), int64_t{-1}, int64_t{100}, "ÄFFIN, grey",
                int64_t{1}, int64_t{-5}, "20", int64_t{10}, int64_t{7}, "3.5", int64_t{1}});
  TableView view_{table_, [this](uint32_t column, const Value& value) {
                    return table_.columns()[column].role == Role::kTalkId && to_integer(value) == 10 ? "Dragon" : "";
                  }};
};

TEST_F(Animals, SortNumbersByValueAndEmptyCellsLastBothWays) {
  EXPECT_EQ(ids({"", 0}), "-5 7 9 10 100");
  EXPECT_EQ(ids({"", 1}), "7 -5 10 100 9");
  EXPECT_EQ(ids({"", 1, true}), "100 10 -5 7 9");
  EXPECT_EQ(ids({"", 2, true}), "-5 10 100 7 9");
  EXPECT_EQ(ids({}), "10 9 100 -5 7");
  EXPECT_EQ(ids({"", 3}), "there is no column 3");
}

TEST_F(Animals, FilterByWordsPhrasesAndColumns) {
  EXPECT_EQ(ids({"GREY"}), "10 100");
  EXPECT_EQ(ids({" grey äffin "}), "100");
  EXPECT_EQ(ids({"\"wolf grey\""}), "");
  EXPECT_EQ(ids({"label:\"grey w\""}), "10");
  EXPECT_EQ(ids({"10"}), "10 100 -5");
  EXPECT_EQ(ids({"id:10"}), "10 100");
  EXPECT_EQ(ids({"ID=10"}), "10");
  EXPECT_EQ(ids({"Label="}), "9");
  EXPECT_EQ(ids({"grey", 0, true}), "100 10");
  EXPECT_EQ(view_.position_of(0), 1);
  EXPECT_EQ(view_.position_of(1), std::nullopt);
}

TEST_F(Animals, ShowAndFindTheTextsOfStringIds) {
  EXPECT_EQ(ids({"dragon"}), "-5");
  EXPECT_EQ(view_.note(0, 2), "Dragon");
}

TEST_F(Animals, CopyARangeAsItIsShown) {
  ids({"", 0, true});
  EXPECT_EQ(must(to_clipboard_text(view_, {0, 0, 1, 1}, false)), "100\tÄFFIN, grey\r\n10\tGrey Wolf");
  EXPECT_EQ(must(to_clipboard_text(view_, {4, 2}, true)), "Name\r\n10");
}

TEST(Csv, QuotesWhatNeedsItAndBeginsWithAByteOrderMark) {
  EXPECT_EQ(must(to_csv(table_of({{"ID"}, {"a,b"}}, {0.1F, "say \"é\"", Value(), "two\nlines"}))),
            "\uFEFFID,\"a,b\"\r\n0.1,\"say \"\"é\"\"\"\r\n,\"two\nlines\"\r\n");
}

TEST(Csv, NoTextRunsAsAFormulaAndNegativeNumbersStayNumbers) {
  const BuiltTable table = table_of(
      {{"=name"}}, {"=1+1", "+cmd", "-2+3", "@SUM(A1)", " =1", "\t1", "x;=1", "-inf", int64_t{-5}, -0.5F, "-1.50"});
  const std::string csv = must(to_csv(table)).substr(3);
  EXPECT_THAT(split_lines(csv), testing::ElementsAre("'=name", "'=1+1", "'+cmd", "'-2+3", "'@SUM(A1)", "' =1",
                                                     "\"'\t1\"", "\"x;=1\"", "'-inf", "-5", "-0.5", "-1.50"));
}

}  // namespace
}  // namespace erfscope
