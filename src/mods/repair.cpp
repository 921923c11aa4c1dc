#include "formats/addin/list_writer.h"
#include "formats/chargen/chargen_writer.h"
#include "game/checks/checks.h"
#include "mods/fixes.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

// As it is spelled on the disk.
std::string folder_name_of(const Source& source) { return std::string(split(source.folder, '/')[1]); }

// The DAZIPs that have been opened on their own, or lie in override still packed. It gives their manifests.
Result<std::vector<DocumentPtr>> unpack_dazips(GameFiles& game, Fix& fix) {
  std::vector<DocumentPtr> manifests;
  if (game.resolver().playthrough().add_ins().list().state == AddInList::State::kNotOpen) return manifests;
  for (const ResourceId file : game.workspace.files()) {
    const Source& source = game.resolver().layout().source_of(file);
    if (extension_of(game.workspace.name(file)) != "dazip" || source.area != Area::kOverride) continue;
    const Placement placement = TRY(place_download(game, game.workspace.address(file), {}));
    for (const ModFile& one : placement.files)
      fix.files.push_back({one.path, TRY(snapshot_of(game.workspace, one.resource))});
    for (const ResourceId manifest : placement.manifests) manifests.push_back(TRY(game.documents.open(manifest)));
    fix.superseded.push_back(file);
    fix.notes.push_back(
        cat(placement.name, " is unpacked as the updater would. Keep the DAZIP itself out of the game's folders."));
  }
  return manifests;
}

Status repair_list(GameFiles& game, Fix& fix) {
  const std::vector<DocumentPtr> unpacked = TRY(unpack_dazips(game, fix));
  Findings findings;
  check_add_ins(game, findings);
  const auto is_mendable = [](const Finding& one) {
    return one.kind == FindingKind::kAddinList || one.kind == FindingKind::kAddinUnlisted ||
           one.kind == FindingKind::kFile;
  };
  if (unpacked.empty() && std::ranges::none_of(findings.found, is_mendable)) return {};
  const Resolver& resolver = game.resolver();
  const AddIns& add_ins = resolver.playthrough().add_ins();
  ListParts parts{.list = add_ins.list().file ? TRY(game.documents.open(*add_ins.list().file)) : nullptr,
                  .arriving = unpacked};
  // Many of the official add-ins have no manifest, but GOG keeps a clean list.
  for (const std::string_view name : {"manifest.xml", "addins.xml"}) {
    for (const ResourceId file : game.names.find(name)) {
      const bool is_in_place = resolver.layout().source_of(file).footing == Footing::kInstalled;
      if (is_in_place && file != add_ins.list().file) parts.manifests.push_back(TRY(game.documents.open(file)));
    }
  }
  for (const Root root : {Root::kInstall, Root::kDocuments}) {
    for (const auto& [uid, file] : add_ins.folders(root)) {
      if (uid != kAwakening) parts.wanted.push_back(folder_name_of(resolver.layout().source_of(file)));
    }
  }
  WrittenList written = TRY(write_add_in_list(parts));
  fix.files.push_back({"Settings/AddIns.xml", memory_source(std::move(written.bytes))});
  std::ranges::move(written.notes, std::back_inserter(fix.notes));
  if (!resolver.layout().has_install() && add_ins.list().state != AddInList::State::kSound)
    fix.notes.emplace_back(
        "The game's install was not open. Add-ins that lie there, such as the official ones, are listed only if the "
        "old list had them.");
  return {};
}

std::vector<std::string> unlisted_creator_files(GameFiles& game, const std::vector<DocumentPtr>& lists) {
  std::set<std::string> known;
  for (const DocumentPtr& list : lists) {
    for (const CreatorChoice& choice : creator_choices(*list)) known.insert(lower(choice.file));
  }
  std::vector<std::string> unlisted;
  for (const ResourceId file : game.names.select(is_creator_file)) {
    const Standing& standing = game.resolver().standing(file);
    const std::string name = ResName(game.workspace.name(file)).text();
    const bool replaces_own = std::ranges::any_of(
        game.names.find(name), [&](ResourceId copy) { return game.resolver().standing(copy).is_official; });
    if (!standing.excluded && !replaces_own && known.insert(name).second) unlisted.push_back(name);
  }
  return unlisted;
}

Status repair_creator(GameFiles& game, bool adds_unlisted, Fix& fix) {
  const Resolver& resolver = game.resolver();
  std::vector<DocumentPtr> lists;
  DocumentPtr own;
  // The game's first, and then the mods' from the weakest up, which is the order of their folders.
  for (const ResourceId copy : std::views::reverse(resolver.in_order(game.names.find(kCreatorList)))) {
    const DocumentPtr list = TRY(game.documents.open(copy));
    if (!merge_creator_lists({list})) {
      fix.unfollowed.push_back(
          cat(resolver.layout().public_path(copy), " cannot be read, so its choices are left out."));
    } else if (resolver.standing(copy).is_official) {
      own = list;
    } else {
      lists.push_back(list);
    }
  }
  Findings findings;
  check_character_creator(game, findings);
  const bool loses_choices = std::ranges::any_of(findings.found, [](const Finding& one) {
    return one.kind == FindingKind::kChargenCopies && one.severity != Severity::kNote;
  });
  if (own) lists.insert(lists.begin(), own);
  const std::vector<std::string> unlisted = unlisted_creator_files(game, lists);
  const bool adds = adds_unlisted && !unlisted.empty();
  if (!unlisted.empty())
    fix.notes.push_back(cat(adds ? "Added to the character creator, by their names: "
                                 : "In no list of the character creator, and not added: ",
                            some_of(unlisted), "."));
  if (!loses_choices && !adds) return {};
  if (lists.empty())
    return fail(ErrorKind::kNotFound,
                "a list with only the new choices would hide all of the game's. Open the game's install too");
  fix.must_win = winning_path(game, kCreatorList);
  fix.files.push_back(
      {fix.must_win, memory_source(TRY(merge_creator_lists(lists, adds ? unlisted : std::vector<std::string>())))});
  fix.notes.push_back(cat("The new ", kCreatorList, " has the choices of ", counted(lists.size(), "list"),
                          ". Make it anew when you add or remove such a mod."));
  return {};
}

}  // namespace

Result<Fix> repair_fix(GameFiles& game, bool adds_unlisted) {
  Fix fix{.title = "Repair"};
  TRY(repair_list(game, fix));
  TRY(repair_creator(game, adds_unlisted, fix));
  return fix;
}

}  // namespace erfscope
