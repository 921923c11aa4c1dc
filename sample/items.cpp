#include "builders/gff3_builder.h"
#include "sample.h"
#include "shapes/value.h"

namespace erfscope::sample {
namespace {

using namespace gff3;

struct Described {
  std::string name;
  uint32_t base_item = 0;
  int32_t cost = 0;
  Item title;
  Item description;
  std::string icon;
  uint8_t variation = 0;
  std::string script;
  std::vector<Fields> properties;
};

NamedFile item(const Described& one) {
  return {
      one.name + ".uti",
      build("UTI", {{"TemplateResRef", resource(one.name)},
                    {"Tag", text(one.name)},
                    {"LocalizedName", one.title},
                    {"Description", one.description},
                    {"BaseItem", u32(one.base_item)},
                    {"Cost", i32(one.cost)},
                    {"Icon", resource(one.icon)},
                    {"ModelVariation", u8(one.variation)},
                    {"Script", resource(one.script)},
                    {"Plot", u8(0)},
                    {"Unique", u8(1)},
                    {"PropertiesList", list(one.properties)},
                    {"VarTable", list({{{"Name", text("ITEM_RUNE_ENABLED")}, {"Type", u8(1)}, {"Value", i32(1)}}})}})};
}

Fields property(int32_t id, int32_t power) { return {{"PropertyID", i32(id)}, {"PropertyPower", i32(power)}}; }

Described sword() {
  return {"lnt_sword",
          2,
          80,
          localized(kSwordNameId),
          localized(kSwordDescriptionId),
          "ico_lnt_sword",
          kSwordVariation,
          "",
          {property(1000, 2), property(4001, 3)}};
}

}  // namespace

Files item_files() {
  return {item(sword()), item({"lnt_lantern", 109, 250, localized(kLanternNameId), localized(kLanternDescriptionId),
                               "ico_lnt_lantern", 0, "lnt_lantern"})};
}

Files override_files() {
  Described stronger = sword();
  stronger.cost = 1200;
  stronger.properties.insert(stronger.properties.begin() + 1, property(3010, 5));
  return {item(stronger)};
}

Files bonus_files() {
  const std::string_view readme = "You have unlocked the bonus archive.\r\nIts password never left this tab.\r\n";
  return {item({"lnt_ring",
                39,
                500,
                localized(kNoTalkId, {{0, "Ring of the Marsh"}, {8, "Ring des Moores"}}),
                localized(kNoTalkId, {{0, "It is always a little damp."}}),
                "ico_lnt_lantern",
                0,
                "",
                {property(1004, 1)}}),
          {"readme.txt", to_bytes(readme)}};
}

}  // namespace erfscope::sample
