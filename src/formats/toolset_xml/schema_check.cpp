#include "formats/toolset_xml/schema_check.h"

#include "formats/toolset_xml/elements.h"
#include "formats/toolset_xml/value_check.h"
#include "formats/xml/xml.h"

namespace erfscope {
namespace {

// The member that a name is, or that it is the nearest slip for.
std::optional<size_t> match(const SchemaElement& rules, std::string_view name, bool is_attribute, bool exactly) {
  std::optional<size_t> best;
  size_t best_distance = SIZE_MAX;
  for (size_t index = 0; index < rules.members.size(); ++index) {
    const SchemaMember& member = rules.members[index];
    if (member.type.has_value() != is_attribute) continue;
    if (member.name == name) return index;
    const size_t distance = exactly ? SIZE_MAX : slip_distance(name, member.name).value_or(SIZE_MAX);
    if (distance >= best_distance) continue;
    best = index;
    best_distance = distance;
  }
  return best;
}

class Checker {
 public:
  Checker(Document& document, const Schema& schema, const ElementRule& rule)
      : document_(document), schema_(schema), rule_(rule) {}
  void run();

 private:
  // An element whose children are being checked.
  struct Open {
    Field element;
    const SchemaElement* rules;
    size_t path_size;
    std::vector<uint32_t> seen;  // by member
    uint32_t next = 0;
  };

  void report(Severity severity, const Field& place, std::string_view message);
  void enter(const Field& element, const SchemaElement& rules);
  void check_attribute(Open& open, const Field& attribute);
  const SchemaElement* check_child(Open& open, const Field& child);
  void check_complete(const Open& open);
  uint32_t count_present(const Open& open, std::string_view names, char separator) const;

  Document& document_;
  const Schema& schema_;
  const ElementRule& rule_;
  std::vector<Open> open_;
  std::string path_;  // of what is being checked
};

void Checker::report(Severity severity, const Field& place, std::string_view message) {
  report_at_line(document_, severity, place.node().line, path_, message);
}

void Checker::enter(const Field& element, const SchemaElement& rules) {
  open_.push_back({element, &rules, path_.size(), std::vector<uint32_t>(rules.members.size())});
  if (!rules.successor.empty()) {
    report(Severity::kNote, element, cat("<", rules.name, "> is the old name of <", rules.successor, ">"));
  }
  const std::string text = element_text(element);
  if (!rules.text && !trim(text).empty()) {
    report(Severity::kNote, element, cat("<", rules.name, "> has stray text: ", quoted(trim(text))));
  } else if (const auto complaint = rules.text ? check_value(text, *rules.text) : std::nullopt) {
    report(complaint->severity, element, cat("<", rules.name, "> ", complaint->message));
  }
  rule_(rules.name, element, path_);
}

void Checker::check_attribute(Open& open, const Field& attribute) {
  const SchemaElement& rules = *open.rules;
  const std::string_view name = attribute.node().name.substr(1);
  if (name.starts_with("xmlns") || name.starts_with("xsi:")) return;
  std::optional<size_t> index = match(rules, name, true, true);
  if (!index) {
    index = match(rules, name, true, false);
    report(Severity::kWarning, attribute,
           cat("<", rules.name, "> has an unknown attribute ", quoted(name),
               index ? cat("; did you mean ", rules.members[*index].name, "?") : ""));
    if (index && open.seen[*index] == 0) open.seen[*index] = 1;
    return;
  }
  ++open.seen[*index];
  if (const auto complaint = check_value(attribute.text(), *rules.members[*index].type)) {
    report(complaint->severity, attribute, cat(name, " of <", rules.name, "> ", complaint->message));
  }
}

// The rules by which the child's own content is to be checked, if there are any.
const SchemaElement* Checker::check_child(Open& open, const Field& child) {
  const SchemaElement& rules = *open.rules;
  const std::string_view name = child.node().name;
  const SchemaElement* known = schema_.find(name);
  const std::optional<size_t> index = match(rules, name, false, known != nullptr);
  if (known == nullptr) {
    report(Severity::kError, child,
           cat("<", rules.name, "> has an unknown element ", quoted(name),
               index ? cat("; did you mean <", rules.members[*index].name, ">?") : ""));
  } else if (!index && known->fits_any_node && rules.is_node) {
    report(Severity::kNote, child, cat("the schema does not list <", name, "> inside <", rules.name, ">"));
  } else if (!index) {
    report(Severity::kError, child, cat("<", name, "> does not belong inside <", rules.name, ">"));
  }
  if (!index) return known;
  const SchemaMember& member = rules.members[*index];
  if (++open.seen[*index] == 2 && !member.repeats) {
    report(Severity::kWarning, child, cat("<", rules.name, "> has more than one <", member.name, ">"));
  }
  return schema_.find(member.name);
}

uint32_t Checker::count_present(const Open& open, std::string_view names, char separator) const {
  uint32_t present = 0;
  for (const std::string_view name : split(names, separator))
    present += open.seen[*match(*open.rules, name, false, true)];
  return present;
}

void Checker::check_complete(const Open& open) {
  const SchemaElement& rules = *open.rules;
  const auto lacks = [&](Severity severity, std::string_view what) {
    report(severity, open.element, cat("<", rules.name, "> is missing ", what));
  };
  for (size_t index = 0; index < rules.members.size(); ++index) {
    const SchemaMember& member = rules.members[index];
    if (!member.is_required || open.seen[index] > 0) continue;
    lacks(Severity::kError, !member.type ? cat("the element <", member.name, ">") : cat("the attribute ", member.name));
  }
  if (!rules.pair.empty() && count_present(open, rules.pair, '&') == 1) {
    const std::vector<std::string_view> names = split(rules.pair, '&');
    lacks(Severity::kError, cat("one of <", names[0], "> and <", names[1], ">, which go together"));
  }
  const uint32_t chosen = rules.alternatives.empty() ? 1 : count_present(open, rules.alternatives, '|');
  if (chosen == 0) lacks(Severity::kError, cat("its top node, such as <", split(rules.alternatives, '|')[0], ">"));
  if (chosen > 1)
    report(Severity::kWarning, open.element, cat("<", rules.name, "> has ", chosen, " top nodes, but takes one"));
}

void Checker::run() {
  const Field root = toolset_root(document_);
  const SchemaElement& root_rules = schema_.elements[0];
  path_ = child_path("", Field(*document_.tree), root);
  if (root.node().name != root_rules.name) {
    report(Severity::kError, root,
           cat("unknown root element ", quoted(root.node().name), "; did you mean <", root_rules.name, ">?"));
  }
  enter(root, root_rules);
  while (!open_.empty()) {
    Open& open = open_.back();
    path_.resize(open.path_size);
    if (open.next == open.element.size()) {
      check_complete(open);
      open_.pop_back();
      continue;
    }
    const Field child = open.element.at(open.next++);
    append(path_, "/", child_path("", open.element, child));
    if (child.tag() == kXmlAttribute) check_attribute(open, child);
    if (child.tag() != kXmlElement) continue;
    if (const SchemaElement* rules = check_child(open, child)) enter(child, *rules);
  }
}

}  // namespace

void report_at_line(Document& document, Severity severity, uint32_t line, std::string_view path,
                    std::string_view message) {
  document.diagnostics.add({severity, cat("line ", line, ": ", message), {}, line, std::string(path)});
}

void check_source(Document& document, const Schema& schema, const ElementRule& rule) {
  Checker(document, schema, rule).run();
}

}  // namespace erfscope
