#include "formats/conversation/conversation.h"

#include "base/text_budget.h"
#include "formats/gff/gff.h"
#include "shapes/dialogue/dialogue.h"
#include "shapes/tree/placed_field.h"

namespace erfscope {
namespace {

using Branch = Dialogue::Branch;
using Hook = Dialogue::Hook;
using Line = Dialogue::Line;

// Keeps only the branches that lead to a line, and reports the others.
class Builder {
 public:
  explicit Builder(Document& document) : document_(document), budget_(document.bytes.size()) {}

  struct Side {
    uint32_t first = 0;
    uint32_t count = 0;
  };
  using BranchReader = std::optional<int64_t> (*)(const Field& item, Branch& branch);

  std::vector<Branch> branches(const PlacedField& list, Side side, BranchReader read) {
    std::vector<Branch> branches;
    for (uint32_t index = 0; index < list.size() && status_; ++index) {
      Branch branch;
      const int64_t target = read(list.Field::at(index), branch).value_or(-1);
      spend(sizeof(Branch) + branch.condition_script.size() + branch.wheel_text.size());
      branch.line = side.first + static_cast<uint32_t>(target);
      if (target >= 0 && target < side.count) {
        branches.push_back(std::move(branch));
      } else {
        document_.diagnostics.add(
            {.message = cat("a branch leads to line ", target, ", but there are ", grouped(side.count)),
             .path = list.at(index).path()});
      }
    }
    return branches;
  }

  Line& add_line(const PlacedField& field, const Field& text, bool is_player, std::string speaker) {
    if (speaker.empty()) speaker = is_player ? "PLAYER" : "OWNER";
    return dialogue.lines.emplace_back(Line{.path = field.path(),
                                            .speaker = std::move(speaker),
                                            .is_player = is_player,
                                            .talk_id = text.talk_id(),
                                            .inline_text = text.text()});
  }

  // False once the file has made too much: lines can share their texts and their lists of branches.
  bool accept(const Line& line) {
    for (const Hook* hook : {&line.condition, &line.action}) spend(hook->plot.size() + hook->script.size());
    for (const std::string& remark : line.remarks) spend(remark.size());
    spend(line.speaker.size() + line.listener.size() + line.inline_text.size());
    return status_.has_value();
  }
  const Status& status() const { return status_; }

  Dialogue dialogue;

 private:
  void spend(uint64_t size) {
    if (status_) status_ = budget_.spend(size);
  }

  Document& document_;
  TextBudget budget_;
  Status status_;
};

struct HookLabels {
  uint32_t plot, flag, is_set, script, parameter;
};

Hook read_hook(const Field& field, const HookLabels& labels) {
  Hook hook = {.is_set = field[labels.is_set].integer() != 0,
               .script = field[labels.script].text(),
               .parameter = field[labels.parameter].integer().value_or(0)};
  if (const auto flag = static_cast<int32_t>(field[labels.flag].integer().value_or(-1)); flag >= 0) {
    hook.plot = field[labels.plot].text();
    hook.flag = flag;
  }
  return hook;
}

namespace origins {

constexpr uint32_t kStarts = 12000, kLines = 12002, kAtEnd = 12003, kText = 12201, kSpeaker = 12202, kListener = 12203;
constexpr uint32_t kVisibility = 12206, kAmbient = 12207, kCondition = 12208, kAction = 12209, kCutsceneName = 12210;
constexpr uint32_t kStaging = 12211, kBranches = 12400;
constexpr HookLabels kHook = {.plot = 12300, .flag = 12301, .is_set = 12302, .script = 12303, .parameter = 12304};
constexpr int64_t kOncePerConversation = 1, kOncePerGame = 2;

// An index, bare or in a struct of its own.
std::optional<int64_t> read_branch(const Field& item, Branch& /*branch*/) {
  return item.size() > 0 ? item.at(0).integer() : item.integer();
}

std::vector<std::string> remarks_on(const Field& line) {
  std::vector<std::string> remarks;
  if (line[kVisibility].integer() == kOncePerConversation) remarks.emplace_back("once per conversation");
  if (line[kVisibility].integer() == kOncePerGame) remarks.emplace_back("once per game");
  if (line[kAmbient].integer().value_or(0) != 0) remarks.emplace_back("ambient");
  if (const std::string name = line[kStaging][kCutsceneName].text(); !name.empty())
    remarks.push_back(cat("cutscene ", name));
  return remarks;
}

void read(const PlacedField& root, Builder& builder) {
  const Builder::Side all = {0, root[kLines].size()};
  for (const PlacedField& field : root[kLines]) {
    const std::string speaker = field[kSpeaker].text();
    Line& line = builder.add_line(field, field[kText], field.tag() == "RPLY" || speaker == "PLAYER", speaker);
    line.listener = field[kListener].text();
    line.condition = read_hook(field[kCondition], kHook);
    line.action = read_hook(field[kAction], kHook);
    line.remarks = remarks_on(field);
    line.branches = builder.branches(field[kBranches], all, read_branch);
    if (!builder.accept(line)) return;
  }
  builder.dialogue.starts = builder.branches(root[kStarts], all, read_branch);
  builder.dialogue.at_end = read_hook(root[kAtEnd], kHook);
}

}  // namespace origins

namespace sequel {

constexpr uint32_t kStarts = 30001, kLines = 30002, kTarget = 30100, kWheelText = 30101, kFlags = 30200, kText = 30201;
constexpr uint32_t kCondition = 30202, kAction = 30203, kBranches = 30204;
constexpr HookLabels kHook = {.plot = 30400, .flag = 30401, .is_set = 30402, .script = 30403, .parameter = 30404};
constexpr int64_t kPlayerSpeaks = 1 << 1;

std::optional<int64_t> read_branch(const Field& item, Branch& branch) {
  branch.wheel_talk_id = item[kWheelText].talk_id();
  branch.wheel_text = item[kWheelText].text();
  return item[kTarget].integer();
}

void read(const PlacedField& root, Builder& builder) {
  const Builder::Side all = {0, root[kLines].size()};
  for (const PlacedField& field : root[kLines]) {
    Line& line = builder.add_line(field, field[kText], (field[kFlags].integer().value_or(0) & kPlayerSpeaks) != 0, "");
    line.condition = read_hook(field[kCondition], kHook);
    line.action = read_hook(field[kAction], kHook);
    line.branches = builder.branches(field[kBranches], all, read_branch);
    if (!builder.accept(line)) return;
  }
  builder.dialogue.starts = builder.branches(root[kStarts], all, read_branch);
}

}  // namespace sequel

namespace aurora {

std::optional<int64_t> read_branch(const Field& item, Branch& branch) {
  branch.condition_script = item["Active"].text();
  return item["Index"].integer();
}

void read(const PlacedField& root, Builder& builder) {
  const Builder::Side entries = {0, root["EntryList"].size()};
  const Builder::Side replies = {entries.count, root["ReplyList"].size()};
  for (const bool is_player : {false, true}) {
    for (const PlacedField& field : root[is_player ? "ReplyList" : "EntryList"]) {
      Line& line = builder.add_line(field, field["Text"], is_player, field["Speaker"].text());
      line.listener = field["Listener"].text();
      line.action.script = field["Script"].text();
      line.branches = builder.branches(field[is_player ? "EntriesList" : "RepliesList"], is_player ? entries : replies,
                                       read_branch);
      if (!builder.accept(line)) return;
    }
  }
  builder.dialogue.starts = builder.branches(root["StartingList"], entries, read_branch);
  builder.dialogue.at_end.script = root["EndConversation"].text();
}

}  // namespace aurora

bool recognises(const Document& document) {
  return is_gff4(document, "CONV") ||
         (document.tree && document.content_type == "DLG" && document.format.starts_with("GFF V3"));
}

Status read_conversation(Document& document) {
  const PlacedField root(*document.tree);
  Builder builder(document);
  if (root[origins::kLines]) {
    origins::read(root, builder);
  } else if (root[sequel::kLines]) {
    sequel::read(root, builder);
  } else if (root["StartingList"]) {
    aurora::read(root, builder);
  } else {
    return fail(ErrorKind::kMalformed, "not shown as a conversation: its list of lines cannot be read");
  }
  TRY(within(builder.status(), "not shown as a conversation"));
  document.facts.add_count("lines", builder.dialogue.lines.size());
  document.dialogue = std::make_shared<Dialogue>(std::move(builder.dialogue));
  return {};
}

}  // namespace

const Format kConversationFormat = {recognises, read_conversation};

}  // namespace erfscope
