// How high the seeded hills rise at each place on the Earth.
//
// It does not depend on where the map is centred, so a range is seen from the plain beside it, and is still
// there on the next map.
#pragma once

#include <vector>

#include "world/maps/atlas.hpp"

namespace world {

class Ruggedness {
 public:
  Ruggedness(const Atlas& atlas, const tables::AirportRow& home, base::LatLon centre);

  double hills_m(base::LatLon place) const;

 private:
  // Its hills give way to its neighbours' on either side of a line `reach_m` outside its edge.
  struct Range {
    Region zone;
    double hills_m;
    double reach_m;
  };

  std::vector<Range> ranges_;  // The later lie over the earlier.
};

}  // namespace world
