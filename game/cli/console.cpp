#include "cli/console.hpp"

#include <nlohmann/json.hpp>

#include "tables/text.hpp"

namespace cli {

void Console::answer(const Json& object) const {
  // A file's name need not be valid UTF-8.
  out << object.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

void Console::fail(const std::string& message, bool json) const {
  err << "clear-skies: ";
  for (std::string_view rest = message; !rest.empty();)
    err << tables::printable(tables::take_line(rest)) << '\n';
  if (json) answer({{"error", message}});
}

void Console::mention_errors(const tables::Problems& problems) const {
  for (const tables::Problem& problem : problems) {
    if (problem.severity == tables::Severity::error) err << tables::describe(problem) + '\n';
  }
}

}  // namespace cli
