#include "archive/pack.h"
#include "filetypes/file_types.h"
#include "support/packing.h"

namespace erfscope::archive {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::UnorderedElementsAreArray;

Bytes stored_bytes(const Archive& archive, std::string_view name) {
  for (uint32_t entry = 0; entry < archive.size(); ++entry) {
    if (archive.name(entry) == name)
      return must(archive.source()->read(archive.entry(entry).offset, archive.entry(entry).stored_size));
  }
  return {};
}

Files files_to_pack() {
  return {text_file("b.txt", "five!"), text_file("A.uti", ""), {std::string(28, 'n') + ".gda", Bytes(5000, 7)}};
}

Files in_lower_case(Files files) {
  for (auto& file : files) file.name = lower(file.name);
  return files;
}

TEST(ErfWriter, GivesItsInputBackInEveryFormatAndOption) {
  using enum ArchiveFormat;
  const std::vector<PackOptions> all = {
      {kErf20}, {kErf22}, {kErf22, true}, {kErf22, false, "007"}, {kErf22, true, "007"}, {kErf30}, {kErf30, true}};
  for (const PackOptions& options : all) {
    const auto archive = open_archive(written(new_archive(files_to_pack(), options)), "007");
    EXPECT_EQ(archive->catalog().format, options.format);
    EXPECT_EQ(archive->catalog().compression != Compression::kNone, options.compress == true);
    EXPECT_EQ(archive->catalog().encryption != Encryption::kNone, options.password.has_value());
    EXPECT_THAT(files_in(*archive), UnorderedElementsAreArray(in_lower_case(files_to_pack())));
  }
}

TEST(ErfWriter, ReproducesTheReferenceVectors) {
  const auto archive =
      open_archive(written(new_archive({text_file("p", "GFF V4.0PC  G2DA")}, {.password = "12345678"})));
  EXPECT_EQ(archive->catalog().flags, 0x20U);
  EXPECT_EQ(hex_bytes(archive->catalog().digest), "25D55AD283AA400AF464C76D713C07AD");
  EXPECT_EQ(stored_bytes(*archive, "p"), from_hex("28d5d2c6cdde246d678e8c34140db095"));
}

TEST(ErfWriter, EncryptsAnEntryThatTakesSeveralSteps) {
  const Files files = {{"large.dat", Bytes((4U << 20) + 13, 9)}};
  EXPECT_EQ(files_in(*open_archive(written(new_archive(files, {.password = "5"})), "5")), files);
}

TEST(ErfWriter, TheSameInputGivesTheSameBytesInAnyOrder) {
  Files reversed = files_to_pack();
  std::ranges::reverse(reversed);
  const PackOptions options = {.seconds_since_1970 = 1'265'846'400};
  EXPECT_EQ(written(new_archive(files_to_pack(), options)), written(new_archive(reversed, options)));
  EXPECT_EQ(fact_of(open_archive(written(new_archive({}, options)))->catalog().facts, "built"), "2010-02-11");
}

TEST(ErfWriter, AnUnchangedArchiveKeepsEveryByteEvenWhileLocked) {
  for (Bytes bytes : {erf_v20(files_to_pack()), erf_v22(some_files(), {7, 2, "1"}),
                      erf_v30({text_file("#x.gda", "x")}, {1, 3, "word"})}) {
    bytes.insert(bytes.end(), {1, 2, 3});
    EXPECT_EQ(written(copy_of(open_archive(bytes))), bytes);
  }
}

TEST(ErfWriter, ReplacingAnEntryKeepsTheSettingsAndTheOthersStoredBytes) {
  const auto base = open_archive(erf_v22(files_to_pack(), {7, 1, "99"}), "99");
  PackRequest request = copy_of(base);
  request.items[0] = item_of(text_file("", "a good deal longer"));
  request.items[0].original = 0;
  const auto copy = open_archive(written(request), "99");
  EXPECT_EQ(as_text(must(copy->read(0))), "a good deal longer");
  EXPECT_EQ(copy->catalog().flags, base->catalog().flags);
  EXPECT_EQ(copy->catalog().module_id, 123U);
  EXPECT_EQ(stored_bytes(*copy, base->name(2)), stored_bytes(*base, base->name(2)));
}

TEST(ErfWriter, AddsRenamesAndRemovesAndKeepsNamelessEntries) {
  const auto base = open_archive(
      erf_v30({text_file("#abi_base.gda", "hashed"), text_file("old.txt", "kept"), text_file("gone.txt", "secret")}));
  PackRequest request = copy_of(base);
  request.items[1].name = "art\\new.txt";
  request.items[2] = item_of(text_file("added.txt", "fresh"));
  const Bytes bytes = written(request);
  EXPECT_THAT(files_in(*open_archive(bytes)),
              UnorderedElementsAreArray({text_file("A1EC33F331AD4F4F.gda", "hashed"), text_file("art\\new.txt", "kept"),
                                         text_file("added.txt", "fresh")}));
  EXPECT_FALSE(as_text(bytes).contains("secret"));
  EXPECT_FALSE(as_text(bytes).contains("A1EC33"));
}

TEST(ErfWriter, AStoredNameThatLooksLikeAHashStaysAName) {
  PackRequest request = copy_of(open_archive(erf_v30({text_file("0123456789abcdef.txt", "named")})));
  request.items.push_back(item_of(text_file("fedcba9876543210.txt", "extracted")));
  const Bytes bytes = written(request);
  EXPECT_TRUE(as_text(bytes).contains("0123456789abcdef.txt"));
  EXPECT_FALSE(as_text(bytes).contains("fedcba9876543210"));
}

TEST(ErfWriter, RefusesWithTheNamesAtFault) {
  const std::string too_long = std::string(29, 'n') + ".gda";
  const Files files = {text_file(too_long, ""), text_file("Sword.uti", ""), text_file("sword.UTI", "")};
  EXPECT_THAT(error_of(pack_output(new_archive(files, {}))),
              AllOf(HasSubstr("at most 32 characters: " + too_long), HasSubstr("Sword.uti and sword.UTI")));
  EXPECT_TRUE(pack_output(new_archive({files[0]}, {ArchiveFormat::kErf30})));
  EXPECT_THAT(error_of(pack_output(new_archive({}, {.password = "secret"}))), HasSubstr("decimal number"));
}

TEST(ErfWriter, RefusesAnArchivePastFourGigabytesBeforeReadingAnything) {
  PackRequest request = new_archive({text_file("film.bik", ""), text_file("small.txt", "")}, {});
  request.items[0].size = UINT32_MAX - 179;
  EXPECT_TRUE(pack_output(request));
  request.items[0].size += 4;
  EXPECT_THAT(error_of(pack_output(request)), AllOf(HasSubstr("ends at 4 GB"), HasSubstr("film.bik")));
}

TEST(ErfWriter, EveryRealArchiveIsSavedUnchangedAndPacksBackIntoEveryFormat) {
  SKIP_WITHOUT_SAMPLES();
  int archives = 0;
  for (const std::string& path : samples_in(".")) {
    if (!file_type_of(path).is_archive()) continue;
    const Bytes bytes = read_sample(path);
    const auto base = open_archive(bytes, "23425");
    const ArchiveFormat format = base->catalog().format;
    if (format != ArchiveFormat::kErf20 && format != ArchiveFormat::kErf22 && format != ArchiveFormat::kErf30) continue;
    ++archives;
    EXPECT_TRUE(written(copy_of(base)) == bytes) << path;
    const Files files = files_in(*base);
    for (const PackOptions& options :
         {PackOptions{}, PackOptions{{}, true, "1"}, PackOptions{ArchiveFormat::kErf30, true}}) {
      EXPECT_THAT(in_lower_case(files_in(*open_archive(written(new_archive(files, options)), "1"))),
                  UnorderedElementsAreArray(in_lower_case(files)))
          << path;
    }
  }
  EXPECT_EQ(archives, 11);
}

}  // namespace
}  // namespace erfscope::archive
