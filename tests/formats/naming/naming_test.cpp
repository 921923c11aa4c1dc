#include "formats/naming/naming.h"

#include "filetypes/file_types.h"
#include "support/support.h"

namespace erfscope {
namespace {

std::string explained(std::string_view name) {
  std::vector<std::string> parts;
  for (const NamePart& part : explain_name(name)) parts.push_back(cat(part.text, "=", part.meaning));
  return join(parts, "; ");
}

TEST(Naming, ExplainsDesignerResources) {
  EXPECT_EQ(explained("cir200cr_bloodmage"), "cir=Circle Tower; 200=area number; cr=creature; bloodmage=name");
  EXPECT_EQ(explained("data/STORE_abc000cr_old_tom.UTM"),
            "store=merchant of; abc=part of the game, or the mod's prefix; 000=not tied to one area; cr=creature; "
            "old_tom=name");
}

TEST(Naming, ExplainsModels) {
  EXPECT_EQ(explained("ef_rob_enca_0.mmh"),
            "ef=for a female elf; rob=model type: robe; enc=subtype; a=variation; 0=highest level of detail");
  EXPECT_EQ(explained("c_deepstkra_3.msh.xml"), "c=creature; deepstkra=model name; 3=lowest level of detail");
  EXPECT_EQ(explained("w_xyz_pnxhrt.mao"), "w=weapon; xyz=model type; pnxhrt=subtype and variation");
}

TEST(Naming, ExplainsTextures) {
  EXPECT_EQ(explained("prp_barrel_0n.dds"), "prp=prop; barrel=model name; 0=highest level of detail; n=normal map");
  EXPECT_EQ(explained("mine_sl2.dds"), "mine=name; s=specular map; l2=medium level of detail");
}

TEST(Naming, KnowsANormalMapByItsEnding) {
  EXPECT_TRUE(is_named_normal_map("prp_barrel_0NL2.dds"));
  EXPECT_FALSE(is_named_normal_map("prp_barrel_0s.dds"));
  EXPECT_FALSE(is_named_normal_map("screen.dds"));
}

TEST(Naming, ExplainsAnimationsVoicesAndVegetation) {
  EXPECT_EQ(explained("mh.wi_sit_lp.ani"),
            "mh=male human skeleton, which all humanoids share; wi=interaction with the world; sit=what it shows; "
            "lp=looping in the pose");
  EXPECT_EQ(explained("fh.po_lean_tw1.ani"),
            "fh=female human skeleton; po=pose or gesture; lean=what it shows; tw1=a twitch during the loop");
  EXPECT_EQ(explained("tre_c_oakfixl.SPT"), "tre=tree; c_oakfixl=kind of plant");
  EXPECT_EQ(explain_name("372044_m.wav").at(0).talk_id, 372044);
}

TEST(Naming, MakesNoGuess) {
  for (const char* name : {"", ".", "_", "_.dds", "readme.txt", "my_sword.uti", "my_sword_0.mmh", "screen.dds",
                           "letter_e.dds", "d.dds", "c_notes.txt", "cir200zz_x.utc", "cir200cr_.utc", "walk_lp.ani",
                           "99999999999_m.wav", "theme_m.wav", "treasure.spt", "w.mmh", "ico_bow4.dds"}) {
    EXPECT_EQ(explained(name), "") << name;
  }
}

TEST(Naming, DescribesExtensions) {
  EXPECT_EQ(file_type_of("a.UTI").title, "Item");
  EXPECT_EQ(file_type_of("a.2da").title, "Table");
  EXPECT_EQ(file_type_of("a.zzz").title, "");
  EXPECT_EQ(file_type_of("a").title, "");
}

}  // namespace
}  // namespace erfscope
