#include "jobs/reference_jobs.h"
#include "support/open_files.h"

namespace erfscope {
namespace {

using namespace tables;
using testing::ElementsAre;
using testing::HasSubstr;

class References : public WorkspaceTest {
 protected:
  std::vector<std::string> from(std::string_view address) { return run(references_job(game, {at(address)})); }
  std::vector<std::string> to(std::string_view name) { return run(referrers_job(game, name)); }

  std::string add_bow(int32_t base_item = 19) {
    const auto variation = [](const char* type) {
      return gda({{"ID", kInt}, {"Label"}, {"ModeType"}, {"ModeSubType"}, {"ModelVariation"}},
                 {{"50", "Ash", type, "ash", "a"}});
    };
    add("shortbow_variation_x.gda", variation("sbw"));
    add("dagger_variation_x.gda", variation("dgr"));
    add("w_sbw_asha_0.mmh", {});
    return add("bow.uti", item({{"BaseItem", gff3::i32(base_item)}, {"ModelVariation", gff3::u8(50)}}));
  }
};

TEST_F(References, AnItemLeadsToItsIconScriptAndStrings) {
  add("ico.dds", {});
  add("on_hit.ncs", {});
  add("x_en-us.tlk", listed_talk({{77, "Ash Bow"}}));
  const std::string bow = add("bow.uti", item({{"TemplateResRef", gff3::resource("bow")},
                                               {"Icon", gff3::text("ICO.dds")},
                                               {"Script", gff3::resource("on_hit")},
                                               {"Name", gff3::localized(77)},
                                               {"EndScript", gff3::resource("gone")}}));
  EXPECT_THAT(from(bow),
              ElementsAre("reference bow.uti: Icon: ICO.dds (Icon)", "reference bow.uti: Script: on_hit.ncs (Script)",
                          "reference bow.uti: Name/id: 77: string “Ash Bow”",
                          "missing bow.uti: EndScript: gone.ncs (EndScript)"));
  for (const char* name : {"ico.DDS", "on_hit", "on_hit.nss", "x_en-us.tlk", "gone.ncs"})
    EXPECT_THAT(to(name), ElementsAre(HasSubstr("referrer bow.uti"))) << name;
}

TEST_F(References, TheBuiltInLabelOfABaseItemSettlesItsVariationTable) {
  EXPECT_THAT(from(add_bow()), ElementsAre(HasSubstr("reference bow.uti: ModelVariation: shortbow_variation_x.gda"),
                                           HasSubstr("reference bow.uti: ModelVariation: w_sbw_asha_0.mmh")));
}

TEST_F(References, ForAnUnknownBaseItemEachVariationRowIsACandidate) {
  EXPECT_THAT(from(add_bow(9000)),
              ElementsAre(HasSubstr("candidate bow.uti: ModelVariation: dagger_variation_x.gda (variation 50"),
                          HasSubstr("*_dgr_asha_0.mmh"), HasSubstr("shortbow_variation_x.gda"),
                          HasSubstr("candidate bow.uti: ModelVariation: w_sbw_asha_0.mmh")));
  EXPECT_THAT(to("w_sbw_asha_0.mmh"), ElementsAre(HasSubstr("candidate-referrer bow.uti"),
                                                  HasSubstr("referrer shortbow_variation_x.gda: row 50")));
}

TEST_F(References, TheBaseItemsRowSettlesTheVariationTable) {
  const std::string bow = add_bow();
  add("bitm_base.gda", gda({{"ID", kInt}, {"Variation_Worksheet"}}, {{"19", "Shortbow_Variation"}}));
  EXPECT_THAT(from(bow), ElementsAre(HasSubstr("reference bow.uti: ModelVariation: shortbow_variation_x.gda"),
                                     HasSubstr("reference bow.uti: ModelVariation: w_sbw_asha_0.mmh")));
}

TEST_F(References, TableRowsLeadToModelsAndScripts) {
  add("c_wolf_0.mmh", {});
  add("plc_chest_0.mmh", {});
  add("arrive.ncs", {});
  const auto table = [&](const char* name, const char* column, const char* value) {
    return add(name, gda({{"ID", kInt}, {column}}, {{"9", value}}));
  };
  EXPECT_THAT(from(table("apr_base_x.gda", "ModelName", "c_wolf")),
              ElementsAre("reference apr_base_x.gda: row 9, ModelName: c_wolf_0.mmh (ModelName)"));
  EXPECT_THAT(from(table("placeable_types_x.gda", "ModelName", "plc_chest_0")),
              ElementsAre(HasSubstr("reference placeable_types_x.gda")));
  EXPECT_THAT(from(table("prcscr_x.gda", "Script", "arrive")),
              ElementsAre("reference prcscr_x.gda: row 9, Script: arrive.ncs (Script)"));
  EXPECT_THAT(to("c_wolf_0.mmh"), ElementsAre(HasSubstr("apr_base_x.gda")));
}

}  // namespace
}  // namespace erfscope
