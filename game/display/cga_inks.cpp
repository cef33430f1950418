#include "display/look.hpp"
namespace display {
Ink cga_earth_ink(const Look& look) {
  return hercules_ink(look);
}
Ink cga_cyan_ink(const Look& look) {
  return hercules_ink(look);
}
}  // namespace display
