#include "support/support.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

using testing::HasSubstr;

constexpr std::string_view kSource =
    "\n\n<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"
    "<!-- note -->\n"
    "<Root a='é &amp; >'>\n"
    "  <Item/>\n"
    "  <Item b=\"\">one</Item>\n"
    "  <Title>\n<![CDATA[<raw>]]>\n</Title>\n"
    "  mixed\n"
    "</Root>\n";

std::string with_line_ends(std::string_view ending) {
  std::string text;
  for (const char c : kSource) text += c == '\n' ? ending : std::string_view(&c, 1);
  return text;
}

TEST(Xml, ReadsTheSameHoweverItWasSaved) {
  for (const std::string& text : {with_line_ends("\n"), with_line_ends("\r\n"), with_line_ends("\r")}) {
    const std::string marked = "\uFEFF" + text;
    std::string western = text;
    western.replace(western.find("utf-8"), 5, "windows-1252");
    for (const Bytes& bytes : {to_bytes(text), to_bytes(marked), encode_utf16(marked),
                               encode_utf16(marked, Endian::kBig), encode_utf16(text), *encode(western, kWestern)}) {
      const DocumentPtr file = read_document("a.XML", bytes);
      EXPECT_EQ(text_at(*file, "#comment"), " note ");
      EXPECT_EQ(text_at(*file, "Root/@a"), "é & >");
      EXPECT_EQ(text_at(*file, "Root/Item[1]"), "one");
      EXPECT_EQ(text_at(*file, "Root/Title"), "<raw>");
      EXPECT_EQ(trim(text_at(*file, "Root/#text")), "mixed");
      EXPECT_EQ(node_at(*file, "Root/Item[1]/@b").line, 7U);
    }
  }
}

TEST(Xml, ByteRangesAreThoseOfTheFile) {
  const DocumentPtr file = read_document("a.xml", encode_utf16(cat("\uFEFF", kSource)));
  const auto source_of = [&](std::string_view path) {
    const ByteRange range = node_at(*file, path).data;
    return decode(ByteView(file->bytes).subspan(range.offset, range.size), kUtf16Little);
  };
  EXPECT_EQ(source_of("Root/@a"), "a='é &amp; >'");
  EXPECT_EQ(source_of("Root/Item"), "<Item/>");
  EXPECT_EQ(source_of("Root/Item[1]"), "<Item b=\"\">one</Item>");
  EXPECT_THAT(source_of("Root"), testing::EndsWith("mixed\n</Root>"));
}

TEST(Xml, AnElementEndsWhereItsOwnEndTagDoes) {
  const std::map<std::string, std::string> sources = {{"a", "<a x='/>'></a>"},
                                                      {"b", "<b><![CDATA[</b>]]></b>"},
                                                      {"c", "<c><d/></c >"},
                                                      {"e", "<e><!-- </e> --></e>"},
                                                      {"f", "<f><f><f>1</f></f> </f>"}};
  std::string whole = "<r>";
  for (const auto& [name, source] : sources) whole += source;
  const DocumentPtr file = read_document("a.xml", to_bytes(whole + "</r>"));
  for (const auto& [name, source] : sources) {
    const ByteRange range = node_at(*file, "r/" + name).data;
    EXPECT_EQ(whole.substr(range.offset, range.size), source);
  }
}

TEST(Xml, TextIsAnElementsValueOnlyIfNothingElseIsInIt) {
  const std::string whole = "<r><a x='1'>one<b/>two</a><c>3<![CDATA[4]]></c><d>5</d></r>";
  const DocumentPtr file = read_document("a.xml", to_bytes(whole));
  const std::map<std::string, std::string> sources = {
      {"r/a/#text", "one"}, {"r/a/#text[1]", "two"}, {"r/c/#text", "3"}, {"r/c/#cdata", "4"}};
  for (const auto& [path, source] : sources) {
    const Node node = node_at(*file, path);
    EXPECT_EQ(whole.substr(node.data.offset, node.data.size), source);
    EXPECT_EQ(text_at(*file, path), source);
    EXPECT_EQ(node.size, 0U);
  }
  EXPECT_EQ(node_at(*file, "r/a").size, 4U);
  EXPECT_EQ(text_at(*file, "r/a"), "");
  EXPECT_EQ(node_at(*file, "r/d").size, 0U);
  EXPECT_EQ(text_at(*file, "r/d"), "5");
}

TEST(Xml, AMalformedFileShowsItsTextWithTheLineAndColumn) {
  const DocumentPtr file = read_document("a.xml", to_bytes("<a>\r\n  <é></b>\r\n</a>"));
  EXPECT_EQ(file->tree, nullptr);
  EXPECT_TRUE(file->text);
  EXPECT_THAT(messages_of(file->diagnostics),
              HasSubstr("malformed XML at line 2, column 8: a closing tag is missing or does not match"));
}

TEST(Plain, AnythingElseIsTextOrBytes) {
  EXPECT_EQ(read_document("readme.txt", to_bytes("<3 caf\xE9"))->text->content, "<3 café");
  EXPECT_EQ(read_document("a.bin", from_hex("00 01 02 03"))->format, "Unknown data");
  EXPECT_EQ(messages_of(read_document("a.uti", {})->diagnostics),
            "error: it is named like a GFF file, but it is empty (0 bytes)\n");
}

}  // namespace
}  // namespace erfscope
