#include "formats/gff/gff4_rows.h"

#include "base/writer.h"
#include "builders/gff4_builder.h"
#include "shapes/tree/field.h"
#include "support/support.h"

namespace erfscope::gff4 {
namespace {

Bytes file_of_rows(const Header& header = {}) {
  const auto row = [](uint32_t number, std::optional<std::string> words) {
    return Struct{"row", {{101, u32(number)}, {102, text(std::move(words))}, {103, u8(1)}}};
  };
  return build(header, {"root", {{100, structs({row(7, "first"), row(8, {}), row(9, "third")})}}});
}

Field rows_of(const Document& document) { return Field(*document.tree)[100]; }
const PointerTree& pointers_of(const Document& document) { return static_cast<const PointerTree&>(*document.tree); }

TEST(Gff4Rows, GiveWhatTheNodesGive) {
  for (const Header& header : {Header(), Header{.endian = Endian::kBig}, Header{.shared_strings = true}}) {
    const DocumentPtr document = read_document("a.gff", file_of_rows(header));
    const Field list = rows_of(*document);
    const Gff4Rows rows = Gff4Rows::of(*document->tree, list.node()).value();
    EXPECT_EQ(rows.field(103, TypeWord::kUint32), nullptr);
    for (uint32_t row = 0; row < 3; ++row) {
      EXPECT_EQ(rows.u32(row, *rows.field(101, TypeWord::kUint32)), 7 + row);
      const ByteRange words = list.at(row)[102].node().data;
      EXPECT_EQ(to_bytes(rows.stored_text(row, *rows.field(102, TypeWord::kString))),
                to_bytes(ByteView(document->bytes).subspan(words.offset, words.size)));
    }
    EXPECT_EQ(pointers_of(*document).survey()->fields, 10U);
  }
}

TEST(Gff4Rows, AreNotMadeOfStructsThatHoldMore) {
  const Struct deep = {"row", {{101, list({u32(1)})}}};
  const Struct flat = {"flat", {{101, u32(1)}}};
  for (const Item& item : {structs({deep}), references({flat}), list({u32(1)})}) {
    const DocumentPtr document = read_document("a.gff", build({}, {"root", {{100, item}}}));
    EXPECT_FALSE(Gff4Rows::of(*document->tree, rows_of(*document).node()));
  }
}

TEST(Gff4Rows, AFlatStructIsOneRowUnlessItIsCutShort) {
  const Struct flat = {"flat", {{101, u32(1)}, {102, u32(2)}}};
  Bytes bytes = build({}, {"root", {{100, references({flat, flat})}}});
  const DocumentPtr sound = read_document("a.gff", bytes);
  const Node last = rows_of(*sound).at(1).node();
  EXPECT_EQ(Gff4Rows::of(*sound->tree, last).value().count(), 1U);
  EXPECT_EQ(pointers_of(*sound).survey()->fields, 5U);

  bytes.resize(last.data.offset + 6);
  EXPECT_EQ(read_document("a.gff", bytes)->diagnostics.all().at(0).path, "100/1/102");
}

TEST(Gff4Rows, NumbersThatLieOnEachOtherAreKnownToBeShared) {
  const Struct flat = {"flat", {{101, u32(1)}, {102, u32(2)}}};
  for (const Item& item : {structs({flat, flat}), references({flat, flat})}) {
    Bytes bytes = build({}, {"root", {{100, item}}});
    const DocumentPtr sound = read_document("a.gff", bytes);
    const Node first = rows_of(*sound).at(1)[101].node();
    EXPECT_FALSE(pointers_of(*sound).is_shared(first.data));
    store(bytes, rows_of(*sound).at(1)[102].node().record.offset + 8, uint32_t{0});
    EXPECT_TRUE(pointers_of(*read_document("a.gff", bytes)).is_shared(first.data));
  }
}

TEST(Gff4Rows, ATextThatTwoRowsShareIsKnownToBeShared) {
  const DocumentPtr sound = read_document("a.gff", file_of_rows());
  const Node first = rows_of(*sound).at(0)[102].node();
  EXPECT_FALSE(pointers_of(*sound).is_shared(first.data));
  EXPECT_FALSE(pointers_of(*sound).is_shared(rows_of(*sound).at(0)[101].node().data));
  EXPECT_TRUE(pointers_of(*sound).is_shared(rows_of(*sound).at(0)[101].node().record));

  Bytes bytes = sound->bytes;
  store(bytes, rows_of(*sound).at(2)[102].node().record.offset, load<uint32_t>(bytes, first.record.offset));
  EXPECT_TRUE(pointers_of(*read_document("a.gff", bytes)).is_shared(first.data));
}

TEST(Gff4Rows, ABrokenTextIsStillReportedWithItsRow) {
  const DocumentPtr sound = read_document("a.gff", file_of_rows());
  Bytes bytes = sound->bytes;
  store(bytes, rows_of(*sound).at(2)[102].node().record.offset, uint32_t{0x10'0000});
  const DocumentPtr broken = read_document("a.gff", bytes);
  EXPECT_THAT(messages_of(broken->diagnostics), testing::HasSubstr("past the end"));
  EXPECT_EQ(broken->diagnostics.all().at(0).path, "100/2/102");
}

}  // namespace
}  // namespace erfscope::gff4
