// Random operations, undo and redo on nested archives of every kind, against a plain model.
#include <random>

#include "archive/pack.h"
#include "edit/snapshot.h"
#include "support/archive_kinds.h"
#include "support/open_files.h"
#include "workspace/locate.h"

namespace erfscope {
namespace {

// By path: an item's tag. An archive has an empty one.
using Model = std::map<std::string, std::string>;

class ChangesProperty : public WorkspaceTest, public testing::WithParamInterface<int> {
 protected:
  size_t below(size_t count) { return random_() % count; }
  std::string any_tag() { return std::string(1 + below(9), static_cast<char>('a' + below(3))); }
  // Few names, so that they meet often.
  std::string any_name(bool is_archive) { return cat("n", below(4), is_archive ? ".erf" : ".uti"); }
  static bool is_archive(const std::string& path) { return path.ends_with(".erf"); }

  // Makes a file, and enters it in the model at `path`.
  Bytes make(const std::string& path, Model& model) {
    erase(model, path);
    model[path] = is_archive(path) ? "" : any_tag();
    if (!is_archive(path)) return item({{"Tag", gff3::text(model[path])}, {"Cost", gff3::i32(1)}});
    Files files;
    for (int number = 0; number < 3; ++number) {
      const std::string name = cat("n", number, number == 0 && std::ranges::count(path, '/') < 2 ? ".erf" : ".uti");
      files.push_back({name, make(cat(path, "/", name), model)});
    }
    const std::vector<ArchiveKind> kinds = archive_kinds();
    return kinds[below(kinds.size())].build(files);
  }

  static Model erase(Model& model, const std::string& path) {
    Model taken;
    std::erase_if(model, [&](const auto& entry) {
      return (entry.first + "/").starts_with(path + "/") &&
             taken.emplace(entry.first.substr(path.size()), entry.second).second;
    });
    return taken;
  }

  void observe(ResourceId resource, const std::string& path, Model& seen) {
    seen[path] = is_archive(path) ? "" : text_at(*must(game.documents.open(resource)), "Tag");
    if (!is_archive(path)) return;
    ASSERT_TRUE(workspace.unlock(resource, kKindPassword));
    for (const ResourceId entry : workspace.contents(must(workspace.open_archive(resource))))
      observe(entry, cat(path, "/", workspace.name(entry)), seen);
    EXPECT_EQ(workspace.size(resource), must(workspace.read(resource)).size()) << path;
  }

  Model observed(ResourceId file) {
    Model seen;
    observe(file, "top.erf", seen);
    return seen;
  }

  ResourceId input(Bytes bytes) {
    workspace.add_file(++last_input_, "input", memory_source(std::move(bytes)), Treatment::kHidden);
    return at(cat(last_input_));
  }

  // The model after one more operation; nothing if the operation makes no step.
  std::optional<Model> operate(ResourceId file, Model model) {
    const auto [path, tag] = *std::next(model.begin(), static_cast<ptrdiff_t>(below(model.size())));
    const bool is_top = !path.contains('/');
    Edit edit{.target = is_top ? file : must(locate_entry(workspace, file, path.substr(path.find('/') + 1)))};
    const size_t choice = is_top ? 0 : below(6);
    bool is_refused = false;
    if (choice < 3 && is_archive(path)) {
      const std::string name = any_name(below(3) == 0 && std::ranges::count(path, '/') < 2);
      edit = {OperationKind::kAdd, edit.target, "", name, input(make(cat(path, "/", name), model))};
    } else if (choice < 3) {
      edit = {OperationKind::kSet, edit.target, "Tag", model[path] = any_tag()};
      if (model[path] == tag) return {};
    } else if (choice == 3) {
      edit = {OperationKind::kReplace, edit.target, "", "", input(make(path, model))};
    } else if (choice == 4) {
      edit.kind = OperationKind::kRemove;
      erase(model, path);
    } else {
      edit = {OperationKind::kRename, edit.target, "", any_name(is_archive(path))};
      const std::string renamed = path.substr(0, path.rfind('/') + 1) + edit.text;
      is_refused = renamed != path && model.contains(renamed);
      for (const auto& [rest, value] : erase(model, path)) model[renamed + rest] = value;
    }
    EXPECT_EQ(error_of(game.changes.apply({edit})).contains("already"), is_refused) << path;
    return is_refused ? std::nullopt : std::optional(model);
  }

 private:
  std::mt19937 random_{static_cast<uint32_t>(GetParam())};
  uint32_t last_input_ = 100;
};

TEST_P(ChangesProperty, ReadAsTheModelSaysAndAreSavedSo) {
  std::vector<Model> history(1);
  const Bytes original = make("top.erf", history[0]);
  const ResourceId file = at(add("top.erf", original));
  size_t now = 0;
  for (int step = 0; step < 60; ++step) {
    ASSERT_EQ(observed(file), history[now]) << "step " << step;
    const size_t choice = below(10);
    if (choice < 2 && now > 0) {
      game.changes.undo(file);
      --now;
    } else if (choice < 4 && now + 1 < history.size()) {
      game.changes.redo(file);
      ++now;
    } else if (std::optional<Model> next = operate(file, history[now])) {
      history.resize(++now);
      history.push_back(*std::move(next));
    }
  }
  ASSERT_EQ(observed(file), history[now]);
  ASSERT_TRUE(workspace.verify(file));
  const Bytes saved = drain(*must(pack_output(must(workspace.entries(1).pack_request()))))[""];
  EXPECT_EQ(observed(at(add("copy.erf", saved))), history[now]);

  const ResourceId reopened = at(add("again.erf", original));
  ASSERT_EQ(observed(reopened), history[0]);
  std::vector<Edit> restoring;
  for (const Operation& kept : must(operations_leading_to(*workspace.content(file))))
    restoring.push_back({.kind = kept.kind,
                         .target = must(workspace.follow(reopened, kept.path)),
                         .text = kept.text,
                         .bytes = kept.content});
  ASSERT_EQ(error_of(game.changes.apply(restoring)), "(no error)");
  EXPECT_EQ(observed(reopened), history[now]);

  while (game.changes.to_undo()) game.changes.undo(*game.changes.to_undo());
  EXPECT_EQ(must(workspace.read(file)), original);
}

INSTANTIATE_TEST_SUITE_P(Seeds, ChangesProperty, testing::Range(0, 30));

}  // namespace
}  // namespace erfscope
