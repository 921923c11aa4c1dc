// The dialogue shape: the lines of a conversation. They form a graph, which is laid out as a tree with links.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace erfscope {

class Dialogue {
 public:
  // What a line tests before it is offered, or does once it is spoken.
  struct Hook {
    std::string plot;  // a GUID; empty if there is no flag
    uint32_t flag = 0;
    bool is_set = true;
    std::string script;
    int64_t parameter = 0;
  };

  struct Branch {
    uint32_t line = 0;
    // The older games put the condition on the branch, and Dragon Age II the short text of the dialogue wheel.
    std::string condition_script;
    std::optional<uint32_t> wheel_talk_id;
    std::string wheel_text;
  };

  struct Line {
    std::string path;
    std::string speaker;
    std::string listener;
    bool is_player = false;
    std::optional<uint32_t> talk_id;
    std::string inline_text;
    Hook condition;
    Hook action;
    std::vector<std::string> remarks;  // "once per game"
    std::vector<Branch> branches;
  };

  struct Row {
    uint32_t line = 0;
    const Branch* branch = nullptr;  // null for a line that nothing leads to
    uint32_t depth = 0;
    uint32_t end = 0;  // the row after the last one below this
    std::optional<uint32_t> parent;
    std::optional<uint32_t> link_to;  // the row that shows this line with its branches
  };

  // Each line is shown once, as near to a start as it occurs. Lines that cannot be reached come last.
  std::vector<Row> lay_out() const;

  // Every branch leads to one of the lines.
  std::vector<Line> lines;
  std::vector<Branch> starts;
  Hook at_end;
};

}  // namespace erfscope
