#include "view/panel/lamps.hpp"

#include <algorithm>
#include <vector>

namespace view {
namespace {

struct Signal {
  std::string_view word;
  Ink ink;
  bool (*given)(const Senses&);
};

// Shows the first signal that is given. With none it is dark, and has the first one's word.
Instrument lamp_on(const Plate& plate, const std::vector<Signal>& signals) {
  // Every lamp's font is chosen for the same word, so that a row of them matches.
  constexpr std::string_view widest = "BRAKE";
  const Font& font = plate.easel.font_to_fit(widest, plate.area.width - 4, plate.area.height * 0.38);
  const std::size_t letters = font.width_of(widest) <= plate.area.width - 2 ? widest.size() : 1;
  return plate.with(
      [signals](const Senses& senses) {
        const auto given =
            std::ranges::find_if(signals, [&](const Signal& signal) { return signal.given(senses); });
        return Indication{given == signals.end() ? -1 : static_cast<int>(given - signals.begin())};
      },
      [signals, &font, letters, area = plate.area, radius = plate.corner_radius()](Sketch& sketch,
                                                                                   const Indication& shown) {
        const Inks& inks = sketch.inks();
        const Signal& signal = signals[std::max(shown[0], 0)];
        const int rim = area.height / 10;
        Ink ink = signal.ink;
        sketch.on(inks.dial);
        if (shown[0] < 0) {
          ink = inks.unlit;
          // A word that cannot be dim would be taken for a warning, so only the empty lamp shows.
          if (!sketch.easel().can_dim()) {
            sketch.box(inset(area, rim, rim), inks.unlit);
            return sketch.box(inset(area, rim + 1, rim + 1), inks.dial);
          }
        } else if (area.height >= font.capital_px() + 4) {
          sketch.rounded_box(inset(area, rim, rim), radius * 0.6, signal.ink);
          sketch.on(signal.ink);
          ink = inks.dial;
        }
        sketch.text(signal.word.substr(0, letters), font, centre_of(area), Align::centre, ink);
      });
}

}  // namespace

Instrument flaps_lamp(const Plate& plate, const flight::Airframe& /*airframe*/) {
  return lamp_on(plate, {{"FLAPS", plate.easel.inks().lettering,
                          [](const Senses& now) { return now.state.surfaces.flaps > 0; }}});
}

Instrument gear_lamp(const Plate& plate, const flight::Airframe& /*airframe*/) {
  const Inks& inks = plate.easel.inks();
  return lamp_on(plate,
                 {{"GEAR", inks.safe, [](const Senses& now) { return now.state.surfaces.gear >= 1; }},
                  {"GEAR", inks.warning, [](const Senses& now) { return now.state.surfaces.gear > 0; }}});
}

Instrument brake_lamp(const Plate& plate, const flight::Airframe& /*airframe*/) {
  const Ink& ink = plate.easel.inks().caution;
  return lamp_on(plate, {{"BRAKE", ink,
                          [](const Senses& now) {
                            return std::max(now.state.surfaces.brake, now.state.surfaces.airbrake) > 0.05 &&
                                   !now.state.levers.parking_brake;
                          }},
                         {"PARK", ink, [](const Senses& now) { return now.state.levers.parking_brake; }}});
}

Instrument warning_lamp(const Plate& plate, const flight::Airframe& /*airframe*/) {
  const Inks& inks = plate.easel.inks();
  return lamp_on(plate,
                 {{"STALL", inks.warning, [](const Senses& now) { return now.readings.warnings.stalled; }},
                  {"STALL", inks.caution, [](const Senses& now) { return now.readings.warnings.stall; }},
                  {"LOAD", inks.warning, [](const Senses& now) { return now.readings.warnings.overload; }},
                  {"FAST", inks.warning, [](const Senses& now) { return now.readings.warnings.overspeed; }}});
}

Instrument autopilot_lamp(const Plate& plate, const flight::Airframe& /*airframe*/) {
  return lamp_on(plate,
                 {{"AUTO", plate.easel.inks().safe, [](const Senses& now) { return now.state.hold.on; }}});
}

}  // namespace view
