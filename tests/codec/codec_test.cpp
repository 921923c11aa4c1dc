#include <random>

#include "builders/archive_builder.h"
#include "codec/blowfish.h"
#include "codec/hashes.h"
#include "codec/inflating_source.h"
#include "support/support.h"

namespace erfscope {
namespace {

using testing::HasSubstr;

Bytes noise(size_t size, uint32_t seed, uint8_t mask = 0xFF) {
  std::mt19937 random(seed);
  Bytes bytes(size);
  for (uint8_t& byte : bytes) byte = static_cast<uint8_t>(random()) & mask;
  return bytes;
}

TEST(Blowfish, PassesItsSelfTest) {
  Bytes block(8);
  Blowfish(Bytes(8)).encrypt(block, block);
  EXPECT_EQ(block, from_hex("4ef997456198dd78"));
}

TEST(Blowfish, AgreesWithOpenSslBlockForBlockAtEveryLength) {
  for (uint32_t blocks = 0; blocks < 70; ++blocks) {
    const Bytes key = noise(4 + (blocks % 53), blocks);
    const Bytes in = noise(blocks * 8, blocks + 100);
    Bytes out(in.size());
    Blowfish(key).encrypt(in, out);
    EXPECT_EQ(out, archive::openssl_blowfish(key, in, true)) << blocks;
    Blowfish(key).decrypt(in, out);
    EXPECT_EQ(out, archive::openssl_blowfish(key, in, false)) << blocks;
  }
}

TEST(Hashes, MatchTheReferenceVectors) {
  EXPECT_EQ(fnv64("a"), 0xAF63BD4C8601B7BE);
  EXPECT_EQ(fnv64("ABI_Base.GDA"), 0xA1EC33F331AD4F4F);
  EXPECT_EQ(fnv64("art\\test\\sword_0.mmh"), 0xADCEDFD366B9813E);
  EXPECT_EQ(fnv32("gda"), 0x258CF505U);
  EXPECT_EQ(hex_bytes(md5(as_bytes("12345678"))), "25D55AD283AA400AF464C76D713C07AD");
}

TEST(Deflate, AcceptsPaddingButOnlyTheDeclaredSize) {
  const Bytes stream = from_hex("4B 4C 4A 4E 84 21 00 00");
  Bytes out(12);
  ASSERT_TRUE(decompress(stream, Framing::kRaw, out));
  EXPECT_EQ(as_text(out), "abcabcabcabc");
  out.resize(11);
  EXPECT_THAT(error_of(decompress(stream, Framing::kRaw, out)), HasSubstr("more than the declared 11 bytes"));
  out.resize(13);
  EXPECT_THAT(error_of(decompress(stream, Framing::kRaw, out)), HasSubstr("less than the declared 13 bytes"));
}

TEST(InflatingSource, SeeksBackwardsAndAcrossItsCheckpoints) {
  const Bytes plain = noise(9U << 20, 1, 3);
  const SourcePtr source =
      inflating_source(memory_source(compress(plain, Framing::kRaw, Effort::kQuick)), Framing::kRaw, plain.size());
  for (const size_t offset :
       {plain.size() - 100, size_t{5}, (size_t{4} << 20) - 50, size_t{8} << 20, size_t{5} << 20}) {
    EXPECT_EQ(must(source->read(offset, 100)), to_bytes(ByteView(plain).subspan(offset, 100))) << offset;
  }
}

TEST(InflatingSource, NoticesAStreamOfAnotherSize) {
  const SourcePtr stream = memory_source(compress(Bytes(1000), Framing::kZlib));
  EXPECT_THAT(error_of(inflating_source(stream, Framing::kZlib, 999)->read_all()), HasSubstr("more than"));
  EXPECT_THAT(error_of(inflating_source(stream, Framing::kZlib, 1001)->read_all()), HasSubstr("less than"));
  EXPECT_THAT(error_of(inflating_source(must(slice_source(stream, 0, 5)), Framing::kZlib, 1000)->read_all()),
              HasSubstr("broken"));
}

}  // namespace
}  // namespace erfscope
