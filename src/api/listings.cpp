// Pages of a scope's entries.
#include <ranges>
#include <unordered_set>

#include "api/selection.h"
#include "filetypes/file_types.h"
#include "shapes/snippet.h"
#include "text/res_name.h"
#include "workspace/scope.h"

namespace erfscope::api {

struct EntryRow {
  Spread<Named> resource;
  uint64_t size = 0;
  std::string type;
  Icon icon{};
  Flag archive;
  Flag edited;
  std::optional<std::string> error;
  // Of an entry whose bytes are still those in its archive.
  std::optional<uint64_t> offset;
  std::optional<uint64_t> stored_size;
  Flag locked;
  Flag nameless;
};

struct EntryPage {
  size_t count = 0;
  size_t unfiltered = 0;
  std::vector<EntryRow> rows;
};

namespace {

std::string title_of(std::string_view name) {
  const std::string_view known = file_type_of(name).title;
  if (!known.empty()) return std::string(known);
  const std::string extension = extension_of(name);
  return extension.empty() ? "File" : cat(".", extension, " file");
}

EntryRow entry_row(const Workspace& workspace, ResourceId resource) {
  const std::string_view name = workspace.name(resource);
  const Content* content = workspace.content(resource);
  EntryRow row{{named(workspace, resource)}, workspace.size(resource), title_of(name), file_type_of(name).icon};
  row.archive = workspace.container_id(resource) || file_type_of(name).is_archive();
  row.edited = (content != nullptr && content->is_changed()) ||
               (!resource.is_file() && workspace.entries(resource.container).change_of(resource.entry));
  if (const Status sound = workspace.check(resource); !sound) row.error = sound.error().message();
  if (const Entry* stored = workspace.stored_entry(resource)) {
    row.offset = stored->offset;
    row.stored_size = stored->stored_size;
  }
  row.locked = workspace.is_locked(resource);
  row.nameless = workspace.is_nameless(resource);
  return row;
}

}  // namespace

struct RowsOfList {
  Spread<ListQuery> query;
  Spread<Span> span;
};

Result<EntryPage> list_rows(Session& session, const RowsOfList& wanted) {
  const Listing& listing = *TRY(listing_for(session, wanted.query));
  EntryPage page{listing.rows().size(), listing.total()};
  for (const uint32_t row : wanted.span.within(page.count))
    page.rows.push_back(entry_row(session.workspace, listing.rows()[row]));
  return page;
}
QUERY(list_rows);

struct EntryOfList {
  Spread<ListQuery> query;
  ResourceId address;
};

Result<std::optional<size_t>> list_row_of(Session& session, const EntryOfList& wanted) {
  const std::vector<ResourceId>& rows = TRY(listing_for(session, wanted.query))->rows();
  const auto row = std::ranges::find(rows, wanted.address);
  return row == rows.end() ? std::nullopt : std::optional<size_t>(row - rows.begin());
}
QUERY(list_row_of);

struct Reselection {
  Selection from;
  ListQuery to;
};

// The same entries in another order or under another filter, as pairs of first and end row.
Result<std::vector<uint32_t>> list_reselect(Session& session, const Reselection& wanted) {
  std::unordered_set<uint64_t> chosen;
  for (const ResourceId resource : TRY(select(session, wanted.from))) chosen.insert(resource.key());
  const std::vector<ResourceId>& rows = TRY(listing_for(session, wanted.to))->rows();
  std::vector<uint32_t> ranges;
  for (uint32_t row = 0; row <= rows.size(); ++row) {
    const bool is_chosen = row < rows.size() && chosen.contains(rows[row].key());
    if (is_chosen != (ranges.size() % 2 == 1)) ranges.push_back(row);
  }
  return ranges;
}
QUERY(list_reselect);

struct ListSnippet {
  Spread<Selection> selection;
  Markup markup = Markup::kPlain;
};

Result<std::string> list_snippet(Session& session, const ListSnippet& wanted) {
  const Workspace& workspace = session.workspace;
  Rows rows = {{"Name", "Type", "Bytes"}};
  for (const ResourceId resource : TRY(select(session, wanted.selection))) {
    rows.push_back({path_in(workspace, wanted.selection.query.scope, resource), title_of(workspace.name(resource)),
                    grouped(workspace.size(resource))});
  }
  return table_snippet(rows, wanted.markup);
}
QUERY(list_snippet);

struct ReportSnippet {
  Rows about;  // what the report is of, as a table of its own
  Rows rows;   // the heading first
  Markup markup = Markup::kPlain;
};

Result<std::string> report_snippet(Session& /*session*/, const ReportSnippet& wanted) {
  Rows rows = wanted.rows;
  for (std::vector<std::string>& row : rows) row.resize(wanted.rows[0].size());
  return cat(wanted.about.empty() ? "" : table_snippet(wanted.about, wanted.markup) + "\n",
             table_snippet(rows, wanted.markup));
}
QUERY(report_snippet);

struct TypedName {
  std::string typed;
  uint32_t most = 0;
};

// From everything that is open: whole names first, then names that begin so, then the rest.
Result<EntryPage> find_names(Session& session, const TypedName& search) {
  // Apart from the entry list's own, so that neither makes the other sort again.
  struct NameFinder : Listing {};
  Listing& listing = session.state<NameFinder>();
  TRY(listing.update(session.workspace, {.filter = search.typed}));
  std::array<std::vector<ResourceId>, 3> ranks;
  const std::string_view wanted = trim(search.typed);
  for (const ResourceId resource : listing.rows()) {
    const std::string_view name = file_name_of(session.workspace.name(resource));
    const bool begins = starts_with_ignoring_case(name, wanted);
    const bool is_whole = begins && (name.size() == wanted.size() || name[wanted.size()] == '.');
    std::vector<ResourceId>& rank = ranks[(begins ? 0 : 1) + (is_whole ? 0 : 1)];
    if (rank.size() < search.most) rank.push_back(resource);
  }
  EntryPage page{listing.rows().size(), listing.total()};
  for (const ResourceId resource :
       ranks | std::views::join | std::views::take(std::min<size_t>(search.most, page.count)))
    page.rows.push_back(entry_row(session.workspace, resource));
  return page;
}
QUERY(find_names);

}  // namespace erfscope::api
