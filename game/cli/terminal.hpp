// Lets the standard streams reach the terminal that started the program. Only Windows needs this done.
#pragma once

#include <functional>

namespace cli {

// Returns what `work` does. Streams that go to a file or a pipe are left as they are.
int with_terminal(const std::function<int()>& work);

}  // namespace cli
