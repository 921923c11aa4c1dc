#include "builders/story_builder.h"
#include "formats/conversation/transcript.h"
#include "formats/readable.h"
#include "support/support.h"

namespace erfscope::story {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Conversation : public testing::Test {
 protected:
  Conversation() { lookup_.talk = {{1, "Hello."}, {2, "Again?"}, {3, "Repeat"}, {4, "Bye."}}; }
  std::string text_of(const Bytes& bytes) { return must(to_plain_text(*lookup_.add("a.dlg", bytes), lookup_)); }

  FakeLookup lookup_;
  const std::vector<Line> lines_ = {
      {"OWNER", 1, {1, 2}, {"AB12", 3, false}}, {"PLAYER", 2, {0}}, {"PLAYER", 4, {}, {}, {"AB12", 3, true, "leave"}}};
};

TEST_F(Conversation, ShowsALoopAsALink) {
  EXPECT_EQ(text_of(conversation({0}, lines_)), R"(#0 OWNER: Hello. [if plot AB12: flag 3 is clear]
  #1 PLAYER: Again?
    -> #0 OWNER: Hello. [if plot AB12: flag 3 is clear]
  #2 PLAYER: Bye. [set plot AB12: flag 3, run leave]
)");
}

TEST_F(Conversation, NamesFlagsFromTheOpenPlots) {
  lookup_.add("quest.plo", plot({"ab12", {{3, "MET"}}}));
  EXPECT_THAT(text_of(conversation({0}, lines_)), HasSubstr("Bye. [set quest: MET, run leave]"));
}

TEST_F(Conversation, KeepsInlineTextApartFromTheStringThatItHides) {
  const std::string text =
      text_of(conversation({0, 1, 2}, {{"guard", 1, {}, {}, {}, "Halt!", 2}, {"", 99}, {"OWNER"}}));
  EXPECT_EQ(
      text,
      "#0 guard: Halt! (inline; hides string 1: Hello.) [once per game]\n#1 OWNER: (string 99)\n#2 OWNER: (no text)\n");
}

TEST_F(Conversation, ASharedLineIsShownNearestToTheStartAndAnUnreachedOneLast) {
  const std::vector<Line> lines = {{"a", 1, {1, 2}}, {"b", 1, {2}}, {"c", 1}, {"d", 1, {3}}};
  EXPECT_EQ(text_of(conversation({0}, lines)), R"(#0 a: Hello.
  #1 b: Hello.
    -> #2 c: Hello.
  #2 c: Hello.
#3 d: Hello. [never reached]
  -> #3 d: Hello.
)");
  std::vector<std::string> places;
  for (const Dialogue::Row& row : lookup_.find("a.dlg")->dialogue->lay_out())
    places.push_back(cat(row.end, row.link_to ? cat(">", *row.link_to) : ""));
  EXPECT_THAT(places, ElementsAre("4", "3", "3>3", "4", "6", "6>4"));
}

TEST_F(Conversation, ReportsABranchToNowhereAndShowsTheRest) {
  EXPECT_EQ(text_of(conversation({0}, {{"OWNER", 1, {9}}})), "#0 OWNER: Hello.\n");
  const Diagnostic problem = lookup_.find("a.dlg")->diagnostics.all().at(0);
  EXPECT_EQ(cat(problem.path, " ", problem.message), "12002/0/12400/0 a branch leads to line 9, but there are 1");
}

TEST_F(Conversation, FindsWordsIdsAndScripts) {
  const DocumentPtr file = lookup_.add("a.dlg", conversation({0}, lines_));
  const Transcript transcript(*file->dialogue, lookup_);
  EXPECT_THAT(transcript.find("HELLO"), ElementsAre(0));
  EXPECT_THAT(transcript.find("leave"), ElementsAre(3));
  EXPECT_THAT(transcript.find("4"), ElementsAre(3));
}

TEST_F(Conversation, ALongChainNeedsNoStack) {
  std::vector<Line> chain(3000, {"a", 1});
  for (size_t line = 0; line + 1 < chain.size(); ++line) chain[line].next = {static_cast<uint16_t>(line + 1)};
  EXPECT_EQ(read_document("a.dlg", conversation({0}, chain))->dialogue->lay_out().back().depth, 2999);
}

TEST_F(Conversation, ReadsTheSequelsAndTheOlderGames) {
  EXPECT_THAT(text_of(sequel_conversation({0}, lines_)),
              HasSubstr("\n  #1 PLAYER: Again? [on the wheel: Repeat]\n    -> #0 OWNER"));
  EXPECT_EQ(text_of(aurora_conversation()),
            "#0 guard: Who goes there?\n  #1 PLAYER: Guess. [if script is_brave] [run annoy]\n    -> #0 guard: Who "
            "goes there?\n");
}

}  // namespace
}  // namespace erfscope::story
