#include "display/painter.hpp"

namespace display {

Painter::Painter(Monitor monitor, bool night) : monitor_(monitor), night_(night) {}

}  // namespace display
