#include "jobs/name_recovery.h"

#include "game/values.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr size_t kLongestName = 260;

class Nameless {
 public:
  explicit Nameless(const Workspace& workspace) {
    workspace.for_each_container([&](uint32_t id) {
      const Archive* archive = workspace.container(id).archive.get();
      if (archive == nullptr || archive->catalog().format != ArchiveFormat::kErf30) return;
      for (const ResourceId entry : workspace.contents(id)) {
        if (!workspace.is_nameless(entry)) continue;
        entries_[archive->entry(entry.entry).name_hash].push_back(entry);
        const std::string extension = extension_of(workspace.name(entry));
        if (!extension.empty() && !std::ranges::contains(extensions_, extension)) extensions_.push_back(extension);
      }
    });
  }

  bool empty() const { return entries_.empty(); }

  // Calls `found` for each entry that the candidate names, once. A mesh and its model often differ only in extension.
  void try_name(std::string_view candidate, const std::function<void(ResourceId, const std::string&)>& found) {
    candidate = trim(candidate);
    if (candidate.empty() || candidate.size() > kLongestName) return;
    std::string path(candidate);
    std::ranges::replace(path, '/', '\\');
    const auto try_exactly = [&](const std::string& name) {
      const auto entries = entries_.extract(fnv64(name));
      for (const ResourceId entry : entries ? entries.mapped() : std::vector<ResourceId>()) found(entry, name);
    };
    try_exactly(path);
    const size_t dot = file_name_of(path).contains('.') ? path.rfind('.') : path.size();
    std::string name;
    for (const std::string& extension : extensions_) {
      try_exactly(name.assign(path).append(".").append(extension));
      if (dot < path.size()) try_exactly(name.assign(path, 0, dot).append(".").append(extension));
    }
  }

 private:
  std::unordered_map<uint64_t, std::vector<ResourceId>> entries_;
  std::vector<std::string> extensions_;
};

class MentionedNames final : public Scan {
 public:
  MentionedNames(GameFiles& game, Nameless nameless)
      : Scan(game, nameless.empty() ? std::vector<ResourceId>() : game.names.with_values()),
        nameless_(std::move(nameless)) {}

 private:
  bool may_matter(ResourceId /*resource*/, ByteView /*bytes*/) override { return !nameless_.empty(); }

  void examine(ResourceId /*resource*/, const Document& document, Findings& findings) override {
    const std::string folder = document.name.substr(0, document.name.size() - file_name_of(document.name).size());
    const auto try_text = [&](std::string_view text) {
      const auto add = [&](ResourceId entry, const std::string& name) {
        findings.found.push_back({.kind = FindingKind::kName, .resource = entry, .text = name});
      };
      if (text.contains(' ')) return;
      nameless_.try_name(text, add);
      if (!folder.empty()) nameless_.try_name(cat(folder, text), add);
      if (file_name_of(text) != text) nameless_.try_name(file_name_of(text), add);
    };
    try_text(file_name_of(document.name));
    for (const Reference& reference : document.references) try_text(reference.name);
    std::ignore = for_each_value(document, [&](const HeldValue& held) {
      if (const auto* text = std::get_if<std::string>(&held.value)) try_text(*text);
    });
  }

  Nameless nameless_;
};

}  // namespace

size_t recover_names(Workspace& workspace, const std::vector<std::string_view>& candidates) {
  Nameless nameless(workspace);
  size_t count = 0;
  for (size_t i = 0; i < candidates.size() && !nameless.empty(); ++i) {
    nameless.try_name(candidates[i], [&](ResourceId entry, const std::string& name) {
      workspace.recover_name(entry, name);
      ++count;
    });
  }
  return count;
}

std::unique_ptr<Job> mentioned_names_job(GameFiles& game) {
  return std::make_unique<MentionedNames>(game, Nameless(game.workspace));
}

}  // namespace erfscope
