// Work over many resources, in batches that any worker can take, and what it finds.
#pragma once

#include "game/finding.h"
#include "game/game_files.h"
#include "game/references.h"
#include "jobs/batches.h"
#include "jobs/coverage.h"

namespace erfscope {

class Job {
 public:
  virtual ~Job() = default;
  virtual uint32_t batch_count() const = 0;
  virtual Findings run(uint32_t batch) = 0;
  // See Batches::small_files().
  virtual std::vector<uint32_t> small_files(uint32_t /*batch*/) const { return {}; }
  // Those with a large document that this worker has parsed already, and another would have to read.
  virtual std::vector<uint32_t> batches_at_hand() const { return {}; }
};

// Locked and unreadable archives are taken out, and named once each.
void drop_unreadable(const Workspace& workspace, std::vector<ResourceId>& resources, std::vector<std::string>& skipped);

// See NameIndex::with_values().
bool holds_values(std::string_view name);

// A job that reads each of some resources. Its first batch also names what it has to leave out.
class Scan : public Job {
 public:
  uint32_t batch_count() const final { return std::max(batches_.count(), 1U); }
  Findings run(uint32_t batch) override;
  std::vector<uint32_t> small_files(uint32_t batch) const final { return batches_.small_files(batch); }
  std::vector<uint32_t> batches_at_hand() const final;

 protected:
  Scan(GameFiles& game, std::vector<ResourceId> chosen);

  // False saves parsing them.
  virtual bool may_matter(ResourceId resource, ByteView bytes) = 0;
  virtual void examine(ResourceId resource, const Document& document, Findings& findings) = 0;
  // links_of(), with a word in `findings` if the limit has cut them short.
  std::vector<Link> links_in(ResourceId resource, const Document& document, Findings& findings);
  virtual void on_unreadable(ResourceId resource, const Error& error, Findings& findings);

  GameFiles& game_;
  std::vector<std::string> left_out_;

 private:
  Batches batches_;
};

}  // namespace erfscope
