// What the speaker's one voice is asked to play.
#pragma once

namespace sound {

struct Tone {
  float hz = 0;  // Zero is silence.
};

}  // namespace sound
