#include "api/listings.h"

#include "formats/naming/naming.h"
#include "shapes/snippet.h"
#include "text/encoding.h"
#include "text/res_name.h"
#include "workspace/scope.h"

namespace erfscope::api {
namespace {

// Kept apart from the entry list's own, so that neither makes the other sort again.
struct NameFinder {
  Listing listing;
};

Result<const Listing*> listing_for(Session& session, const ListingQuery& query) {
  auto& listing = session.state<Listing>();
  TRY(listing.update(session.workspace, query));
  return &listing;
}

std::string type_of(std::string_view name) {
  const std::string extension = extension_of(name);
  const std::string_view known = describe_extension(extension);
  if (!known.empty()) return std::string(known);
  return extension.empty() ? "File" : cat(".", extension, " file");
}

void write_row(Json& json, Session& session, ResourceId resource) {
  const Workspace& workspace = session.workspace;
  write_resource(json.begin_object(), workspace, resource);
  json.member("size", workspace.size(resource)).member("type", type_of(workspace.name(resource)));
  json.member_if_set("archive",
                     workspace.container_id(resource).has_value() || has_archive_extension(workspace.name(resource)));
  json.member_if_set("edited", !session.documents.edits(resource).empty());
  if (const Status sound = workspace.check(resource); !sound) json.member("error", sound.error().message());
  if (const Archive* archive = workspace.container(resource.container).archive.get()) {
    const Entry& entry = archive->entry(resource.entry);
    json.member("offset", entry.offset)
        .member("storedSize", entry.stored_size)
        .member_if_set("locked", archive->is_locked());
    json.member_if_set("nameless", entry.naming == Naming::kHashed);
  }
  json.end_object();
}

}  // namespace

Result<std::vector<ResourceId>> select(Session& session, const Selection& selection) {
  const std::vector<ResourceId>& rows = TRY(listing_for(session, selection.query))->rows();
  std::vector<ResourceId> chosen = selection.ranges.empty() ? rows : std::vector<ResourceId>();
  for (size_t i = 0; i + 1 < selection.ranges.size(); i += 2) {
    for (uint32_t row = selection.ranges[i]; row < std::min<size_t>(selection.ranges[i + 1], rows.size()); ++row)
      chosen.push_back(rows[row]);
  }
  if (selection.patterns.empty()) return chosen;
  std::vector<std::string> unused = selection.patterns;
  std::erase_if(chosen, [&](ResourceId resource) {
    const std::string name = fold_case(session.workspace.name(resource));
    const auto matches = [&](const std::string& pattern) { return matches_name(name, fold_case(pattern)); };
    std::erase_if(unused, matches);
    return std::ranges::none_of(selection.patterns, matches);
  });
  if (!unused.empty()) return fail(ErrorKind::kNotFound, "no entry matches ", join(unused, ", "));
  return chosen;
}

Reply list_rows(Session& session, const ListingQuery& query, uint32_t start, uint32_t count) {
  const Listing& listing = *TRY(listing_for(session, query));
  Json json;
  json.begin_object()
      .member("count", listing.rows().size())
      .member("unfiltered", listing.total())
      .key("rows")
      .begin_array();
  for (size_t row = start; row < listing.rows().size() && row - start < count; ++row)
    write_row(json, session, listing.rows()[row]);
  return json.end_array().end_object().take();
}

Reply list_row_of(Session& session, const ListingQuery& query, const std::string& address) {
  const std::vector<ResourceId>& rows = TRY(listing_for(session, query))->rows();
  const auto row = std::ranges::find(rows, TRY(session.workspace.resolve(address)));
  return row == rows.end() ? "null" : to_json(row - rows.begin());
}

Reply list_snippet(Session& session, const Selection& selection, uint32_t markup) {
  Rows rows = {{"Name", "Type", "Bytes"}};
  for (const ResourceId resource : TRY(select(session, selection))) {
    const Workspace& workspace = session.workspace;
    rows.push_back({path_in(workspace, selection.query.scope, resource), type_of(workspace.name(resource)),
                    grouped(workspace.size(resource))});
  }
  return to_json(table_snippet(rows, static_cast<Markup>(markup)));
}

Reply report_snippet(Session& /*session*/, const std::vector<std::string>& cells, uint32_t columns, uint32_t markup) {
  Rows rows;
  for (const std::string& cell : cells) {
    if (rows.empty() || rows.back().size() >= columns) rows.emplace_back();
    rows.back().push_back(cell);
  }
  return to_json(table_snippet(rows, static_cast<Markup>(markup)));
}

Reply find_names(Session& session, const std::string& typed, uint32_t most) {
  Listing& listing = session.state<NameFinder>().listing;
  TRY(listing.update(session.workspace, {.filter = typed}));
  // Whole names first, then names that begin so, then the rest.
  std::array<std::vector<ResourceId>, 3> ranks;
  const std::string_view wanted = trim(typed);
  for (const ResourceId resource : listing.rows()) {
    const std::string_view name = file_name_of(session.workspace.name(resource));
    const bool begins = starts_with_ignoring_case(name, wanted);
    const bool is_whole = begins && (name.size() == wanted.size() || name[wanted.size()] == '.');
    std::vector<ResourceId>& rank = ranks[(begins ? 0 : 1) + (is_whole ? 0 : 1)];
    if (rank.size() < most) rank.push_back(resource);
  }
  Json json;
  json.begin_object()
      .member("count", listing.rows().size())
      .member("unfiltered", listing.total())
      .key("rows")
      .begin_array();
  for (const std::vector<ResourceId>& rank : ranks) {
    for (size_t i = 0; i < rank.size() && most > 0; ++i, --most) write_row(json, session, rank[i]);
  }
  return json.end_array().end_object().take();
}

}  // namespace erfscope::api
