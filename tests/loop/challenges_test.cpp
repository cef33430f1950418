// Challenges, the coach and graded landings, flown through the game loop.
#include <set>

#include "flight/guidance.hpp"
#include "loop/keyboard_player.hpp"
#include "loop/rig.hpp"
#include "loop/simulation.hpp"
#include "play/coach.hpp"
#include "play/pilot.hpp"

namespace loop {
namespace {

using play::Loss;
using play::Medal;
using play::PropKind;
using play::Start;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

class Challenges : public Rig {
 protected:
  Medal medal() const { return play::medal_of(*game.challenge(), progress().attempt); }
  long shown(PropKind kind) const { return std::ranges::count(game.moment().props, kind, &play::Prop::kind); }
};

TEST_F(Challenges, TheShippedOnesUseEveryAeroplaneAndRegion) {
  const tables::Catalogue& catalogue = game.library().catalogue();
  EXPECT_THAT(catalogue.problems, testing::IsEmpty());
  EXPECT_GE(catalogue.challenges.size(), 12);
  for (const tables::AircraftRow& row : catalogue.aircraft) {
    EXPECT_GT(std::ranges::count(catalogue.challenges, row.id, &tables::ChallengeRow::aircraft), 0) << row.id;
  }
  for (const tables::AirportRow& row : catalogue.airports) {
    EXPECT_GT(std::ranges::count(catalogue.challenges, row.id, &tables::ChallengeRow::airport), 0) << row.id;
  }
}

TEST_F(Challenges, TheAutopilotWinsEachAndDoingNothingLosesEach) {
  for (const tables::ChallengeRow& row : game.library().catalogue().challenges) {
    for (const bool autopilot : {true, false}) {
      SCOPED_TRACE(row.id);
      Game other(files(), {});
      other.attempt(row);
      EXPECT_EQ(other.moment().marker_m.has_value(), row.goal != tables::Goal::stall);
      simulate(other, {.autopilot = autopilot, .seconds = row.limit_s + 1});
      const play::Attempt& attempt = other.sortie().progress().attempt;
      EXPECT_TRUE(attempt.over());
      // The last gold needs boost, which a simulation does not use.
      const Medal best = row.goal == tables::Goal::stars ? Medal::silver : Medal::gold;
      EXPECT_EQ(play::medal_of(row, attempt), autopilot ? best : Medal::none) << other.message().text;
    }
  }
}

// Practice takes the reaction from 0.3 s down to 0.2 s.
TEST_F(Challenges, APlayerWithOnlyKeysWinsEachInAFewTries) {
  for (const tables::ChallengeRow& row : game.library().catalogue().challenges) {
    std::size_t reaction_frames = 18;
    do {
      game.release_all();
      game.attempt(row);
      KeyboardPlayer player(reaction_frames);
      while (!progress().attempt.over()) {
        // The autopilot needs the sortie to be writable only for its cache of the ground.
        const std::set<Action> down = player.keys(const_cast<play::Sortie&>(game.sortie()));
        for (const ActionFacts& facts : actions)
          down.contains(facts.action) ? game.press(facts.action, now_s())
                                      : game.release(facts.action, now_s());
        wait(KeyboardPlayer::frame_s);
      }
    } while (!progress().attempt.won && --reaction_frames >= 12);
    EXPECT_TRUE(progress().attempt.won) << row.id << ": " << message();
  }
}

TEST_F(Challenges, MedalsGoByTheScoreInItsOwnDirection) {
  const tables::ChallengeRow timed{.gold = 60, .silver = 70, .bronze = 100};
  const tables::ChallengeRow landed{.goal = tables::Goal::land, .gold = 90, .silver = 75, .bronze = 40};
  for (const auto& [seconds, points, medal] : {std::tuple{60.0, 90, Medal::gold},
                                               {60.1, 89, Medal::silver},
                                               {100.0, 40, Medal::bronze},
                                               {100.1, 39, Medal::none}}) {
    EXPECT_EQ(play::medal_for(timed, seconds), medal);
    EXPECT_EQ(play::medal_for(landed, points), medal);
  }
}

TEST_F(Challenges, APauseBriefsAWreckWaitsAndOneKeyTriesAgain) {
  attempt("bridges");
  EXPECT_EQ(game.settings(), Settings{});
  EXPECT_FALSE(game.can_resume());
  const base::Vec3 start_m = progress().state.pose.position_m;
  tap(Action::pause);
  EXPECT_THAT(game.moment().card->lines, testing::Contains(HasSubstr("Golden Gate")));
  tap(Action::pause);
  let_autopilot_fly();
  ASSERT_TRUE(wait_until([&] { return message().starts_with("gate 2 of 5"); }, 30));
  game.hand_over({});
  hold(Action::pitch_down, 5);
  wait(5);
  EXPECT_EQ(progress().attempt.loss, Loss::crashed);
  EXPECT_THAT(game.moment().card->lines, testing::Contains("R tries again, X replays"));
  tap(Action::reset);
  EXPECT_EQ(message(), "gate 1 of 5, 0 s");
  EXPECT_LT(glm::distance(progress().state.pose.position_m, start_m), 15);
}

TEST_F(Challenges, AnInvertedGateDoesNotCountTheRightWayUp) {
  for (const bool inverted : {false, true}) {
    tables::ChallengeRow row = challenge("bridges");
    row.course = row.course.substr(0, row.course.find('/')) + (inverted ? "inverted" : "");
    row.radius_m = 60;
    game.attempt(row);
    wait(20);
    EXPECT_EQ(progress().attempt.won, !inverted);
  }
}

TEST_F(Challenges, AMissedGateIsToldOfAndAGoodRunNeverIs) {
  const auto missed = [&] { return message().starts_with("missed gate 1"); };
  attempt("rio-slalom");
  hold(Action::pitch_up, 0.5);
  EXPECT_TRUE(wait_until(missed, 20));
  attempt("farman");
  let_autopilot_fly();
  EXPECT_FALSE(wait_until([&] { return message().starts_with("missed"); }, 70));
}

TEST_F(Challenges, AGliderIsPointedAtItsThermalAndNotUpOrDown) {
  attempt("soaring");
  EXPECT_NEAR(game.moment().marker_m->z, progress().state.pose.position_m.z, 1);
  let_autopilot_fly();
  EXPECT_TRUE(wait_until([&] { return message().starts_with("lift, circle"); }, 90));
  wait(60);
  EXPECT_NEAR(game.moment().marker_m->z, progress().state.pose.position_m.z, 1);
}

TEST_F(Challenges, TheArrowDoesNotPointBackAlongTheRunwayAndAWinLeadsOn) {
  attempt("engine-failure");
  let_autopilot_fly();
  ASSERT_TRUE(wait_until([&] { return !game.moment().marker_m; }, 300));
  EXPECT_GT(progress().readings.height_m, 20);
  ASSERT_TRUE(wait_until([&] { return progress().attempt.won; }, 300));
  EXPECT_THAT(message(), testing::EndsWith("Escape for more challenges"));
}

TEST_F(Challenges, TheAutopilotComesBackForAGateThatItMissed) {
  attempt("rio-slalom");
  hold(Action::pitch_up, 0.5);
  ASSERT_TRUE(wait_until([&] { return message().starts_with("missed gate 1"); }, 20));
  let_autopilot_fly();
  EXPECT_TRUE(wait_until([&] { return progress().attempt.next > 0; }, 120));
}

TEST_F(Challenges, AFailedEngineIsSilentAndIgnoresTheThrottle) {
  attempt("engine-failure");
  EXPECT_GT(game.tone().hz, 0);
  ASSERT_TRUE(wait_until([&] { return message() == "engine failure, glide at 65 knots"; }, 6));
  hold(Action::throttle_up, 10);
  EXPECT_LT(progress().state.power, 0.001);
  EXPECT_EQ(game.tone().hz, 0);
}

TEST_F(Challenges, TheHullDriftsOnWithThePowerOffAndAsTheNoseTurns) {
  attempt("soft-dock");
  EXPECT_THAT(game.moment().card->title, ContainsRegex("^0.. kt, dock OK$"));
  EXPECT_THAT(message(), HasSubstr("W S power, A D steer"));
  tap(Action::throttle_5);
  ASSERT_TRUE(wait_until([&] { return progress().readings.ground_speed_mps > 4; }, 30));
  tap(Action::throttle_0);
  hold(Action::brake, 3);
  EXPECT_GT(progress().readings.ground_speed_mps, 2.5) << "The brakes do nothing.";
  game.say("whatever else is said");
  const view::Card readout = game.moment().card.value();
  EXPECT_THAT(readout.title, HasSubstr("too fast"));
  EXPECT_THAT(readout.lines, testing::ElementsAre(ContainsRegex("^drift ... W, ... N$")));
  hold(Action::rudder_right, 2.5);
  const double course_rad = base::heading_of(progress().state.velocity_mps);
  EXPECT_GT(base::wrap_angle(progress().readings.angles.heading_rad - course_rad), 10 * base::degree);
}

TEST_F(Challenges, ArrivingFastGoesThroughTheBoxAndLosesTheHullOnThePier) {
  attempt("soft-dock");
  game.hand_over([pilot = play::Pilot()](play::Sortie& sortie) mutable {
    return flight::Controls{.rudder = pilot.controls(sortie).rudder * (sortie.progress().time_s() < 15),
                            .throttle = 0.55};
  });
  ASSERT_TRUE(wait_until([&] { return progress().attempt.over(); }, 120));
  EXPECT_EQ(message(), "crashed: hit the pier");
}

TEST_F(Challenges, AStarTakenBetweenFramesCountsForMoreAndLeavesThePicture) {
  attempt("star-run");
  let_autopilot_fly();
  EXPECT_EQ(shown(PropKind::star), 10);
  const std::vector<play::Prop> before = game.moment().props;
  game.press(Action::boost, 0);
  // Each of these frames holds four seconds of flight, and a star is within reach for less than one.
  for (int frame = 1; frame <= 4; ++frame) game.advance_to(frame * 0.25);
  for (std::size_t i = 0; i < before.size(); ++i) {
    EXPECT_NE(game.moment().props[i].position_m, before[i].position_m);
  }
  for (int frame = 5; frame < 100 && !progress().attempt.over(); ++frame) game.advance_to(frame * 0.25);
  EXPECT_EQ(shown(PropKind::star), 0);
  EXPECT_EQ(progress().attempt.score, 4000);
  EXPECT_EQ(medal(), Medal::gold);
}

TEST_F(Challenges, ABalloonIsHitEvenUnderBoost) {
  attempt("star-run");
  game.hand_over([](play::Sortie& sortie) {
    const flight::State& state = sortie.progress().state;
    return flight::fly_to(*sortie.airframe(), state, sortie.challenge()->balloon_m(1, state.time_s()), 55);
  });
  hold(Action::boost, 4);
  EXPECT_EQ(message(), "crashed: hit a balloon");
}

TEST_F(Challenges, BoostChangesNoStepOfAFlightThroughGates) {
  const auto flown = [&](bool boosted) {
    attempt("rio-slalom");
    let_autopilot_fly();
    if (boosted) game.press(Action::boost, now_s());
    EXPECT_TRUE(wait_until([&] { return progress().attempt.won; }, boosted ? 10 : 100));
    game.release_all();
    const play::Recording recording = game.diary().recording(game.sortie());
    return std::pair(progress().attempt.score, recording.at(60).state.pose.position_m);
  };
  EXPECT_EQ(flown(true), flown(false));
}

TEST_F(Challenges, BoostReachesManhattanFromKennedyInHalfAMinuteAndAStallEndsIt) {
  game.settings().airport = "jfk";
  fly("cessna", Start::runway, {play::Spot{{40.6279, -73.7716}, 700}, base::Angles{294 * base::degree}});
  const base::Vec2 battery_m = game.sortie().site().projection().to_map({40.703, -74.012});
  game.press(Action::boost, 0);
  EXPECT_TRUE(wait_until(
      [&] { return glm::distance(base::Vec2(progress().state.pose.position_m), battery_m) < 1000; }, 30));
  tap(Action::throttle_0);
  game.press(Action::pitch_up, now_s());
  ASSERT_TRUE(wait_until([&] { return progress().readings.warnings.stalled; }, 10));
  wait(0.1);
  const double stalled_s = progress().time_s();
  wait(1);
  EXPECT_NEAR(progress().time_s() - stalled_s, 1, 0.02);
}

TEST_F(Challenges, ABadRowOfAModDoesNotTakeTheShippedOneWithIt) {
  const std::vector<tables::ChallengeRow> shipped = game.library().catalogue().challenges;
  scratch.write(
      "mods/mine.csv",
      "id,name,goal,aircraft,airport,gold,silver,bronze,briefing\ncircuit,C,climb,zeppelin,issy,1,2,3,x\n");
  const Library library(game.library().files());
  EXPECT_EQ(library.catalogue().problems.size(), 1U);
  EXPECT_TRUE(std::ranges::equal(library.catalogue().challenges, shipped, {}, &tables::ChallengeRow::name,
                                 &tables::ChallengeRow::name));
}

TEST_F(Challenges, AModAddsOneAndItsMistakesAreReportedByLineAndColumn) {
  scratch.write("mods/mine.csv",
                "id,name,goal,aircraft,airport,gold,silver,bronze,briefing,start,course\n"
                "up,Up,climb,pitts,lowi,40,60,90,Climb.,Runway,\n"
                "a,A,climb,zeppelin,issy,1,2,3,x,,\n"
                "b,B,climb,pitts,issy,3,2,1,x,,\n"
                "c,C,gates,pitts,issy,1,2,3,x,,48.8 2.3\n"
                "d,D,gates,pitts,issy,1,2,3,x,,2.3 48.8 500\n"
                "e,E,climb,pitts,issy,1,2,3,x,orbit,\n"
                "f,F,climb,pitts,issy,1,2,3,x,water,\n"
                "g,G,dock,icon,miami,1,2,3,x,,\n");
  ASSERT_TRUE(game.reload_tables());
  std::set<std::pair<int, std::string>> faults;
  for (const tables::Problem& problem : game.library().catalogue().problems)
    faults.emplace(problem.line, problem.column);
  EXPECT_EQ(faults, (decltype(faults){{3, "aircraft"},
                                      {4, "silver"},
                                      {5, "course"},
                                      {6, "course"},
                                      {7, "start"},
                                      {8, "aircraft"},
                                      {9, "course"}}));
  EXPECT_EQ(game.library().catalogue().challenges.back().id, "up");
  attempt("up");
  simulate(game, {.autopilot = true, .seconds = 100});
  EXPECT_TRUE(progress().attempt.won) << message();
}

class Coach : public Rig {
 protected:
  // On the centre line of a long runway, two kilometres out.
  void approach(std::string_view aircraft, double above_slope_m, double airspeed_kt, double left_m = 0) {
    game.settings().airport = "miami";
    fly(aircraft, Start::final);
    const play::Site& site = game.sortie().site();
    const flight::Approach slope = flight::approach_to(*game.sortie().airframe(), site.runway());
    const base::Vec3 point_m = slope.point_at(2000) + base::Vec3(0, left_m, above_slope_m);
    game.fly({play::Spot{site.projection().to_earth(point_m), point_m.z}, {}, airspeed_kt * base::knot});
    game.settings().start = Start::runway;
  }

  bool hears(std::string_view words, double within_s) {
    return wait_until([&] { return message().find(words) != std::string::npos; }, within_s);
  }
};

TEST_F(Coach, NamesEachFaultOnFinalAndItsKeyAsBound) {
  Keys labels = default_keys();
  labels[index_of(Action::pitch_down)] = "Ö";
  game.set_key_labels(labels);
  approach("cessna", 70, 65);
  EXPECT_TRUE(hears("too high, tap Ö", 7));
  EXPECT_TRUE(hears("F lowers the flaps", 7));
  approach("cessna", -55, 65);
  EXPECT_TRUE(hears("too low, tap Down and add power with W", 7));
  approach("cessna", 0, 100);
  EXPECT_TRUE(hears("too fast, S slows to", 7));
  approach("cessna", 0, 65, 200);
  EXPECT_TRUE(hears("to the right, tap Right", 7));
  approach("magister", 0, 110);
  EXPECT_TRUE(hears("the gear is up, G lowers it", 7));
}

TEST_F(Coach, IsQuietOnAGoodApproachUntilTheFlareAndTheBrakes) {
  fly("cessna", Start::final);
  let_autopilot_fly();
  ASSERT_TRUE(wait_until([&] { return progress().coaching.tip.has_value(); }, 90));
  EXPECT_THAT(message(), HasSubstr("flare: tap Down"));
  EXPECT_TRUE(hears("hold B to brake", 20));
}

TEST_F(Coach, CountsDownAGoodApproachToAnyRunway) {
  game.settings().airport = "le-bourget";
  fly("cessna", Start::final);
  EXPECT_TRUE(hears("on final, Paris-Le Bourget 1.", 15));
  const play::Spot spot{game.sortie().site().projection().to_earth(progress().state.pose.position_m),
                        progress().readings.altitude_m};
  const base::Angles along_the_runway{game.airport().heading_deg * base::degree};
  game.settings().airport = "issy";
  game.fly({spot, along_the_runway, 90 * base::knot});
  hold(Action::pitch_down, 0.3);
  EXPECT_TRUE(hears("too fast", 8));
}

TEST_F(Coach, TeachesANewcomerEachKeyOnceAndNamesTheSights) {
  fly("icon", Start::runway);
  std::vector<std::string> said;
  const auto listen = [&](double seconds) {
    for (const double end_s = now_s() + seconds; now_s() < end_s; wait(0.1)) {
      if (said.empty() || said.back() != message()) said.push_back(message());
    }
  };
  for (int flight = 0; flight < 2; ++flight) {
    tap(Action::throttle_9);
    ASSERT_TRUE(hears("pull back now", 40));
    hold(Action::pitch_up, 1.5);
    listen(50);
    hold(Action::roll_right, 0.8);
    listen(70);
    tap(Action::reset);
  }
  for (const char* hint :
       {"G raises the gear", "Left and Right turn, H lists the keys", "tap Left to end the turn",
        "C changes the camera, Tab shows the map", "hold Space to make time run faster"}) {
    EXPECT_EQ(std::ranges::count(said, hint), 1) << hint;
  }
  EXPECT_THAT(said, testing::Contains("climbing, Eiffel Tower ahead"));
}

TEST_F(Coach, KeepsThePowerOnForASteepRunway) {
  attempt("lukla");
  EXPECT_TRUE(hears("flare: hold Down, keep the power on", 90));
  hold(Action::pitch_up, 1.5);
  EXPECT_TRUE(wait_until([&] { return progress().landing.has_value(); }, 20)) << message();
}

TEST_F(Coach, DoesNotNag) {
  approach("cessna", 40, 62);
  int tellings = 0;
  double told_s = 0;
  for (bool telling = false; now_s() < 55; wait(0.1)) {
    const bool was_telling = std::exchange(telling, message().starts_with("too high"));
    tellings += telling && !was_telling;
    told_s += 0.1 * telling;
  }
  EXPECT_EQ(tellings, play::most_tellings);
  EXPECT_LE(told_s, play::most_tellings * play::tip_shown_s + 0.5);
}

TEST_F(Coach, CanBeTurnedOff) {
  game.settings().coach = false;
  game.fly();
  EXPECT_EQ(message(), "parked");
  approach("cessna", 70, 100);
  EXPECT_FALSE(hears("too", 15));
  EXPECT_THAT(message(), HasSubstr("Miami"));
}

using Landings = Rig;

TEST_F(Landings, EachFaultCostsPointsAndGetsItsOwnAdvice) {
  const auto airframe = game.library().airframe(game.aircraft());
  const world::Runway runway{.airport = "Here", .end_m = {0, 2000, 0}, .width_m = 30};
  const auto graded = [&](base::Vec2 point_m, double sink_mps, double speeds, double drift_mps,
                          double way = 1) {
    const play::Landing landing = play::grade_landing(
        *airframe,
        {{point_m, 0}, sink_mps, speeds * airframe->speeds.approach_mps, drift_mps, false, &runway}, {0, way},
        {});
    return std::to_string(landing.points)
        .append(1, play::grade_of(landing.points))
        .append(" ")
        .append(landing.advice);
  };
  EXPECT_EQ(graded({0, 290}, 0.5, 0.9, 0), "100A nothing to improve");
  EXPECT_EQ(graded({0, 1710}, 0.5, 0.9, 0, -1), "100A nothing to improve");
  EXPECT_THAT(graded({0, 290}, 2.5, 0.9, 0), HasSubstr("65C firm"));
  EXPECT_THAT(graded({-15, 290}, 0.5, 0.9, 0), HasSubstr("80B left"));
  EXPECT_THAT(graded({0, 900}, 0.5, 0.9, 0), HasSubstr("80B long"));
  EXPECT_THAT(graded({0, 50}, 0.5, 0.9, 0), HasSubstr("90A short"));
  EXPECT_THAT(graded({0, 290}, 0.5, 1.3, 0), HasSubstr("85B fast"));
  EXPECT_THAT(graded({0, 290}, 0.5, 0.9, -3), HasSubstr("90A drifting"));
  EXPECT_THAT(graded({15, 900}, 3, 1.4, 3), testing::StartsWith("0E"));
}

TEST_F(Landings, EachEndOfARunwayHasItsOwnGlideSlope) {
  const auto airframe = game.library().airframe(game.aircraft());
  const world::Runway runway{.end_m = {0, 2000, 0},
                             .start_glide_slope_rad = 6 * base::degree,
                             .far_glide_slope_rad = 4 * base::degree};
  EXPECT_DOUBLE_EQ(play::approach_along(*airframe, runway, {0, 1}).descent, std::tan(6 * base::degree));
  EXPECT_DOUBLE_EQ(play::approach_along(*airframe, runway, {0, -1}).descent, std::tan(4 * base::degree));
}

TEST_F(Landings, TheCardPlotsTheApproachOnceSlowAndGoesAtTheNextTakeOff) {
  fly("cessna", Start::final);
  let_autopilot_fly();
  ASSERT_TRUE(wait_until([&] { return progress().landing.has_value(); }, 90));
  EXPECT_FALSE(game.moment().card);
  wait(20);
  const view::Card card = game.moment().card.value();
  EXPECT_THAT(card.title, AllOf(HasSubstr("grade A"), HasSubstr("points")));
  EXPECT_GT(card.profile_m.front().x, 1200);
  for (const base::Vec2 point_m : card.profile_m) {
    EXPECT_NEAR(point_m.y, std::max(point_m.x, 0.0) * card.glide_slope, 4);
  }
  game.hand_over({});
  tap(Action::throttle_9);
  EXPECT_FALSE(game.moment().card);
}

}  // namespace
}  // namespace loop
