// One moment of a flight, as plain data: everything that a frame shows.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "flight/airframe.hpp"
#include "flight/readings.hpp"
#include "flight/state.hpp"
#include "view/settings.hpp"
#include "world/weather.hpp"

namespace world {
class World;
}

namespace view {

struct Message {
  std::string text{};  // UTF-8, of any length.
  bool warning = false;

  bool operator==(const Message&) const = default;
};

struct HelpLine {
  std::string keys{};
  std::string action{};

  bool operator==(const HelpLine&) const = default;
};

struct Moment {
  // The composer keeps a share in both, and takes a different pointer to mean a new place or aeroplane.
  std::shared_ptr<const world::World> world{};
  std::shared_ptr<const flight::Airframe> airframe{};
  world::Weather weather{};

  flight::State state{};  // With its pose interpolated. A crashed phase cracks the windscreen.
  flight::Readings readings{};
  double time_s = 0;  // Interpolated like the pose.
  Message message{};

  CameraKind camera = CameraKind::cockpit;
  Glance glance = Glance::ahead;
  // For the launcher: the aeroplane alone fills the screen, seen from this angle clockwise from its nose.
  std::optional<double> showcase_rad{};

  std::span<const base::Vec2> track_m{};  // For the map: where the flight has been, oldest first.
  std::span<const HelpLine> help{};       // Shown over the view, unless it is empty.
  std::optional<double> frame_ms{};       // Giving it shows the frame statistics.
};

}  // namespace view
