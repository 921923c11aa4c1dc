// Makes a GFF4's templates fit what is to be written.
#pragma once

#include "formats/gff/gff4_file.h"
#include "shapes/tree/branch.h"

namespace erfscope {

// Fails for a type or a template that does not exist, and for a size that is endless or past its limit.
Status check_templates(const Gff4File& file);

// Checks a branch against the cell that it goes into. A field that a template lacks is added to it, and a struct in a
// generic slot gets the template that it fits, or a new one: its `layout` then has the slot's type word.
// It says whether any template has changed.
Result<bool> adapt_templates(Gff4File& file, Branch& branch, TypeWord cell);

// For each of a template's fields, the branch's, or null.
std::vector<const Branch*> fields_by_template(const Gff4Template& shape, const Branch& branch);

// The names of the types of a value or a list of values.
std::vector<std::string> gff4_plain_types();

}  // namespace erfscope
