#include "formats/addin/addin.h"

#include "builders/story_builder.h"
#include "support/support.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

using story::add_in_item;
using testing::HasSubstr;

TEST(AddIns, AreListedInTheOrderOfTheFileWhateverItsCaseAndEncoding) {
  const std::string list = cat("\uFEFF<addinslist>", add_in_item("zeta", "Zéta", ""),
                               "<addinitem uid='alpha' name='Alpha' enabled='0'><PrereqList><Prereq "
                               "UID='zeta'/></PrereqList></addinitem></addinslist>");
  const std::vector<AddIn> add_ins = add_ins_of(*read_document("AddIns.xml", encode_utf16(list)));
  ASSERT_EQ(add_ins.size(), 2);
  EXPECT_EQ(cat(add_ins[0].uid, " ", add_ins[0].title, " ", add_ins[0].version, " ", add_ins[0].files.at(0).source),
            "zeta Zéta 1.2 addins/");
  EXPECT_EQ(add_ins[0].priority, 100);
  EXPECT_TRUE(add_ins[0].is_enabled);
  EXPECT_EQ(add_ins[1].title, "Alpha");
  EXPECT_EQ(add_ins[1].priority, std::nullopt);
  EXPECT_FALSE(add_ins[1].is_enabled);
  EXPECT_THAT(add_ins[1].prerequisites, testing::ElementsAre(testing::Field(&AddIn::Prerequisite::uid, "zeta")));
}

TEST(AddIns, APackageSaysWhatItInstallsWhere) {
  const DocumentPtr manifest = read_document("Manifest.xml", story::manifest(add_in_item("mod", "My mod")));
  const Summary summary = summarise_package(
      *manifest, {"Manifest.xml", "readme.txt", "Contents/", "Contents/addins/mod/core/data/a.erf",
                  "contents\\AddIns\\MOD\\core\\data\\b.erf", "Contents/addins/mod/module/override/deep/c.ncs",
                  "Contents/packages/core/override/d.gda", "Contents/addins/typo/core/e.gda"});
  EXPECT_EQ(to_text(summary), R"(My mod

  UID: mod
  Version: 1.2
  Extends: Dragon Age: Origins (Single Player)
  Priority: 100
  Enabled: Yes

Installs into Documents\BioWare\Dragon Age
  addins\mod\core\data\: a.erf, b.erf (active in every campaign)
  addins\mod\module\override\: c.ncs (active only in the add-in's campaign)
  packages\core\override\: d.gda (active in every campaign, even with the add-in turned off)
  addins\typo\core\: e.gda (no add-in of this manifest has that UID)

Not installed
  Outside Contents: readme.txt
)");
  EXPECT_EQ(text_at(*manifest, summary.cards[0].sections[0].items[3].path), "100");
}

TEST(AddIns, AnotherProgramsManifestIsJustXml) {
  const DocumentPtr file = read_document("Manifest.xml", to_bytes("<manifest><item/></manifest>"));
  EXPECT_EQ(file->summary, nullptr);
  EXPECT_EQ(messages_of(file->diagnostics), "");
}

TEST(AddIns, ReadsTheRealFiles) {
  SKIP_WITHOUT_SAMPLES();
  const DocumentPtr list = read_document("AddIns.xml", read_sample("dragon-age/xml/AddIns.xml"));
  ASSERT_EQ(list->summary->cards.size(), 4);
  EXPECT_EQ(list->summary->cards[0].title, "Blood Dragon Armor");
  const DocumentPtr manifest =
      read_document("Manifest.xml", read_sample("dragon-age/mod/module/override/toolsetexport/Manifest.xml"));
  EXPECT_THAT(to_text(*manifest->summary), HasSubstr("packages/: Files for the whole game"));
}

}  // namespace
}  // namespace erfscope
