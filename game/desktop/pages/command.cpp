#include "desktop/pages/command.hpp"

#include <algorithm>
#include <array>

namespace desktop {
namespace {

struct Meaning {
  Command command;
  SDL_Keycode key;
  std::array<std::string_view, 3> buttons{};  // A gamepad's, and then a stick's.
  bool repeats = true;
};

constexpr auto meanings = std::to_array<Meaning>({
    {Command::up, SDLK_UP, {"D-up", "LS-up", "hat-up"}},
    {Command::down, SDLK_DOWN, {"D-down", "LS-down", "hat-down"}},
    {Command::left, SDLK_LEFT, {"D-left", "LS-left", "hat-left"}},
    {Command::right, SDLK_RIGHT, {"D-right", "LS-right", "hat-right"}},
    {Command::page_up, SDLK_PAGEUP, {"LB"}},
    {Command::page_down, SDLK_PAGEDOWN, {"RB"}},
    {Command::first, SDLK_HOME},
    {Command::last, SDLK_END},
    {Command::next, SDLK_TAB, {"Y"}},
    {Command::erase, SDLK_BACKSPACE, {"X"}},
    {Command::accept, SDLK_RETURN, {"A", "button-1"}, false},
    {Command::accept, SDLK_KP_ENTER, {}, false},
    {Command::back, SDLK_ESCAPE, {"B", "button-2"}, false},
    {Command::menu, SDLK_F10, {"Start"}, false},
});

Command command_of(const SDL_KeyboardEvent& press) {
  const auto meaning = std::ranges::find(meanings, press.keysym.sym, &Meaning::key);
  if (meaning == meanings.end() || (press.repeat != 0 && !meaning->repeats)) return Command::none;
  // These belong to the desktop: Alt+Tab, and so on.
  if ((press.keysym.mod & (KMOD_ALT | KMOD_GUI)) != 0) return Command::none;
  const bool backward = meaning->command == Command::next && (press.keysym.mod & KMOD_SHIFT) != 0;
  return backward ? Command::previous : meaning->command;
}

}  // namespace

PageInput page_input_of(const SDL_Event& event) {
  if (event.type == SDL_KEYDOWN) {
    return {.command = command_of(event.key),
            .key = event.key.repeat != 0 ? SDL_SCANCODE_UNKNOWN : event.key.keysym.scancode};
  }
  if (event.type == SDL_TEXTINPUT) return {.typed = event.text.text};
  return {};
}

PageInput page_input_of(const PadEvent& event) {
  PageInput input{.pad = event};
  for (const Meaning& meaning : meanings) {
    if (event.kind == PadEvent::Kind::pressed && std::ranges::count(meaning.buttons, event.control) > 0)
      input.command = meaning.command;
  }
  return input;
}

}  // namespace desktop
