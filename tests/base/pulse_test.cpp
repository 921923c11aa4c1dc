#include "base/pulse.h"

#include "base/byte_source.h"
#include "codec/hashes.h"
#include "game/values.h"
#include "support/support.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

constexpr size_t kPieces = 3;

size_t pulses_during(const std::function<void()>& work) {
  static size_t count = 0;
  count = 0;
  listen_to_pulses([] { ++count; });
  work();
  listen_to_pulses(nullptr);
  return count;
}

std::string repeated_for_pieces(std::string_view part) {
  std::string text;
  while (text.size() <= kPieces * kBytesBetweenPulses) text += part;
  return text;
}

TEST(Pulses, ComeFromPassesOverManyBytesWhoseResultsStayWhole) {
  const std::string text = repeated_for_pieces("abc\n");
  EXPECT_GE(pulses_during([&] { EXPECT_EQ(count_of(text, '\n'), text.size() / 4); }), kPieces);
  const ByteView bytes = as_bytes(text);
  const uint32_t in_two_calls = crc32(bytes.subspan(5), crc32(bytes.first(5)));
  EXPECT_GE(pulses_during([&] { EXPECT_EQ(crc32(bytes), in_two_calls); }), kPieces);
}

TEST(Pulses, ComeFromDecodingWhichCutsNoCharacterAndMarksEachBadOne) {
  // "€", an emoji of two units, and half of one.
  const std::string part("\xAC\x20\x3D\xD8\x00\xDE\x00\xDC", 8);
  for (const size_t size : {6, 8}) {
    const std::string wide = repeated_for_pieces(part.substr(0, size));
    std::string expected;
    for (size_t at = 0; at < wide.size(); at += size) expected += size == 6 ? "€😀" : "€😀\uFFFD";
    EXPECT_GE(pulses_during([&] { EXPECT_TRUE(decode(as_bytes(wide), kUtf16Little) == expected); }), 2U);
  }
}

TEST(Pulses, ComeFromReadingALargeFile) {
  Bytes bytes(33 * kBytesBetweenPulses);
  for (size_t at = 0; at < bytes.size(); at += 4099) bytes[at] = static_cast<uint8_t>(at);
  const SourcePtr source = memory_source(bytes);
  Bytes read;
  EXPECT_GE(pulses_during([&] { read = must(source->read(7, bytes.size() - 7)); }), 2U);
  EXPECT_EQ(crc32(read), crc32(ByteView(bytes).subspan(7)));
}

TEST(Pulses, ComeFromWalkingTheValuesOfALargeFile) {
  std::string xml = "<a>";
  for (size_t count = 0; count < kPieces * kBytesBetweenPulses / kBytesOfAStep; ++count) xml += "<b>1</b>";
  const DocumentPtr document = read_document("a.xml", to_bytes(xml + "</a>"));
  EXPECT_GE(pulses_during([&] { EXPECT_TRUE(for_each_value(*document, [](const HeldValue&) {})); }), kPieces);
}

}  // namespace
}  // namespace erfscope
