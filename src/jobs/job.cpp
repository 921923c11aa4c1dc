#include "jobs/job.h"

#include "base/limits.h"
#include "filetypes/file_types.h"
#include "formats/registry.h"
#include "jobs/coverage.h"

namespace erfscope {
namespace {

std::vector<ResourceId> readable(const Workspace& workspace, std::vector<ResourceId> resources,
                                 std::vector<std::string>& skipped) {
  drop_unreadable(workspace, resources, skipped);
  return resources;
}

}  // namespace

void drop_unreadable(const Workspace& workspace, std::vector<ResourceId>& resources,
                     std::vector<std::string>& skipped) {
  uint32_t named = ResourceId::kFiles;
  std::optional<ResourceId> named_as_unindexed;
  const auto is_unreadable = [&](ResourceId resource) {
    if (workspace.is_locked(resource)) {
      if (std::exchange(named, resource.container) != resource.container) {
        skipped.push_back(cat(workspace.location(resource), ": it is encrypted, and has not been unlocked"));
      }
      return true;
    }
    const std::optional<uint32_t> id = workspace.container_id(resource);
    if (!id && (resource.is_file() || !file_type_of(workspace.name(resource)).is_archive())) return false;
    const std::optional<Error> error = id ? workspace.container(*id).error : std::nullopt;
    if (error) {
      skipped.push_back(cat(workspace.path(resource), ": ", error->message()));
    } else if (const ResourceId file = workspace.file_of(resource); std::exchange(named_as_unindexed, file) != file) {
      skipped.push_back(describe_unindexed_part(workspace, file));
    }
    return true;
  };
  size_t kept = 0;
  for (std::span<const ResourceId> rest = resources; !rest.empty();) {
    const bool is_plain = workspace.plain_archive(rest[0].container) != nullptr;
    for (const ResourceId resource : take_neighbours(rest)) {
      if (is_plain || !is_unreadable(resource)) resources[kept++] = resource;
    }
  }
  resources.resize(kept);
}

bool holds_values(std::string_view name) { return !file_type_of(name).is_media; }

Scan::Scan(GameFiles& game, std::vector<ResourceId> chosen)
    : game_(game), batches_(game.workspace, readable(game.workspace, std::move(chosen), left_out_)) {}

void Scan::on_unreadable(ResourceId resource, const Error& error, Findings& findings) {
  findings.skipped.push_back(error.within(describe_place(game_.workspace, resource)).message());
}

std::vector<Link> Scan::links_in(ResourceId resource, const Document& document, Findings& findings) {
  std::vector<Link> links = links_of(game_, resource, document);
  if (links.size() >= limits::kLinksOfResource) {
    findings.skipped.push_back(cat(describe_place(game_.workspace, resource), ": its references past the limit of ",
                                   grouped(limits::kLinksOfResource)));
  }
  return links;
}

std::vector<uint32_t> Scan::batches_at_hand() const {
  std::vector<uint32_t> at_hand;
  for (uint32_t batch = 0; batch < batches_.count(); ++batch) {
    // A large item fills its batch.
    const uint32_t last = batches_.first_item(batch + 1) - 1;
    if (!batches_.is_small(last) && game_.documents.kept(batches_.resource(last))) at_hand.push_back(batch);
  }
  return at_hand;
}

Findings Scan::run(uint32_t batch) {
  Findings findings;
  if (batch == 0) findings.skipped = left_out_;
  std::optional<uint32_t> lost;
  for (uint32_t item = batches_.first_item(batch); item < batches_.first_item(batch + 1); ++item) {
    const ResourceId resource = batches_.resource(item);
    if (resource.container == lost) continue;
    const bool is_small = batches_.is_small(item);
    if (const DocumentPtr document = is_small ? nullptr : game_.documents.kept(resource)) {
      ++findings.examined;
      if (may_matter(resource, document->bytes)) examine(resource, *document, findings);
      continue;
    }
    const Status parsable = is_small ? Status() : check_parsable(game_.workspace, resource);
    const Result<ByteView> bytes = parsable ? batches_.read(item) : Failure(parsable.error());
    if (!bytes) {
      on_unreadable(resource, bytes.error(), findings);
      // If the file itself cannot be read, neither can its other entries.
      if (bytes.error().kind() == ErrorKind::kIo && !resource.is_file()) lost = resource.container;
      continue;
    }
    ++findings.examined;
    if (may_matter(resource, *bytes))
      examine(resource, *read_document(game_.documents.options(resource), batches_.keep(*bytes)), findings);
  }
  return findings;
}

}  // namespace erfscope
