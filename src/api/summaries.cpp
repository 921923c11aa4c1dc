#include "api/summaries.h"

#include "api/derived.h"
#include "formats/addin/addin.h"
#include "formats/readable.h"

namespace erfscope::api {
namespace {

void note_name(std::vector<std::string>& names, const std::string& name) {
  if (!name.empty() && !std::ranges::contains(names, name)) names.push_back(name);
}

// Only neighbours count: every save has a screen.dds.
std::string write_cards(Session& session, const Summary& summary, ResourceId home) {
  std::vector<std::string> names;
  for (const Summary::Card& card : summary.cards) {
    note_name(names, card.picture);
    for (const Summary::Section& section : card.sections) {
      for (const Summary::Item& item : section.items) note_name(names, item.resource);
    }
  }
  const Workspace& workspace = session.workspace;
  Json json;
  json.begin_object().member("cards", summary.cards).key("addresses").begin_object();
  for (const std::string& name : names) {
    const std::optional<ResourceId> found = NearestLookup(session, home).locate(name);
    if (found && workspace.location(*found) == workspace.location(home)) json.member(name, workspace.address(*found));
  }
  return json.end_object().end_object().take();
}

}  // namespace

Reply summary(Session& session, const std::string& address) {
  const auto [resource, document] = TRY(session.open(address));
  if (!document->summary) return is_not(*document, "a save or a list of add-ins");
  NearestLookup lookup(session, resource);
  return write_cards(session, full_summary(*document, lookup), resource);
}

Reply package_summary(Session& session, const std::string& archive) {
  const ResourceId resource = TRY(session.workspace.resolve(archive));
  const uint32_t container = TRY(session.workspace.open_archive(resource));
  const std::shared_ptr<Archive> opened = session.workspace.container(container).archive;
  ResourceId manifest = {container, 0};
  while (manifest.entry < opened->size() && !equals_ignoring_case(opened->name(manifest.entry), "Manifest.xml"))
    ++manifest.entry;
  if (manifest.entry == opened->size()) return write_cards(session, {}, resource);

  const DocumentPtr document = TRY(session.documents.open(manifest));
  for (const Diagnostic& fault : document->diagnostics.all()) {
    if (fault.severity == Severity::kError) return fail(ErrorKind::kMalformed, document->name, ": ", fault.message);
  }
  std::vector<std::string> paths(opened->size());
  for (uint32_t entry = 0; entry < opened->size(); ++entry) paths[entry] = opened->name(entry);
  return write_cards(session, summarise_package(*document, paths), manifest);
}

}  // namespace erfscope::api
