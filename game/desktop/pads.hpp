// Gamepads and flight sticks, which may come and go at any time.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string_view>

#include "desktop/sdl.hpp"
#include "loop/actions.hpp"

namespace desktop {

struct PadButton {
  SDL_GameControllerButton button{};
  std::string_view name{};
  loop::Action action{};
};

inline constexpr auto pad_buttons = std::to_array<PadButton>({
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "RB", loop::Action::throttle_up},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "LB", loop::Action::throttle_down},
    {SDL_CONTROLLER_BUTTON_A, "A", loop::Action::brake},
    {SDL_CONTROLLER_BUTTON_B, "B", loop::Action::boost},
    {SDL_CONTROLLER_BUTTON_X, "X", loop::Action::gear},
    {SDL_CONTROLLER_BUTTON_Y, "Y", loop::Action::camera},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, "↓", loop::Action::flaps_down},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, "↑", loop::Action::flaps_up},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, "←", loop::Action::map},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "→", loop::Action::autopilot},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, "RS", loop::Action::pause},
    {SDL_CONTROLLER_BUTTON_BACK, "Back", loop::Action::reset},
    {SDL_CONTROLLER_BUTTON_START, "Start", loop::Action::launcher},
});

// From -1 to 1, like `deflection`, but gentler near the centre, where fine control is needed.
double stick_travel(double deflection, double dead_zone);

// What one event means to the pilot. At most one part is set.
struct PadInput {
  std::optional<loop::Action> pressed{};
  std::optional<loop::Action> released{};
  std::optional<loop::Axis> axis{};
  double value = 0;
  bool unplugged = false;
};

class Pads {
 public:
  PadInput hear(const SDL_Event& event);

 private:
  struct Stick {
    Owned<SDL_Joystick> device{};
    std::optional<int> lever{};  // Where it was last heard to be.
  };

  void plug_in(int index);
  PadInput hear_pad_axis(const SDL_ControllerAxisEvent& event) const;
  PadInput hear_stick_axis(const SDL_JoyAxisEvent& event);

  Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
  std::map<SDL_JoystickID, Owned<SDL_GameController>> pads_;
  std::map<SDL_JoystickID, Stick> sticks_;  // Those that SDL does not know as gamepads.
};

}  // namespace desktop
