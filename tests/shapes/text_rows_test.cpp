#include "shapes/text/text_rows.h"

#include "base/reflection.h"
#include "support/support.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

using testing::ElementsAre;

// Coloured text stands in braces, after its colour.
std::string marked_up(const Text& text) {
  const TextRows rows(text);
  std::string out;
  for (uint32_t row = 0; row < rows.size(); ++row) {
    if (row > 0) out += "\n";
    for (const auto& [color, part] : rows.spans(row))
      out += color == TextColor::kPlain ? cat(part) : cat(enumerator_name(color), "{", part, "}");
  }
  return out;
}

TEST(TextRows, ColoursScripts) {
  EXPECT_EQ(marked_up({R"(#include "a\"b" // note)", Syntax::kScript}),
            R"(directive{#include} string{"a\"b"} comment{// note})");
  EXPECT_EQ(marked_up({"if (x1) Go(1.5f, TRUE, R\"a\"); /* a\r\nb */ int é", Syntax::kScript}),
            "keyword{if} (x1) name{Go}(number{1.5f}, number{TRUE}, string{R\"a\"}); comment{/* a}\ncomment{b */} "
            "type{int} é");
  EXPECT_EQ(marked_up({"\"open\nvoid", Syntax::kScript}), "string{\"open}\ntype{void}");
}

TEST(TextRows, ColoursXml) {
  EXPECT_EQ(marked_up({"<a b='>'>x<!-- <c> --><![CDATA[<]]></a>", Syntax::kXml}),
            "keyword{<a} name{b}=string{'>'}keyword{>}xcomment{<!-- <c> -->}string{<![CDATA[<]]>}keyword{</a>}");
}

TEST(TextRows, ColoursAssembly) {
  EXPECT_EQ(marked_up({"loc_0D:\n  0D  JZ loc_0D\n  13  CONSTS \"a;\" ; b\n  20  MOVSP -4", Syntax::kAssembly}),
            "label{loc_0D}:\n  comment{0D}  keyword{JZ} label{loc_0D}\n  comment{13}  keyword{CONSTS} string{\"a;\"} "
            "comment{; b}\n  comment{20}  keyword{MOVSP} number{-4}");
}

TEST(TextRows, CutsAVeryLongLineBetweenCharactersAndFindsAcrossTheCut) {
  const Text text = {cat("one\r\r", std::string(TextRows::kLongestRow - 2, 'x'), "aÄb\nlast äb")};
  const TextRows rows(text);
  ASSERT_EQ(rows.size(), 5);
  EXPECT_TRUE(is_utf8(rows.spans(2)[0].text));
  EXPECT_EQ(rows.line(2), 3);
  EXPECT_EQ(rows.line(3), std::nullopt);
  EXPECT_EQ(rows.row_of_line(4), 4);
  EXPECT_EQ(rows.row_of_line(99), 4);
  EXPECT_THAT(rows.find("AÄB"), ElementsAre(2));
  EXPECT_THAT(rows.find("Äb"), ElementsAre(3, 4));
}

}  // namespace
}  // namespace erfscope
