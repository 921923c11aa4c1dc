// The queries that only the page asks.
#include "api/boundary.h"
#include "archive/catalog_codec.h"
#include "builders/gff3_builder.h"
#include "builders/texture_builder.h"
#include "support/archive_kinds.h"
#include "workspace/listing.h"

namespace erfscope {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class PageQueries : public testing::Test {
 protected:
  void add(std::string path, Bytes bytes, ByteView index = {}) {
    const auto id = static_cast<uint32_t>(session.workspace.next_file_id());
    session.workspace.add_file(id, std::move(path), memory_source(std::move(bytes)), Treatment::kByContent, index);
    session.workspace.index_files();
  }
  std::string ask(std::string_view query, std::string_view argument) { return api::ask(session, query, argument).json; }

  Session session;
};

TEST_F(PageQueries, ALoadStatusKeepsTheConditionsThatItsHeadlineDoesNotSay) {
  add("Game/packages/core/data/x.nss", to_bytes("core"));
  add("Mod/fomod/ModuleConfig.xml", to_bytes("<config/>"));
  add("Mod/red/x.nss", to_bytes("red"));
  EXPECT_THAT(ask("which", R"({"name": "x.nss"})"),
              HasSubstr("if it is chosen in the installer: once it is put in override: "));
  EXPECT_THAT(ask("loadStatus", R"({"address": "2"})"),
              AllOf(HasSubstr(R"("reason":"if it is chosen in the installer: )"), Not(HasSubstr("once it is put"))));
}

TEST_F(PageQueries, AnIndexStandsInForTheTableOfEveryKindOfArchive) {
  for (const ArchiveKind& kind : archive_kinds()) {
    const Bytes file = kind.build({{"a.txt", to_bytes("first")}, {"b.txt", to_bytes("second")}});
    const Bytes index = encode_catalog(must(Archive::open(memory_source(file)))->catalog());
    // Without its tag, the file can be opened only by its index.
    Bytes untagged = file;
    if (!has_magic(file, "PK")) untagged[1] ^= 1;
    const std::shared_ptr<Archive> archive =
        Archive::with_catalog(memory_source(untagged), must(decode_catalog(index)));
    ASSERT_TRUE(archive->unlock(kKindPassword));
    EXPECT_EQ(cat(archive->name(1), "=", as_text(must(archive->read(1)))), "b.txt=second");
  }
}

TEST_F(PageQueries, AnIndexKeepsEveryNumberOfEveryEntry) {
  Catalog catalog;
  for (uint32_t bits = 0; bits < 640; ++bits) {
    const uint64_t number = UINT64_MAX >> (bits % 64);
    catalog.add({.offset = number,
                 .stored_size = number / 3,
                 .size = bits,
                 .name_hash = ~number,
                 .check = static_cast<uint32_t>(number),
                 .compression = Compression::kZipEncrypted},
                bits % 3 == 0 ? "" : cat(bits, ".erf"));
  }
  catalog.set_name(catalog.entries[5], "later.gda");
  const Catalog again = must(decode_catalog(encode_catalog(catalog)));
  EXPECT_TRUE(again.entries == catalog.entries);
  EXPECT_EQ(again.name(again.entries[5]), "later.gda");
}

TEST_F(PageQueries, ADamagedIndexIsPassedOver) {
  const Bytes file = archive::erf_v20({{"true.txt", {}}});
  Bytes index = encode_catalog(must(Archive::open(memory_source(archive::erf_v20({{"indexed.txt", {}}}))))->catalog());
  add("a.erf", file, index);
  index[index.size() / 2] ^= 1;
  add("b.erf", file, index);
  EXPECT_EQ(session.workspace.name(must(session.workspace.resolve("0/0"))), "indexed.txt");
  EXPECT_EQ(session.workspace.name(must(session.workspace.resolve("1/0"))), "true.txt");
}

TEST_F(PageQueries, ALinkTellsNamesakesApartByTheFewestFolders) {
  for (const char* path :
       {"Ann/Saves/Slot_1/screen.dds", "Bo/Saves/Slot_1/screen.dds", "Bo/Saves/Slot_2/screen.dds", "screen (1).dds"})
    add(path, {});
  EXPECT_EQ(ask("linkFolder", R"({"address": "1"})"), R"({"value":"Bo/Saves/Slot_1"})");
  EXPECT_EQ(ask("linkFolder", R"({"address": "2"})"), R"({"value":"Slot_2"})");
  EXPECT_THAT(
      ask("linkCandidates", R"({"name": "SCREEN.dds", "folder": "slot_1"})"),
      AllOf(HasSubstr("Ann/"), HasSubstr("Bo/Saves/Slot_1"), Not(HasSubstr("Slot_2")), HasSubstr("screen (1).dds")));
}

TEST_F(PageQueries, AReportOfAFaultHoldsNoNameAndNoContent) {
  add("Secretfolder/secretmod.erf",
      archive::erf_v20({{"secretfile.xml", to_bytes("<secrettag a='secret'>\n</other>")},
                        {"secret.uti", to_bytes("\xAB\xCD\xEF\x01\x02 secret words here")},
                        {"secret.2da", to_bytes("2DA V2.0\n\n hidden\n0 secret secret secret")},
                        {"secret.secretype", {}}}));
  for (const char* address : {"0", "0/0", "0/1", "0/2", "0/3"}) {
    const std::string report = lower(ask("faultReport", cat(R"({"address": ")", address, "\"}")));
    EXPECT_THAT(report, AllOf(HasSubstr("erf v2.0"), Not(HasSubstr("secret")), Not(HasSubstr("hidden")),
                              Not(HasSubstr("ab cd"))));
  }
  EXPECT_THAT(ask("faultReport", R"({"address": "0/0"})"),
              AllOf(HasSubstr("a .xml file, 31 bytes"), HasSubstr("at line 2")));
}

TEST_F(PageQueries, ANameIsHeldAgainstTheArchivesOwnFormat) {
  const Files files = {{"a.uti", {}}, {"b.uti", {}}};
  add("new.erf", archive::erf_v20(files));
  add("old.erf", archive::erf_v1("ERF V1.0", files));
  const auto check = [&](std::string_view address, std::string_view name) {
    return ask("checkEntryName", cat(R"({"address": ")", address, R"(", "text": ")", name, "\"}"));
  };
  EXPECT_THAT(check("0/0", std::string(29, 'x') + ".uti"), HasSubstr("at most 32 characters"));
  EXPECT_THAT(check("0/0", "B.UTI"), HasSubstr("has an entry b.uti already"));
  EXPECT_THAT(check("0/0", "folder/c.uti"), HasSubstr("no folders"));
  EXPECT_THAT(check("0/0", ""), HasSubstr("needs a name"));
  EXPECT_THAT(check("1/0", "a_name_of_twenty_bytes.uti"), HasSubstr("1 to 16"));
  EXPECT_EQ(check("0/0", "a_name_of_twenty_bytes.uti"), R"({"value":null})");
}

TEST_F(PageQueries, AnyFieldCanBeTheRootAndItsItemsHaveTitles) {
  const auto named = [](const std::string& tag) {
    return gff3::Fields{{"Count", gff3::i32(1)}, {"Label", gff3::text(tag)}};
  };
  add("a.utc", gff3::build("UTC", {{"Level", gff3::i32(3)},
                                   {"ItemList", gff3::list({named("sword"), named("shield")})},
                                   {"Last", gff3::i32(1)}}));
  EXPECT_THAT(ask("treeRows", R"({"address": "0", "root": "ItemList", "start": 0, "count": 9})"),
              AllOf(HasSubstr(R"("first":2,"count":2)"), HasSubstr(R"("title":"shield")"), Not(HasSubstr("Last"))));
}

TEST_F(PageQueries, PngAndJpegArePicturesAndOtherFilesSayWhatTheySeemToBe) {
  add("shot.png", encode_png({2, 1, {1, 2, 3, 4, 5, 6, 7, 8}}));
  add("shot.jpeg", texture::grey_jpeg());
  add("music.dat", to_bytes(std::string("FSB4") + std::string(40, '\1')));
  const auto pixels = [&](std::string_view address) {
    return must(must(session.documents.open(must(session.workspace.resolve(address))))->image->decode(0, 0)).rgba;
  };
  EXPECT_EQ(pixels("0"), (Bytes{1, 2, 3, 4, 5, 6, 7, 8}));
  EXPECT_EQ(pixels("1"), (Bytes{128, 128, 128, 255}));
  EXPECT_THAT(ask("describe", R"({"address": "2"})"),
              HasSubstr(R"("byContent":"FMOD sound bank","opener":"vgmstream")"));
}

TEST(NameFilter, WantsEveryWordAndOneOfTheGlobs) {
  const NameFilter filter("*.mmh *.MTX oth");
  EXPECT_TRUE(filter.matches("oth999d.mtx") && filter.matches("oth999d.mmh"));
  EXPECT_FALSE(filter.matches("lak100d.mmh") || filter.matches("oth999d.msh"));
}

}  // namespace
}  // namespace erfscope
