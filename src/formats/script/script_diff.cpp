#include <map>
#include <set>

#include "base/limits.h"
#include "formats/script/compiled_script.h"

namespace erfscope {
namespace {

using Renaming = std::function<std::string(std::string_view name)>;

// Outside strings, each `sub` with its number is renamed. What a fault says of its offset is left out.
std::string comparable_line(std::string_view line, const Renaming& rename) {
  if (line.starts_with("// Not decompiled")) return "// Not decompiled";
  std::string out;
  bool is_in_string = false;
  for (size_t at = 0; at < line.size();) {
    const size_t end = std::min(line.find_first_not_of("0123456789", at + 3), line.size());
    if (!is_in_string && line.substr(at).starts_with("sub") && end > at + 3) {
      out += rename(line.substr(at, end - at));
      at = end;
      continue;
    }
    is_in_string ^= line[at] == '"';
    const size_t size = is_in_string && line[at] == '\\' ? 2 : 1;
    out += line.substr(at, size);
    at += size;
  }
  return out;
}

struct ScriptSide {
  explicit ScriptSide(const script::Source& source)
      : pieces(source.pieces), lines(split_lines(source.text.content)), partners(pieces.size()) {
    for (size_t at = 0; at < pieces.size(); ++at) {
      shapes.push_back(text_of(at, [](std::string_view /*name*/) { return "sub"; }));
      std::set<uint64_t>& own = telling_lines.emplace_back();
      for (const std::string_view line : split_lines(shapes.back())) {
        if (trim(line).size() > 1) own.insert(quick_hash(trim(line)));
      }
    }
  }

  std::string text_of(size_t piece, const Renaming& rename) const {
    std::string text;
    for (uint32_t line = pieces[piece].first_line; line < pieces[piece].end_line; ++line)
      append(text, comparable_line(lines[line], rename), "\n");
    return text;
  }

  const std::vector<script::Source::Piece>& pieces;
  std::vector<std::string_view> lines;
  std::vector<std::optional<size_t>> partners;
  std::vector<std::string> shapes;
  std::vector<std::set<uint64_t>> telling_lines;
};

// By a name that is not made up, then by their text, and the rest by the most lines in common.
void pair_functions(ScriptSide& a, ScriptSide& b) {
  const auto key_of = [](const ScriptSide& side, size_t at) {
    return side.pieces[at].name.starts_with("sub") ? side.shapes[at] : side.pieces[at].name;
  };
  const auto pair = [&](size_t x, size_t y) {
    a.partners[x] = y;
    b.partners[y] = x;
  };
  std::multimap<std::string, size_t> unpaired;
  for (size_t x = 0; x < a.pieces.size(); ++x) unpaired.emplace(key_of(a, x), x);
  for (size_t y = 0; y < b.pieces.size(); ++y) {
    const auto same = unpaired.lower_bound(key_of(b, y));
    if (same == unpaired.end() || same->first != key_of(b, y)) continue;
    pair(same->second, y);
    unpaired.erase(same);
  }
  for (size_t y = 0; y < b.pieces.size(); ++y) {
    double best_share = 0.4;
    auto best = unpaired.end();
    for (auto other = unpaired.begin(); !b.partners[y] && other != unpaired.end(); ++other) {
      const std::set<uint64_t>& mine = a.telling_lines[other->second];
      const auto shared = std::ranges::count_if(b.telling_lines[y], [&](uint64_t line) { return mine.contains(line); });
      const double share =
          static_cast<double>(shared) / static_cast<double>(std::max(mine.size(), b.telling_lines[y].size()));
      if (share > best_share) std::tie(best_share, best) = std::pair(share, other);
    }
    if (best == unpaired.end()) continue;
    pair(best->second, y);
    unpaired.erase(best);
  }
}

}  // namespace

Changes diff_scripts(const script::Source& a, const script::Source& b) {
  ScriptSide old(a);
  ScriptSide now(b);
  pair_functions(old, now);
  std::map<std::string_view, std::string> new_names;
  for (size_t x = 0; x < old.pieces.size(); ++x)
    new_names[old.pieces[x].name] = old.partners[x] ? now.pieces[*old.partners[x]].name : "old_" + old.pieces[x].name;
  const auto whole = [](const ScriptSide& side, size_t at) {
    return cat(side.lines[side.pieces[at].first_line], ", ",
               counted(side.pieces[at].end_line - side.pieces[at].first_line, "line"));
  };
  Changes changes;
  for (size_t y = 0; y < now.pieces.size() && changes.size() < limits::kChangesCompared; ++y) {
    const script::Source::Piece& piece = now.pieces[y];
    if (!now.partners[y]) {
      changes.push_back({Change::Kind::kAdded, piece.name, "", whole(now, y), {.line = piece.first_line + 1}});
      continue;
    }
    const size_t x = *now.partners[y];
    for (Change& change : diff_texts(old.text_of(x, [&](std::string_view name) { return new_names[name]; }),
                                     now.text_of(y, [](std::string_view name) { return std::string(name); }))) {
      *change.spot.line += change.kind == Change::Kind::kRemoved ? old.pieces[x].first_line : piece.first_line;
      changes.push_back({change.kind, cat(piece.name, ", line ", *change.spot.line), std::string(trim(change.before)),
                         std::string(trim(change.after)), change.spot});
    }
  }
  for (size_t x = 0; x < old.pieces.size(); ++x) {
    if (!old.partners[x])
      changes.push_back(
          {Change::Kind::kRemoved, old.pieces[x].name, whole(old, x), "", {.line = old.pieces[x].first_line + 1}});
  }
  return changes;
}

}  // namespace erfscope
