// The pages that are only read: Instructions and About.
#pragma once

#include "desktop/pages/visit.hpp"

namespace desktop {

void show_instructions(Visit& visit);

// `credits` is Markdown.
void show_about(Visit& visit, std::string_view credits);

}  // namespace desktop
