#include "text/fixed_text.h"

#include "support/support.h"

namespace erfscope {
namespace {

// What follows the NUL is not zero, as in files of tools that reuse a buffer.
std::string read_back(const std::string& text) {
  Bytes field = encode_utf16(text + '\0');
  field.resize(kFixedUtf16Bytes, 0xCD);
  std::string out = "before:";
  append_fixed_utf16(ByteView(field).first<kFixedUtf16Bytes>(), out);
  return out;
}

TEST(FixedText, AWideNameOfAnyLengthIsReadWithAnyLetterAtItsEnd) {
  EXPECT_EQ(read_back(""), "before:");
  // The last has a low byte of zero.
  for (const char* letter : {"z", "é", "ж", "Ā"}) {
    for (size_t lead = 0; lead < 32; ++lead) {
      const std::string name = std::string(lead, 'a') + letter;
      EXPECT_EQ(read_back(name), "before:" + name);
    }
  }
}

}  // namespace
}  // namespace erfscope
