#include "desktop/pads.hpp"

#include <algorithm>
#include <cmath>

namespace desktop {
namespace {

// A thumbstick rests further off centre than a flight stick does.
constexpr double pad_dead_zone = 0.15;
constexpr double stick_dead_zone = 0.05;

// The trigger first.
constexpr std::array stick_buttons{loop::Action::brake, loop::Action::camera,   loop::Action::flaps_down,
                                   loop::Action::gear,  loop::Action::flaps_up, loop::Action::map};

double travel(Sint16 raw, double dead_zone) {
  return stick_travel(raw / 32'767.0, dead_zone);
}

// A lever that is only found somewhere, or that trembles there, leaves the throttle to the keys.
PadInput lever_input(std::optional<int>& last, int raw) {
  constexpr int tremble = 600;
  if (!last) last = raw;
  if (std::abs(raw - *last) < tremble) return {};
  last = raw;
  return {.axis = loop::Axis::throttle, .value = std::clamp(0.5 - 0.5 * raw / (32'767 - tremble), 0.0, 1.0)};
}

PadInput button_input(loop::Action action, Uint8 state) {
  return state == SDL_PRESSED ? PadInput{.pressed = action} : PadInput{.released = action};
}

}  // namespace

double stick_travel(double deflection, double dead_zone) {
  const double live = std::clamp((std::abs(deflection) - dead_zone) / (1 - dead_zone), 0.0, 1.0);
  return std::copysign(live * (1 + live) / 2, deflection);
}

PadInput Pads::hear(const SDL_Event& event) {
  switch (event.type) {
    case SDL_JOYDEVICEADDED:
      plug_in(event.jdevice.which);
      return {};
    case SDL_JOYDEVICEREMOVED:
      return {.unplugged = pads_.erase(event.jdevice.which) + sticks_.erase(event.jdevice.which) > 0};
    case SDL_CONTROLLERAXISMOTION:
      return hear_pad_axis(event.caxis);
    case SDL_JOYAXISMOTION:
      return hear_stick_axis(event.jaxis);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
      const auto* known = std::ranges::find(pad_buttons, event.cbutton.button, &PadButton::button);
      return known == pad_buttons.end() ? PadInput{} : button_input(known->action, event.cbutton.state);
    }
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
      if (!sticks_.contains(event.jbutton.which) || event.jbutton.button >= stick_buttons.size()) return {};
      return button_input(stick_buttons[event.jbutton.button], event.jbutton.state);
    default:
      return {};
  }
}

// A device that cannot be opened is passed over. One that is announced twice replaces itself.
void Pads::plug_in(int index) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
  if (SDL_IsGameController(index) == SDL_TRUE) {
    if (auto* pad = SDL_GameControllerOpen(index)) pads_[id].reset(pad);
  } else if (auto* stick = SDL_JoystickOpen(index)) {
    sticks_[id].device.reset(stick);
  }
}

PadInput Pads::hear_pad_axis(const SDL_ControllerAxisEvent& event) const {
  const auto pad = pads_.find(event.which);
  if (pad == pads_.end()) return {};
  const auto at = [&](SDL_GameControllerAxis axis) {
    return travel(SDL_GameControllerGetAxis(pad->second.get(), axis), pad_dead_zone);
  };
  switch (event.axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
      return {.axis = loop::Axis::roll, .value = travel(event.value, pad_dead_zone)};
    case SDL_CONTROLLER_AXIS_LEFTY:
      return {.axis = loop::Axis::pitch, .value = travel(event.value, pad_dead_zone)};
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
      return {.axis = loop::Axis::rudder,
              .value = at(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) - at(SDL_CONTROLLER_AXIS_TRIGGERLEFT)};
    default:
      return {};
  }
}

PadInput Pads::hear_stick_axis(const SDL_JoyAxisEvent& event) {
  const auto stick = sticks_.find(event.which);
  if (stick == sticks_.end()) return {};
  // The lever follows the twist grip, where there is one.
  const int lever = SDL_JoystickNumAxes(stick->second.device.get()) > 3 ? 3 : 2;
  if (event.axis == lever) return lever_input(stick->second.lever, event.value);
  if (event.axis > lever) return {};
  constexpr std::array axes{loop::Axis::roll, loop::Axis::pitch, loop::Axis::rudder};
  return {.axis = axes[event.axis], .value = travel(event.value, stick_dead_zone)};
}

}  // namespace desktop
