#include "jobs/reference_jobs.h"

#include "formats/script/compiled_script.h"
#include "game/references.h"
#include "game/values.h"
#include "jobs/byte_filter.h"
#include "text/numbers.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

Finding finding_of(FindingKind kind, ResourceId source, Link link) {
  const std::string text =
      link.kind == Link::Kind::kString ? cat(link.name, ": ", link.purpose) : cat(link.name, " (", link.purpose, ")");
  Finding finding{kind, source, std::move(link.spot), std::move(link.label), text};
  if (link.target) finding.related.push_back({*link.target, link.purpose, std::move(link.target_spot)});
  return finding;
}

// The lines of a compiled script's source that have a text, which does not go on from a word before it.
void for_each_line_with(const Document& document, const std::string& wanted,
                        const std::function<void(const HeldValue&)>& visit) {
  std::ignore = for_each_value(document, [&](const HeldValue& held) {
    const std::string line = lower(to_text(held.value));
    for (size_t at = line.find(wanted); at != std::string::npos; at = line.find(wanted, at + 1)) {
      if (at == 0 || !wanted.ends_with('(') ||
          (std::isalnum(static_cast<uint8_t>(line[at - 1])) == 0 && line[at - 1] != '_'))
        return visit(held);
    }
  });
}

void place_in_script(const Document& document, Link& link) {
  if (!document.script) return;
  for_each_line_with(document, lower(cat("\"", link.name, "\"")), [&](const HeldValue& held) {
    if (link.spot.line) return;
    link.spot = held.spot();
    link.label = held.label();
  });
}

class References final : public Scan {
 public:
  References(GameFiles& game, std::vector<ResourceId> sources) : Scan(game, std::move(sources)) {}

 private:
  bool may_matter(ResourceId /*resource*/, ByteView /*bytes*/) override { return true; }

  void examine(ResourceId resource, const Document& document, Findings& findings) override {
    const auto add = [&](const Link& link) {
      const FindingKind sure = link.target ? FindingKind::kReference : FindingKind::kMissing;
      findings.found.push_back(
          finding_of(link.kind == Link::Kind::kCandidate ? FindingKind::kCandidate : sure, resource, link));
    };
    std::vector<ResourceId> materials;
    for (Link& link : links_in(resource, document, findings)) {
      place_in_script(document, link);
      add(link);
      // A model's textures are what people come for, and they are one step further.
      if (!link.target || extension_of(link.name) != "mao" || std::ranges::contains(materials, *link.target)) continue;
      const DocumentPtr material = game_.documents.open(materials.emplace_back(*link.target)).value_or(nullptr);
      for (const Link& texture : material ? links_of(game_, *link.target, *material) : std::vector<Link>()) {
        add({texture.kind, texture.name, cat(texture.purpose, " of ", link.name), link.spot, link.label,
             texture.target});
      }
    }
  }
};

class Referrers final : public Scan {
 public:
  Referrers(GameFiles& game, std::string_view name)
      : Scan(game, game.names.with_values()), name_(ResName(name).text()), calls_(name) {
    std::string_view stem = stem_of(name_);
    if (stem.ends_with("_0")) stem.remove_suffix(2);
    filter_.add_text(stem);
    for (const ResourceId copy : extension_of(name_) == "tlk" ? game.names.find(name_) : std::vector<ResourceId>()) {
      if (const DocumentPtr document = game.documents.open(copy).value_or(nullptr); document && document->talk)
        talk_ = document;
    }
    std::vector<uint32_t> ids;
    for (uint32_t row = 0; talk_ && row < talk_->talk->row_count(); ++row) ids.push_back(talk_->talk->id_at(row));
    filter_.add_talk_ids(ids);
  }

 private:
  // What goes by a rule does not hold the name.
  bool may_matter(ResourceId resource, ByteView bytes) override {
    const std::string_view source = game_.workspace.name(resource);
    const bool may_be_model = name_.ends_with("_0.mmh") || name_.ends_with("_0");
    if (ends_with_ignoring_case(source, ".uti") && (is_variation_table(name_) || (may_be_model && has_variation_row())))
      return true;
    if (may_be_model && ends_with_ignoring_case(source, ".gda") && is_variation_table(source)) return true;
    if (is_function_ && calls_.passes(bytes)) return true;
    return filter_.passes(bytes) || (name_.ends_with(".phy") && equals_ignoring_case(stem_of(source), stem_of(name_)));
  }

  // Only then is it worth reading every item.
  bool has_variation_row() {
    if (has_variation_row_) return *has_variation_row_;
    has_variation_row_ = false;
    for (const std::string& prefix : game_.tables().prefixes()) {
      if (!is_variation_table(prefix)) continue;
      for (const Sheet& sheet : game_.tables().table(prefix).sheets) {
        const std::vector<Link> links = links_of(game_, sheet.resource, *sheet.document);
        if (std::ranges::any_of(links, [&](const Link& link) { return leads_here(link); })) has_variation_row_ = true;
      }
    }
    return *has_variation_row_;
  }

  bool leads_here(const Link& link) const {
    if (link.kind == Link::Kind::kString)
      return talk_ && talk_->talk->text(static_cast<uint32_t>(parse_unsigned(link.name).value_or(0)));
    const std::string named = ResName(link.name).text();
    if (named == name_ || stem_of(named) == name_ || named == stem_of(name_)) return true;
    if (named.starts_with('*')) return matches_glob(name_, named) || matches_glob(name_, stem_of(named));
    // A script's source stands for the script.
    return name_.ends_with(".nss") && named == cat(stem_of(name_), ".ncs");
  }

  void examine(ResourceId resource, const Document& document, Findings& findings) override {
    if (is_function_ && (document.script || extension_of(document.name) == "nss")) {
      for_each_line_with(document, name_ + "(", [&](const HeldValue& held) {
        findings.found.push_back({FindingKind::kReferrer, resource, held.spot(), held.label(), to_preview(held.value)});
      });
    }
    std::optional<std::string> last_label;
    for (Link& link : links_in(resource, document, findings)) {
      // Several candidates of one field can lead to the same model.
      if (!leads_here(link) || std::exchange(last_label, link.label) == link.label) continue;
      place_in_script(document, link);
      const bool is_candidate = link.kind == Link::Kind::kCandidate;
      findings.found.push_back(finding_of(is_candidate ? FindingKind::kCandidateReferrer : FindingKind::kReferrer,
                                          resource, std::move(link)));
    }
  }

  std::string name_;
  ScriptFilter calls_;
  bool is_function_ = std::ranges::any_of(script::engine_functions(), [this](const script::EngineFunction& one) {
    return equals_ignoring_case(one.name, name_);
  });
  DocumentPtr talk_;
  ByteFilter filter_;
  std::optional<bool> has_variation_row_;
};

}  // namespace

std::unique_ptr<Job> references_job(GameFiles& game, std::vector<ResourceId> sources) {
  return std::make_unique<References>(game, std::move(sources));
}

std::unique_ptr<Job> referrers_job(GameFiles& game, std::string_view name) {
  return std::make_unique<Referrers>(game, name);
}

}  // namespace erfscope
