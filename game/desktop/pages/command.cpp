#include "desktop/pages/command.hpp"

#include <algorithm>
#include <array>

namespace desktop {
namespace {

struct Meaning {
  Command command;
  SDL_Keycode key;
  SDL_GameControllerButton button = SDL_CONTROLLER_BUTTON_INVALID;
  bool repeats = true;
};

constexpr auto meanings = std::to_array<Meaning>({
    {Command::up, SDLK_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {Command::down, SDLK_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {Command::left, SDLK_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {Command::right, SDLK_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {Command::page_up, SDLK_PAGEUP, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {Command::page_down, SDLK_PAGEDOWN, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {Command::first, SDLK_HOME},
    {Command::last, SDLK_END},
    {Command::next, SDLK_TAB},
    {Command::erase, SDLK_BACKSPACE},
    {Command::accept, SDLK_RETURN, SDL_CONTROLLER_BUTTON_A, false},
    {Command::accept, SDLK_KP_ENTER, SDL_CONTROLLER_BUTTON_INVALID, false},
    {Command::back, SDLK_ESCAPE, SDL_CONTROLLER_BUTTON_B, false},
    {Command::menu, SDLK_F10, SDL_CONTROLLER_BUTTON_START, false},
});

Command command_of(const SDL_KeyboardEvent& press) {
  const auto* meaning = std::ranges::find(meanings, press.keysym.sym, &Meaning::key);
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
  if (event.type == SDL_CONTROLLERBUTTONDOWN) {
    const auto* meaning = std::ranges::find(meanings, event.cbutton.button, &Meaning::button);
    if (meaning != meanings.end()) return {.command = meaning->command};
  }
  return {};
}

}  // namespace desktop
