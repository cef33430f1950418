// Chooses the paint that a display mode gives to a shade.
#pragma once

#include <vector>

#include "display/mode.hpp"
#include "display/shade.hpp"
#include "raster/polygon_list.hpp"

namespace display {

// Building one fills a table, so keep it for as long as the monitor and the time of day last.
class Painter {
 public:
  explicit Painter(Monitor monitor = {}, bool night = false);

  raster::Paint paint(const Shade& shade) const { return base::hex_of(shade.colour); }

  // How many steps of a sky or haze gradient are worth drawing.
  int haze_steps() const { return facts_of(monitor_.mode).haze_steps; }

  Mode mode() const { return monitor_.mode; }

  bool operator==(const Painter& other) const { return monitor_ == other.monitor_ && night_ == other.night_; }

 private:
  Monitor monitor_;
  bool night_;
};

}  // namespace display
