#include "desktop/input/keyboard.hpp"

#include <algorithm>

#include "desktop/input/bindings.hpp"

namespace desktop {

std::vector<loop::Action> actions_of(const loop::Keys& keys, const SDL_Keysym& press) {
  const bool is_modifier = press.scancode >= SDL_SCANCODE_LCTRL && press.scancode <= SDL_SCANCODE_RGUI;
  if (is_modifier || (press.mod & (KMOD_ALT | KMOD_GUI)) == 0)
    return actions_on(keys, SDL_GetScancodeName(press.scancode));
  if (press.scancode == SDL_SCANCODE_RETURN || press.scancode == SDL_SCANCODE_KP_ENTER)
    return {loop::Action::full_screen};
  return {};
}

std::string label_of(SDL_Scancode position, SDL_Keycode meaning) {
  if (position == SDL_SCANCODE_UNKNOWN) return "(none)";
  if (position == SDL_SCANCODE_ESCAPE) return "Esc";
  // AZERTY prints digits on its top row though it needs Shift for them, and keyboards for other scripts
  // print the Latin letters too.
  constexpr SDL_Keycode last_latin = 0x24F;
  const bool digit = position >= SDL_SCANCODE_1 && position <= SDL_SCANCODE_0;
  const bool as_on_us_keyboard = digit || meaning == SDLK_UNKNOWN || meaning > last_latin;
  std::string label = as_on_us_keyboard ? SDL_GetScancodeName(position) : SDL_GetKeyName(meaning);
  std::ranges::replace(label, ' ', '-');
  return label;
}

loop::Keys labels_of(const loop::Keys& keys) {
  loop::Keys labels;
  for (std::size_t action = 0; action < keys.size(); ++action) {
    const SDL_Scancode position = SDL_GetScancodeFromName(keys[action].c_str());
    labels[action] = label_of(position, SDL_GetKeyFromScancode(position));
  }
  return labels;
}

}  // namespace desktop
