// "This file reads wrong": what the tracker needs to know of a file, with none of its content and no name or path.
#include <ranges>

#include "api/common.h"
#include "filetypes/file_types.h"
#include "text/res_name.h"

namespace erfscope::api {
namespace {

bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }

// A message quotes names and values. What stays of it are numbers, and plain words that the file does not hold.
class Censor {
 public:
  Censor(std::string_view path, ByteView bytes) : private_(lower(cat(path, " ", as_text(bytes)))) {
    // So that UTF-16 reads as its letters.
    std::erase(private_, '\0');
  }

  std::string clean(std::string_view message) const {
    std::vector<std::string> words;
    bool is_quoted = false;
    bool is_dump = false;
    for (const std::string_view word : split_words(message)) {
      is_dump = is_dump && word.size() <= 3;
      const bool stays = !is_quoted && !is_dump && is_public(word);
      if (stays || words.empty() || words.back() != "…") words.emplace_back(stays ? word : "…");
      is_quoted ^= std::ranges::count(word, '"') % 2 == 1;
      is_dump = is_dump || word == "bytes:" || word == "byte:" || (word == "bytes" && message.contains("begins with"));
    }
    return join(words, " ");
  }

 private:
  bool is_public(std::string_view word) const {
    constexpr std::string_view kCommon = " a an and are at be by in is it its no not of on or than the to with ";
    const size_t first = word.starts_with('(') ? 1 : 0;
    word = word.substr(first, word.find_last_not_of(",.:;)") + 1 - first);
    if (word.starts_with("0x") || std::ranges::all_of(word, [](char c) { return is_digit(c) || c == ','; }))
      return true;
    if (!std::ranges::all_of(word, is_letter)) return false;
    return kCommon.contains(cat(" ", word, " ")) || !private_.contains(lower(word));
  }

  std::string private_;
};

void add_remarks(std::string& report, const Diagnostics& diagnostics, const Censor& censor) {
  constexpr size_t kMost = 20;
  const std::vector<Diagnostic> all = diagnostics.all();
  for (const Diagnostic& one : all | std::views::take(kMost)) {
    append(report, "  ", enumerator_name(one.severity), one.offset ? cat(" at ", hex(*one.offset)) : "", ": ",
           censor.clean(one.message), "\n");
  }
  if (all.size() > kMost) append(report, "  and ", all.size() - kMost, " more\n");
}

void add_archive(std::string& report, const Workspace& workspace, ResourceId resource) {
  const Container& container = workspace.container(*workspace.container_id(resource));
  Diagnostics faults;
  if (container.error) faults.add(Severity::kError, *container.error);
  std::string names = workspace.path(resource);
  if (container.archive) {
    const Catalog& catalog = container.archive->catalog();
    append(report, "  format: ", name_of(catalog.format), ", flags ", hex(catalog.flags), ", ",
           counted(catalog.entries.size(), "entry", "entries"), "\n");
    faults = catalog.diagnostics;
    names += catalog.names;
    for (uint32_t entry = 0; entry < catalog.entries.size(); ++entry) {
      if (const Status sound = container.archive->check(entry); !sound) faults.add(Severity::kError, sound.error());
    }
  }
  add_remarks(report, faults, Censor(names, {}));
}

void add_document(std::string& report, Session& session, ResourceId resource) {
  const std::string path = session.workspace.path(resource);
  const Result<DocumentPtr> opened = session.documents.open(resource);
  if (!opened) return append(report, "  not read: ", Censor(path, {}).clean(opened.error().message()), "\n");
  const Document& document = **opened;
  append(report, "  format: ", document.format, "\n");
  for (const Fact& fact : document.facts.all()) {
    if (fact.count && !document.summary) append(report, "  ", fact.label, ": ", fact.text, "\n");
  }
  add_remarks(report, document.diagnostics, Censor(path, document.bytes));
}

void add_resource(std::string& report, Session& session, ResourceId resource) {
  const Workspace& workspace = session.workspace;
  const std::string_view name = workspace.name(resource);
  const bool is_known = !file_type_of(name).extensions.empty();
  append(report, is_known ? cat("a .", extension_of(name), " file") : "a file of an unknown type", ", ",
         counted(workspace.size(resource), "byte"), "\n");
  if (const Entry* stored = workspace.stored_entry(resource); stored != nullptr && !workspace.is_embedded(resource))
    append(report, "  stored: ", counted(stored->stored_size, "byte"), ", compression ", name_of(stored->compression),
           "\n");
  workspace.container_id(resource) ? add_archive(report, workspace, resource) : add_document(report, session, resource);
  if (resource.is_file()) return;
  report += "inside ";
  add_resource(report, session, workspace.container(resource.container).self);
}

}  // namespace

Result<std::string> fault_report(Session& session, const Target& target) {
  std::string report;
  add_resource(report, session, target.address);
  return report;
}
QUERY(fault_report);

}  // namespace erfscope::api
