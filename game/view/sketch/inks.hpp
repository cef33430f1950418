// The cockpit's colours. A mode with few colours goes by each one's material.
#pragma once

#include <vector>

#include "base/material.hpp"

namespace view {

using Ink = base::Finish;

struct Inks {
  Ink cabin{base::Material::panel, base::rgb(0x20242C)};  // Around a small view.
  Ink panel{base::Material::panel, base::rgb(0x3C4450)};
  Ink shield{base::Material::dial, base::rgb(0x14161C)};  // The glare shield, and shadows.
  Ink rim{base::Material::bezel, base::rgb(0x8C96A6)};
  Ink bezel{base::Material::dial, base::rgb(0x282C36)};
  Ink dial{base::Material::dial, base::rgb(0x0A0C10)};
  Ink lettering{base::Material::lettering, base::rgb(0xE8ECF0)};
  Ink caption{base::Material::lettering, base::rgb(0x94A4B4)};
  Ink unlit{base::Material::bezel, base::rgb(0x586070)};
  Ink needle{base::Material::needle, base::rgb(0xFFFFFF)};
  Ink symbol{base::Material::needle, base::rgb(0xFFB028)};
  Ink safe{base::Material::safe, base::rgb(0x3CD070)};
  Ink caution{base::Material::warning, base::rgb(0xFFC830)};
  Ink warning{base::Material::warning, base::rgb(0xFF4838)};
  // A warning's paper and letters, which are the reverse of a dial's where there are few colours.
  Ink alarm{base::Material::warning, base::rgb(0xD02818)};
  Ink alarm_lettering{base::Material::dial, base::rgb(0xFFFFFF)};
  Ink sky{base::Material::dial_sky, base::rgb(0x2C88E0)};
  Ink ground{base::Material::dial_ground, base::rgb(0x8C5424)};
};

// By night the panel is dark, and lit in amber so as not to outshine the view.
Inks inks_for(bool night);

// For a mode that must choose a palette.
std::vector<base::Rgb> colours_of(const Inks& inks);

}  // namespace view
