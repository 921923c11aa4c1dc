// Cards, with the addresses of the resources that they name.
#include "api/common.h"
#include "formats/addin/addin.h"
#include "formats/readable.h"

namespace erfscope::api {

struct Neighbour {
  std::string name;
  ResourceId address;
};

struct CardDeck {
  std::vector<Summary::Card> cards;
  std::vector<Neighbour> neighbours;  // the pictures and resources of the cards that are open
};

namespace {

// Only neighbours count: every save has a screen.dds.
CardDeck deck_of(Session& session, Summary summary, ResourceId home) {
  std::set<std::string> names;
  for (const Summary::Card& card : summary.cards) {
    names.insert(card.picture);
    for (const Summary::Section& section : card.sections) {
      for (const Summary::Item& item : section.items) names.insert(item.resource);
    }
  }
  names.erase("");
  CardDeck deck{std::move(summary.cards)};
  for (const std::string& name : names) {
    const std::optional<ResourceId> found = GameLookup(session, home).locate(name);
    if (found && session.workspace.location(*found) == session.workspace.location(home))
      deck.neighbours.push_back({name, *found});
  }
  return deck;
}

}  // namespace

Result<CardDeck> summary(Session& session, const Target& target) {
  const DocumentPtr document = TRY(session.documents.open(target.address));
  if (!document->summary) return is_not(*document, "a save or a list of add-ins");
  GameLookup lookup(session, target.address);
  return deck_of(session, full_summary(*document, lookup), target.address);
}
QUERY(summary);

// Of an archive that has a manifest of add-ins at its top. Any other has no cards.
Result<CardDeck> package_summary(Session& session, const Target& archive) {
  Workspace& workspace = session.workspace;
  const std::vector<ResourceId> entries = workspace.contents(TRY(workspace.open_archive(archive.address)));
  const auto manifest = std::ranges::find_if(
      entries, [&](ResourceId entry) { return equals_ignoring_case(workspace.name(entry), "Manifest.xml"); });
  if (manifest == entries.end()) return CardDeck();

  const DocumentPtr document = TRY(session.documents.open(*manifest));
  for (const Diagnostic& fault : document->diagnostics.all()) {
    if (fault.severity == Severity::kError) return fail(ErrorKind::kMalformed, document->name, ": ", fault.message);
  }
  std::vector<std::string> paths;
  for (const ResourceId entry : entries) paths.emplace_back(workspace.name(entry));
  return deck_of(session, summarise_package(*document, paths), *manifest);
}
QUERY(package_summary);

}  // namespace erfscope::api
