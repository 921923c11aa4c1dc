#include "jobs/byte_filter.h"

#include "base/writer.h"
#include "support/support.h"

namespace erfscope {
namespace {

TEST(ByteFilter, FindsATalkIdAtAnyPlaceInEitherByteOrder) {
  constexpr uint32_t kId = 0x1234'5678;
  ByteFilter filter;
  filter.add_talk_ids({7, kId});
  for (const Endian endian : {Endian::kLittle, Endian::kBig}) {
    for (size_t place = 0; place + 4 <= 70; ++place) {
      Bytes bytes(70, 0xEE);
      store(bytes, place, kId, endian);
      EXPECT_TRUE(filter.passes(bytes)) << place;
      store(bytes, place, kId + 0x1'0000, endian);
      EXPECT_FALSE(filter.passes(bytes)) << place;
    }
  }
}

}  // namespace
}  // namespace erfscope
