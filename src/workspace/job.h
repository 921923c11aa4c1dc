// Work over many resources, in batches that any worker can take, and what it finds.
#pragma once

#include "shapes/diff.h"
#include "workspace/batches.h"
#include "workspace/resources.h"

namespace erfscope {

// Another resource that a finding is about: a link's target, a rival copy.
struct Related {
  Resource resource;
  std::string note;
  Spot spot;
};

// Searches, references, conflicts, checks and comparisons all answer with these.
struct Finding {
  std::string kind;  // "match", "id-clash", "added": stable words for programs
  Resource resource;
  Spot spot;
  std::string label;  // the spot, for people
  std::string text;   // the value, or the message
  std::string advice;
  std::optional<Severity> severity;
  std::optional<std::string> before;  // of a change
  std::vector<Related> related;
};

struct Findings {
  std::vector<Finding> found;
  std::vector<std::string> skipped;  // what could not be looked into, and why
  uint64_t examined = 0;             // resources
};

class Job {
 public:
  virtual ~Job() = default;
  virtual uint32_t batch_count() const = 0;
  virtual Findings run(uint32_t batch) = 0;
};

// Locked and unreadable archives are taken out, and named once each.
void drop_unreadable(const Workspace& workspace, std::vector<Resource>& resources, std::vector<std::string>& skipped);

// Pictures, sounds and films have no values to look at, and are most of an install's bytes.
bool holds_values(std::string_view name);

// A job that reads each of some resources. Its first batch also names what it has to leave out.
class Scan : public Job {
 public:
  uint32_t batch_count() const final { return std::max(batches_.count(), 1U); }
  Findings run(uint32_t batch) override;

 protected:
  Scan(Resources& resources, std::vector<Resource> chosen);

  // False saves parsing them.
  virtual bool may_matter(Resource resource, ByteView bytes) = 0;
  virtual void examine(Resource resource, const Document& document, Findings& findings) = 0;
  virtual void on_unreadable(Resource resource, const Error& error, Findings& findings);

  Resources& resources_;
  std::vector<std::string> left_out_;

 private:
  Batches batches_;
};

}  // namespace erfscope
