#include "formats/plot/plot.h"

#include "builders/story_builder.h"
#include "support/support.h"
#include "support/tables.h"

namespace erfscope {
namespace {

const story::Plot kQuest = {
    "AB12", {{1, "STARTED", 77}, {33, "DONE", kNoTalkId, true}, {256, "IS_READY"}}, 5, "quest", {0, 2}};

TEST(Plot, IsATableOfFlags) {
  const DocumentPtr file = read_document("quest.plo", story::plot(kQuest));
  EXPECT_EQ(grid_of(*file->table), R"(Flag|Name|Kind|StartsSet|JournalID|InlineJournal|EndsPlot|Reward|RewardRepeats
1|STARTED|stored|0|77||0|0|0
33|DONE|stored|1|||1|0|0
256|IS_READY|computed||||0|0|0)");
  EXPECT_EQ(file->table->columns()[4].role, Role::kTalkId);
  EXPECT_EQ(text_at(*file, file->table->field_path(1, 1)), "DONE");
  EXPECT_EQ(fact_of(file->facts, "script"), "quest");
  EXPECT_EQ(plots_of(*file).at(0).guid, "AB12");
}

TEST(Plot, TheSequelGivesTheLabelsOtherMeanings) {
  const DocumentPtr file = read_document("quest.plo", story::sequel_plot(kQuest));
  EXPECT_THAT(grid_of(*file->table), testing::HasSubstr("\n1||stored|0|77|"));
  EXPECT_EQ(text_at(*file, "PLOT_GUID"), "AB12");
  EXPECT_EQ(plots_of(*file).at(0).guid, "AB12");
}

TEST(Plot, OtherFilesHaveNone) { EXPECT_TRUE(plots_of(*read_document("a.txt", to_bytes("text"))).empty()); }

}  // namespace
}  // namespace erfscope
