// The campaign and language, and what the game makes of the open files in them.
#include "api/common.h"
#include "game/overview.h"
#include "shapes/snippet.h"
#include "text/res_name.h"

namespace erfscope::api {

struct Alternative {
  std::string value;
  std::string name;
};

struct Switches {
  std::vector<Alternative> campaigns;
  std::string campaign;
  std::vector<Alternative> languages;
  std::string language;
  bool is_install = false;
};

Result<Switches> switches(Session& session) {
  const Playthrough& playthrough = session.resolver().playthrough();
  Switches all{.campaign = playthrough.campaign().uid,
               .language = session.strings().language(),
               .is_install = is_install_open(session)};
  for (const Campaign& campaign : playthrough.campaigns()) all.campaigns.push_back({campaign.uid, campaign.name});
  for (const std::string& tag : session.strings().languages()) all.languages.push_back({tag, language_name(tag)});
  return all;
}
QUERY(switches);

Status choose_playthrough(Session& session, const GameChoice& choice) {
  const std::string language = lower(choice.language);
  const bool is_open = std::ranges::contains(session.strings().languages(), choice.language);
  if (!language.empty() && !is_open && parse_talk_name(cat("any_", language, ".tlk")).language != language)
    return fail(ErrorKind::kInvalid, "a language is written as en-us or de-de, not \"", choice.language, "\"");
  std::set<std::string> known;
  for (const Campaign& campaign : session.resolver().playthrough().campaigns()) known.insert(campaign.uid);
  for (const KnownCampaign& campaign : known_campaigns()) known.emplace(campaign.uid);
  const auto is_chosen = [&](const std::string& uid) { return equals_ignoring_case(uid, choice.campaign); };
  if (!choice.campaign.empty() && std::ranges::none_of(known, is_chosen)) {
    return fail(ErrorKind::kInvalid, "there is no campaign \"", choice.campaign,
                "\". There are: ", join({known.begin(), known.end()}, ", "));
  }
  session.choose({choice.campaign, is_open ? choice.language : language});
  return {};
}
REPLAYED_QUERY(choose_playthrough);

struct RivalCopy {
  Spread<Named> resource;
  std::string mod;
};

struct LoadStatus {
  Fate fate = Fate::kWinner;
  std::string reason;
  Certainty certainty = Certainty::kReported;
  bool is_installed = false;
  size_t copies = 0;
  std::optional<RivalCopy> other;  // the winner, or else the first that it hides
};

// Nothing for what is no resource of these games.
Result<std::optional<LoadStatus>> load_status(Session& session, const Target& target) {
  const std::string_view name = session.workspace.name(target.address);
  if (!is_loaded_by_name(name) || session.workspace.family(target.address) == Family::kAurora) return std::nullopt;
  if (session.workspace.is_embedded(target.address)) return std::nullopt;
  const Resolver& resolver = session.resolver();
  const std::vector<Copy> copies = resolver.which(name);
  const auto own = std::ranges::find(copies, target.address, &Copy::resource);
  if (own == copies.end()) return std::nullopt;
  Ruling ruling = own->ruling;
  // The page's headline says as much.
  if (own->fate == Fate::kWinner && ruling.is_known()) ruling.once_installed = false;
  LoadStatus status{own->fate, ruling.text(), ruling.certainty,
                    resolver.standing(target.address).source->footing == Footing::kInstalled, copies.size()};
  const auto other = std::ranges::find_if(copies, [&](const Copy& copy) {
    return copy.resource != target.address && copy.fate != Fate::kNotLoaded &&
           resolver.can_meet(copy.resource, target.address);
  });
  if (other != copies.end())
    status.other = RivalCopy{{named(session.workspace, other->resource)}, resolver.standing(other->resource).mod};
  return status;
}
QUERY(load_status);

Result<Overview> overview(Session& session) { return overview_of(session); }
QUERY(overview);

struct PostedLine {
  std::string text;
  std::optional<ResourceId> address;  // of the file that it is about
};

struct Post {
  std::vector<PostedLine> lines;
  Markup markup = Markup::kPlain;
};

// Text for a forum, in which paths begin at the game's folders.
Result<std::string> forum_post(Session& session, const Post& post) {
  const Layout& layout = session.resolver().layout();
  std::string text;
  for (const PostedLine& line : post.lines) {
    append(text, one_line(layout.without_private_paths(line.text)));
    if (line.address) append(text, " [", one_line(layout.public_path(*line.address)), "]");
    text += '\n';
  }
  return block_snippet(text, post.markup);
}
QUERY(forum_post);

}  // namespace erfscope::api
