#include "archive/bulk_reader.h"
#include "base/writer.h"
#include "support/archives.h"

namespace erfscope::archive {
namespace {

using testing::HasSubstr;

Files some_files() {
  return {text_file("sword.uti", "an item of 19 bytes"),
          text_file("empty.txt", ""),
          {"sixteen_letters_.txt", Bytes(3000, 'x')}};
}

void expect_reads(const Bytes& bytes, std::string_view format, std::string_view password = "") {
  const auto archive = open_archive(bytes, password);
  EXPECT_EQ(name_of(archive->catalog().format), format);
  EXPECT_EQ(files_in(*archive), some_files());
  BulkReader bulk;
  const std::vector<uint32_t> order = {0, 1, 2};
  for (const uint32_t entry : order) {
    EXPECT_EQ(to_bytes(must(bulk.read(*archive, std::span(order).subspan(entry)))), some_files()[entry].bytes);
  }
  EXPECT_EQ(as_text(must(must(archive->stream(0))->read(3, 7))), "item of");
}

TEST(Archive, ReadsTheOlderGamesFormats) {
  for (const char* tag : {"ERF V1.0", "MOD V1.0", "HAK V1.0", "SAV V1.0", "    V1.0"})
    expect_reads(erf_v1(tag, some_files()), "ERF V1.0");
  expect_reads(erf_v1("ERF V1.1", some_files()), "ERF V1.1");
  expect_reads(rim(some_files()), "RIM V1.0");
  EXPECT_EQ(open_archive(rim({text_file("odd.xyz", "")}))->name(0), "odd.60000");
}

TEST(Archive, ReadsV20AndV21) {
  expect_reads(erf_v20(some_files()), "ERF V2.0");
  expect_reads(erf_v21(some_files()), "ERF V2.1");
  EXPECT_EQ(fact_of(open_archive(erf_v20({}))->catalog().facts, "built"), "2010-02-11");
}

TEST(Archive, ReadsEveryCompressionUnderEveryEncryption) {
  for (const uint32_t compression : {0U, 1U, 7U}) {
    for (const uint32_t encryption : {0U, 1U, 2U, 3U}) {
      const Protection protection = {compression, encryption, "1234567890"};
      expect_reads(erf_v22(some_files(), protection), "ERF V2.2", "1234567890");
      expect_reads(erf_v30(some_files(), protection), "ERF V3.0", "1234567890");
    }
  }
}

TEST(Archive, ReadsZipStoredDeflatedAndZip64) {
  for (const Zip kind : {Zip::kStored, Zip::kDeflated, Zip::kZip64}) expect_reads(zip(some_files(), kind), "ZIP");
}

TEST(Archive, LeavesAZipsFoldersOutAndReadsDosNames) {
  const auto archive = open_archive(zip({text_file("folder/", ""), text_file("folder/\x82p\x82"
                                                                             "e.txt",
                                                                             "x")}));
  EXPECT_EQ(files_in(*archive), Files{text_file("folder/épée.txt", "x")});
}

TEST(Archive, NoticesADamagedZipEntry) {
  Bytes bytes = zip(some_files(), Zip::kStored);
  bytes[45] ^= 1;
  EXPECT_THAT(error_of(open_archive(bytes)->read(0)), HasSubstr("checksum is wrong"));
}

TEST(Archive, ListsNamesWithoutThePassword) {
  const auto archive = open_archive(erf_v22(some_files(), {0, 2, "42"}));
  EXPECT_EQ(archive->name(0), "sword.uti");
  EXPECT_EQ(archive->read(0).error().kind(), ErrorKind::kNeedsPassword);
  EXPECT_EQ(error_of(archive->unlock("43")), "wrong password");
  EXPECT_TRUE(archive->is_locked());
}

TEST(Archive, TakesAPasswordAsItIsPasted) {
  const auto accepts = [](const std::string& real, std::string_view typed, uint32_t scheme = 2) {
    return open_archive(erf_v22(some_files(), {0, scheme, real}))->unlock(typed).has_value();
  };
  EXPECT_TRUE(accepts("007", " \t007\u00A0\r\n"));
  EXPECT_FALSE(accepts("007", "7"));
  EXPECT_TRUE(accepts("18446744073709551615", "18446744073709551615"));
  EXPECT_FALSE(accepts("0", "18446744073709551616"));
  EXPECT_TRUE(accepts("\x01\xAB\x03\x04", "01aB0304", 3));
  EXPECT_TRUE(accepts("01ab0304", "01ab0304", 3));
  EXPECT_FALSE(accepts("01ab0304", "abc", 3));
}

TEST(Cipher, ReproducesTheReferenceVectors) {
  const auto encrypted = [](Encryption scheme, std::string_view password, std::string_view digest) {
    Md5 expected{};
    std::ranges::copy(from_hex(digest), expected.begin());
    Bytes bytes = to_bytes("GFF V4.0PC  G2DA");
    must(Cipher::unlock(scheme, password, expected)).encrypt(bytes, bytes);
    return bytes;
  };
  EXPECT_EQ(encrypted(Encryption::kXor, "12345678", "25d55ad283aa400af464c76d713c07ad"),
            from_hex("0927fa2056342e30500d419c47324441"));
  EXPECT_EQ(encrypted(Encryption::kBlowfish, "12345678", "25d55ad283aa400af464c76d713c07ad"),
            from_hex("28d5d2c6cdde246d678e8c34140db095"));
  EXPECT_EQ(encrypted(Encryption::kBlowfishDa2, "000102030405060708090a0b0c0d0e0f", "1a5804af8afe4a0d04208c47e2afeaa5"),
            from_hex("e1f9c5907087cb6ab08ae519f054dc95"));
}

TEST(Archive, ListsTheConsoleSchemesAndNamesThemAsUnsupported) {
  EXPECT_THAT(error_of(open_archive(erf_v22(some_files(), {2}))->read(0)),
              HasSubstr("LZMA (PlayStation 3), which is unsupported"));
  EXPECT_THAT(error_of(open_archive(erf_v30(some_files(), {3}))->check(0)), HasSubstr("LZX"));
}

TEST(Archive, ANamelessEntryShowsItsHashWithAnExtension) {
  const auto archive = open_archive(
      erf_v30({text_file("#abi_base.gda", ""), text_file("#a.qqq", {"DDS |\0\0\0\7", 9}), text_file("named.txt", "")}));
  EXPECT_EQ(archive->name(0), "A1EC33F331AD4F4F.gda");
  EXPECT_THAT(std::string(archive->name(1)), testing::EndsWith(".dds"));
  EXPECT_EQ(archive->name(2), "named.txt");
}

TEST(Archive, OneBadEntryLeavesTheOthersReadable) {
  Bytes bytes = erf_v22(
      {text_file("", "nameless"), text_file("far.txt", "a"), text_file("broken.txt", "b"), text_file("good.txt", "c")},
      {7});
  store<uint32_t>(bytes, 56 + 76 + 64, 0x9F00);
  bytes[load<uint32_t>(bytes, 56 + (2 * 76) + 64)] = 0xFF;
  const auto archive = open_archive(bytes);
  EXPECT_EQ(error_of(archive->check(0)), "its name is empty");
  EXPECT_EQ(as_text(must(archive->read(0))), "nameless");
  EXPECT_THAT(error_of(archive->check(1)), HasSubstr("at 0x9F00 run past the end of the file"));
  EXPECT_EQ(error_of(archive->read(2)), "its deflate stream is broken");
  EXPECT_EQ(as_text(must(archive->read(3))), "c");
}

TEST(Archive, SaysWhatAFileIsWhenItIsNoArchive) {
  const auto refusal = [](ByteView bytes) { return error_of(Archive::open(memory_source(to_bytes(bytes)))); };
  const Bytes whole = erf_v20(some_files());
  EXPECT_THAT(refusal({}), HasSubstr("it is empty"));
  EXPECT_THAT(refusal(as_bytes("Rar!\x1A\x07")), HasSubstr("RAR: it is damaged or cut short"));
  EXPECT_THAT(refusal(as_bytes("Words of a text, and no archive")), HasSubstr("it is text"));
  EXPECT_THAT(refusal(ByteView(whole).first(10)), HasSubstr("cut short inside its header"));
  EXPECT_EQ(refusal(ByteView(whole).first(100)),
            "ERF V2.0: table of 3 entries: 216 bytes at 0x20 run past the end of the file (100 bytes)");
  EXPECT_THAT(refusal(ByteView(zip(some_files())).first(60)), HasSubstr("probably cut short"));
}

}  // namespace
}  // namespace erfscope::archive
