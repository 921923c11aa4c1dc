#include <regex>

#include "builders/script_builder.h"
#include "builders/story_builder.h"
#include "formats/script/compiled_script.h"
#include "jobs/comparison.h"
#include "jobs/reference_jobs.h"
#include "jobs/search.h"
#include "support/open_files.h"
#include "support/script_machines.h"

namespace erfscope {
namespace {

using script::Function;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view kSampleScripts = "dragon-age/mod/module/override/toolsetexport/";
constexpr const char* kCallMain = "1E00 00000008 2000";
constexpr const char* kRoll = "0403 00000004 0500 0019 01";  // Random(4)

void expect_same_calls(const script::Program& program, uint32_t seeds, const std::string& source) {
  for (uint32_t seed = 0; seed < seeds; ++seed)
    ASSERT_EQ(script::run_tree(program, seed), script::run_instructions(program.code, program.engine, seed)) << source;
}

// After its first line and the empty one.
std::string decompiled(const std::vector<std::string>& pieces) {
  const DocumentPtr file = read_document("a.ncs", story::compiled_script(pieces));
  const std::string source = script::print_source(must(file->script->program()), nullptr).text.content;
  return source.substr(source.find("\n\n") + 2);
}

TEST(Decompiler, RandomScriptsAreStructuredAndMakeTheSameCalls) {
  std::string all;
  size_t calls = 0;
  for (uint32_t seed = 0; seed < 250; ++seed) {
    const DocumentPtr file = read_document("a.ncs", story::random_script(seed, seed % 4));
    const script::Program& program = *file->script->program();
    const std::string& source = file->script->source()->text.content;
    for (const Function& function : program.functions)
      ASSERT_EQ(function.form, Function::Form::kStructured) << seed << source;
    ASSERT_NO_FATAL_FAILURE(expect_same_calls(program, 3, source)) << seed;
    calls += script::run_tree(program, 0).size();
    all += source;
  }
  EXPECT_GT(calls, 5000U);
  for (const char* part : {"else if (", " while (", "for (", "continue;", "break;", "switch (", "default:", " && ",
                           " || ", " ? ", "vector v", "struct s1", "int[] v", ".m2", "return sub"})
    EXPECT_THAT(all.contains(part), true) << part;
}

TEST(Decompiler, BracketsStandOnlyWhereTheyAreNeeded) {
  const std::string one = "0403 00000001";
  EXPECT_EQ(decompiled({kCallMain, "0203", kRoll, one, "1420", one, one, "1520 1620", one, one,
                        "1620 1420 0101 FFFFFFF8 0004 1B00 FFFFFFFC 1B00 FFFFFFFC 2000"}),
            "void main()\n{\n    int v0 = (Random(4) + 1) * (1 - 1) + 1 * 1;\n}\n");
}

TEST(Decompiler, AShortCutOrAChoiceNeedsNoTemporary) {
  const std::string print = "0403 00000000 0403 00000001 0500 0000 02 2000";
  EXPECT_THAT(decompiled({kCallMain, kRoll, "0301 FFFFFFFC 0004 1F00 00000013", kRoll, "0620 1F00 00000017", print}),
              HasSubstr("{\n    if (Random(4) && Random(4))\n"));
  EXPECT_THAT(
      decompiled({kCallMain, kRoll, "1F00 00000012 0403 00000001 1D00 0000000C 0403 00000002 1F00 00000017", print}),
      HasSubstr("{\n    if (Random(4) ? 1 : 2)\n"));
}

TEST(Decompiler, AValueThatIsNamedLateKeepsItsOwnInstructions) {
  // Random(4) stays on the stack, and the next call reads it as its second operand.
  const DocumentPtr file =
      read_document("a.ncs", story::compiled_script({kCallMain, kRoll, "0403 00000001 0301 FFFFFFF8 0004 0500 0000 02",
                                                     "1B00 FFFFFFFC 2000"}));
  const std::vector<uint32_t>& lines = file->script->source()->line_of_step;
  EXPECT_EQ(lines.at(2), lines.at(3));
  EXPECT_EQ(lines.at(4), lines.at(3) + 1);
  EXPECT_EQ(lines.at(6), lines.at(4));
}

TEST(Decompiler, AConditionalReturnsItsValue) {
  EXPECT_EQ(decompiled({"0203 1E00 00000008 2000", kRoll, "0101 FFFFFFF8 0004 1B00 FFFFFFFC 1D00 00000006 2000"}),
            "int StartingConditional()\n{\n    return Random(4);\n}\n");
}

TEST(Decompiler, ConstantsOfIncludesAreFoldedAway) {
  const std::string set = "0101 FFFFFFF8 0004 1B00 FFFFFFFC";
  EXPECT_EQ(decompiled({kCallMain, "0203 0403 00000007", set, "0203 0403 00000009 1903", set, "0203 0403 00000001", set,
                        "2A00 1E00 00000010 2B00 1B00 FFFFFFF4 2000",
                        "2903 FFFFFFFC 2701 FFFFFFFC 0004 2701 FFFFFFF8 0004 0500 0000 02 2000"}),
            "int g0 = 1;\n\nvoid main()\n{\n    PrintInteger(-9, ++g0);\n}\n");
}

TEST(Decompiler, JumpsThatAreNoConstructStandAsGoto) {
  // The branch leads into the body of the loop.
  const std::vector<std::string> code = {
      kCallMain, kRoll, "1F00 00000017", kRoll, "1F00 0000001D", kRoll, "1B00 FFFFFFFC 1D00 FFFFFFDE 2000"};
  EXPECT_THAT(decompiled(code),
              HasSubstr("they stand as goto.\nvoid main()\n{\n    if (!(Random(4))) goto label2;\n    label1:"));
  expect_same_calls(must(read_document("a.ncs", story::compiled_script(code))->script->program()), 20, "");
}

TEST(Decompiler, AFunctionThatIsNotUnderstoodIsListedAndTheRestIsNot) {
  for (const std::string unknown : {"0500 FFFF 00", "0404 3F800000 2C10 00000000 00000000 2E00"}) {
    const std::string source = decompiled({kCallMain, kRoll, "1E00 00000008 2000", unknown, "1B00 FFFFFFFC 2000"});
    EXPECT_THAT(source, HasSubstr("void main()\n{\n    sub1(Random(4));\n}\n\n// Not decompiled: "));
    EXPECT_THAT(source, HasSubstr("void sub1(int p0)\n{\n    // "));
    EXPECT_THAT(source, HasSubstr("    // MOVSP -4\n    // RETN\n}"));
  }
}

TEST(Decompiler, CodeThatNothingLeadsToIsNamed) {
  EXPECT_THAT(decompiled({kCallMain, "1D00 00000017", kRoll, "1B00 FFFFFFFC 2000"}),
              HasSubstr("Nothing leads to the 2 instructions here"));
}

TEST(Decompiler, DamageIsAnErrorWithItsOffset) {
  const auto error_at = [](const std::string& code) {
    return read_document("a.ncs", story::compiled_script({kCallMain, code}))->script->program().error().offset();
  };
  EXPECT_EQ(error_at("1D00 00000003 2000"), 21U);
  EXPECT_EQ(error_at("2D00 7F00"), 23U);
  EXPECT_THAT(decompiled({kCallMain, "1420 2000"}), HasSubstr("Not decompiled: "));
}

// The calls of a function and its literals, in their order.
std::vector<std::string> calls_and_literals(const std::string& source) {
  const std::string body = std::regex_replace(source.substr(source.find("void main")), std::regex("//.*"), "");
  const std::regex token(R"re("[^"]*"|\b[A-Z][a-z]\w+(?=\()|\b\d+\b)re");
  return {std::sregex_token_iterator(body.begin(), body.end(), token), {}};
}

TEST(Decompiler, RealScriptsHaveTheirSourcesCallsAndLiteralsInOrder) {
  SKIP_WITHOUT_SAMPLES();
  for (const std::string_view stem :
       {"arc_module_core", "arc_require_female", "arc_ar_bhmfade", "arc_pre200ar_korcari_wilds"}) {
    const DocumentPtr file = read_document("a.ncs", read_sample(cat(kSampleScripts, stem, ".ncs")));
    const std::string& source = file->script->source()->text.content;
    EXPECT_FALSE(source.contains("goto") || source.contains("Not decompiled")) << source;
    expect_same_calls(*file->script->program(), 30, source);
    if (stem.contains("korcari")) continue;
    // The compiler adds default arguments, and the values of constants.
    const std::vector<std::string> ours = calls_and_literals(source);
    auto next = ours.begin();
    for (const std::string& token :
         calls_and_literals(std::string(as_text(read_sample(cat(kSampleScripts, stem, ".nss")))))) {
      next = std::find(next, ours.end(), token);
      ASSERT_NE(next++, ours.end()) << stem << ": " << token;
    }
  }
  EXPECT_THAT(
      read_document("a.ncs", read_sample(cat(kSampleScripts, "arc_ar_bhmfade.ncs")))->script->source()->text.content,
      HasSubstr(R"(CreateItemOnObject(R"arc_dagg_pnxh4.uti", v1, 1, "", 1, 1);)"));
}

TEST(Decompiler, TheRealScriptOfNeverwinterNightsKeepsItsOwnFunctions) {
  SKIP_WITHOUT_SAMPLES();
  const std::shared_ptr<Archive> module = must(Archive::open(memory_source(read_sample("aurora/aps2.erf"))));
  uint32_t entry = 0;
  while (module->name(entry) != "aps_onload.ncs") ++entry;
  const DocumentPtr file = read_document("aps_onload.ncs", must(module->read(entry)));
  const std::string& source = file->script->source()->text.content;
  EXPECT_THAT(source, HasSubstr("void main()\n{\n    sub1();\n}"));
  EXPECT_THAT(source, HasSubstr("for (v0 = 0; v0 < 8; v0++)"));
  EXPECT_THAT(source, HasSubstr("SetLocalString(v1, \"NWNX!INIT\", \"1\");"));
  expect_same_calls(*file->script->program(), 1, source);
}

class ScriptsInGame : public WorkspaceTest {
 protected:
  static std::string teach(std::string_view ability) {
    return cat("0403 00000000 0403 ", ability, " 0406 00000000 0500 00FD 03");
  }
};

TEST_F(ScriptsInGame, CommentsNameAbilitiesEventsStringsAndPlots) {
  add("core_en-us.tlk", tables::listed_talk({{77, "A line\nof two"}}));
  const ResourceId script =
      at(add("a.ncs", story::compiled_script(
                          {kCallMain, teach("00000269"), "0500 006C 00 0500 006F 01 0403 00000001 0B20 1B00 FFFFFFFC",
                           "0403 0000004D 0500 00B3 01 1B00 FFFFFFFC", "0403 00000000 0403 00000000 0405",
                           "\"25BC6F5E8DA847938245071233433332", "0500 01F6 00 0500 0294 04 1B00 FFFFFFFC 2000"})));
  GameLookup lookup(game, script);
  const DocumentPtr file = must(game.documents.open(script));
  const std::string source = script::print_source(*file->script->program(), &lookup).text.content;
  EXPECT_THAT(source, HasSubstr("AddAbility(OBJECT_SELF, 617, 0);  // SHIELD_BASH\n"));
  EXPECT_THAT(source, HasSubstr("GetEventType(GetCurrentEvent()) == 1;  // " + lookup.row_name("events", 1)));
  EXPECT_THAT(source, HasSubstr("GetStringByStringId(77);  // “A line"));
  EXPECT_THAT(source, HasSubstr("// gen00pt_party: GEN_ALISTAIR_RECRUITED\n"));
  EXPECT_EQ(split_lines(source).size(), split_lines(file->script->source()->text.content).size());
}

TEST_F(ScriptsInGame, CallersAreFoundByTheFunctionsName) {
  const Bytes teacher = story::compiled_script({kCallMain, teach("00000269"), "2000"});
  const Bytes other = story::compiled_script({kCallMain, kRoll, "1B00 FFFFFFFC 2000"});
  add("a.ncs", teacher);
  add("b.ncs", other);
  EXPECT_THAT(run(must(search_job(game, {"addability(object_self"}))),
              ElementsAre("match a.ncs: line 5: AddAbility(OBJECT_SELF, 617, 0);"));
  EXPECT_THAT(run(referrers_job(game, "AddAbility")),
              ElementsAre("referrer a.ncs: line 5: AddAbility(OBJECT_SELF, 617, 0);"));
  EXPECT_TRUE(ScriptFilter("AddAbility").passes(teacher));
  EXPECT_FALSE(ScriptFilter("AddAbility").passes(other));
  EXPECT_FALSE(ScriptFilter("needle").passes(teacher));
  const NamedListing listing = named_listing(*must(game.documents.open(at("0"))));
  const std::vector<std::string_view> lines = split_lines(listing.text.content);
  const auto call = std::ranges::find(lines, "  00000027  ACTION 253 3 ; AddAbility");
  ASSERT_NE(call, lines.end());
  EXPECT_EQ(listing.source_lines[static_cast<size_t>(call - lines.begin())], 5U);
}

TEST_F(ScriptsInGame, ScriptsCompareByFunctionWhereverThoseLie) {
  add("a.ncs", story::compiled_script({kCallMain, "1E00 00000008 2000", teach("00000001"), teach("00000002"), "2000"}));
  add("b.ncs", story::compiled_script({kCallMain, "1E00 0000000E 1E00 0000001B 2000", kRoll, "1B00 FFFFFFFC 2000",
                                       teach("00000001"), teach("00000002"), teach("00000003"), "2000"}));
  EXPECT_THAT(run(must(comparison_job(game, "0", "1"))),
              ElementsAre("added b.ncs: main, line 5: sub1();", "added b.ncs: sub1: void sub1(), 4 lines",
                          "added b.ncs: sub2, line 18: AddAbility(OBJECT_SELF, 3, 0);"));
}

}  // namespace
}  // namespace erfscope
