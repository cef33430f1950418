#include "play/site.hpp"

namespace play {

world::Weather weather_of(const Wind& wind) {
  return {.wind_from_rad = wind.from_rad,
          .wind_mps = wind.speed_mps,
          .gust_mps = wind.gust_mps,
          .turbulence = wind.turbulence};
}

Site::Site(std::shared_ptr<const world::World> world, world::Detail detail)
    : world_(std::move(world)), detail_(detail), contact_(*world_, detail), lookout_(*world_, detail) {}

void Site::set_detail(world::Detail detail, base::Vec3 aeroplane_m) {
  if (detail == detail_) return;
  detail_ = detail;
  contact_.set_detail(detail, aeroplane_m);
  lookout_.set_detail(detail, aeroplane_m);
}

}  // namespace play
