package prowl.data;

import java.util.Arrays;
import java.util.function.Consumer;
import prowl.agent.Agent;
import prowl.agent.Move;
import prowl.agent.Moves;
import prowl.fsm.Signal;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.movement.Walker;
import prowl.navigation.Route;
import prowl.perception.AwarenessStage;
import prowl.perception.Noise;
import prowl.tactics.SpotQuery;

/** The built-in words for moving, sensing and signalling. Each asks for its main argument first. */
final class AgentWords {
  /** Stands for the distance to no prey, since a score must be finite. */
  private static final double FAR = 1e9;

  private AgentWords() {}

  static <T extends Agent> Vocabulary.Builder<T> addTo(Vocabulary.Builder<T> words) {
    addMoves(words);
    addPackMoves(words);
    addConditions(words);
    addActions(words);
    return words
        .measure("preyDistance", agent -> Math.min(FAR, agent.preyDistance()))
        .measure("distanceFromHome", Agent::distanceFromHome)
        .measure("awareness", agent -> agent.knowsPrey() ? agent.prey().awareness() : 0)
        .measure("visibleCount", agent -> agent.senses().visibleCount());
  }

  static double notNegative(Vocabulary.Arguments given, String name) {
    return Checks.notNegative(name, given.number(name));
  }

  static double share(Vocabulary.Arguments given) {
    return Checks.within("share", given.number("share"), 0, 1);
  }

  private static <T extends Agent> void addMoves(Vocabulary.Builder<T> words) {
    words
        .moveWith("wander", given -> Moves.wander(given.number("range")))
        .moveWith("patrol", AgentWords::patrol)
        .moveWith(
            "chase",
            given -> given.has("within") ? Moves.chase(given.number("within")) : Moves.chase())
        .moveWith(
            "investigate",
            given -> {
              given.mention(Mentions.Use.NEEDS_MEMORY);
              return Moves.investigate(given.number("seconds", 3));
            })
        .moveWith(
            "keepDistance",
            given -> Moves.keepDistance(given.number("least"), given.number("most")))
        .moveWith("flee", given -> Moves.flee(given.number("distance")))
        .moveWith("returnHome", given -> Moves.returnHome())
        .moveWith("facePrey", given -> Moves.facePrey())
        .moveWith("lookAround", given -> Moves.lookAround());
  }

  private static <T extends Agent> Move<T> patrol(Vocabulary.Arguments given) {
    double pause = given.number("pause", 1);
    return given.has("waypoints")
        ? Moves.patrol(route(given.text("waypoints")), pause)
        : Moves.patrol(pause);
  }

  private static Route route(String waypoints) {
    Route route = Route.create();
    for (String point : waypoints.split(";", -1)) {
      String[] axes = point.strip().split("\\s*,\\s*", -1);
      if (axes.length != 3 || !Arrays.stream(axes).allMatch(YamlFiles::isNumber)) {
        throw new IllegalArgumentException(
            "waypoints: must be points of x,y,z as in \"2,3,0; 8.5,3,0\", found "
                + Report.quote(point.strip())
                + ".");
      }
      double[] at = Arrays.stream(axes).mapToDouble(Double::parseDouble).toArray();
      route.add(at[0], at[1], at[2]);
    }
    return route;
  }

  private static <T extends Agent> void addPackMoves(Vocabulary.Builder<T> words) {
    words
        .moveWith(
            "search",
            given -> {
              given.mention(Mentions.Use.NEEDS_MEMORY);
              return Moves.search(given.number("range"), given.number("seconds", 1));
            })
        .moveWith("takeCover", given -> Moves.takeCover(given.number("range")))
        .moveWith(
            "takeFiringSpot",
            given -> Moves.takeSpot(SpotQuery.firing(given.number("least"), given.number("most"))))
        .moveWith("flank", given -> Moves.takeSpot(SpotQuery.flank(given.number("distance"))))
        .moveWith(
            "surround", given -> Moves.surround(given.number("radius"), given.number("reach", 1.5)))
        .moveWith(
            "takeTurns",
            given ->
                Moves.takeTurns(
                    given.whole("atOnce"), given.number("within", 6), given.number("seconds", 5)))
        .condition("hasTurn", Agent::hasTurn);
  }

  private static <T extends Agent> void addConditions(Vocabulary.Builder<T> words) {
    words
        .condition("knowsPrey", Agent::knowsPrey)
        .conditionWith(
            "seesPrey",
            given -> {
              double within = given.has("within") ? notNegative(given, "within") : Double.MAX_VALUE;
              return agent -> agent.seesPreyWithin(within);
            })
        .conditionWith(
            "preyWithin",
            given -> {
              double distance = notNegative(given, "distance");
              return agent -> agent.preyDistance() <= distance;
            })
        .conditionWith(
            "facesPrey",
            given -> {
              double degrees = Checks.within("degrees", given.number("degrees", 10), 0, 180);
              return agent -> agent.facesPrey(degrees);
            })
        .conditionWith(
            "lostPrey",
            given -> {
              double seconds = notNegative(given, "seconds");
              return agent -> agent.lostPrey(seconds);
            })
        .condition("suspicious", agent -> stage(agent) != AwarenessStage.UNAWARE)
        .condition("alerted", agent -> stage(agent) == AwarenessStage.ALERTED)
        .condition("hasArrived", Agent::hasArrived)
        .condition("blocked", agent -> agent.legs().status() == Walker.Status.BLOCKED)
        .condition("unreachable", agent -> agent.legs().status() == Walker.Status.UNREACHABLE)
        .conditionWith(
            "awayFromHome",
            given -> {
              double distance = notNegative(given, "distance");
              return agent -> agent.distanceFromHome() > distance;
            })
        .conditionWith(
            "chance",
            given -> {
              double share = share(given);
              return agent -> agent.random().chance(share);
            });
  }

  private static <T extends Agent> void addActions(Vocabulary.Builder<T> words) {
    words
        .action("stop", agent -> agent.legs().stop())
        .action("despawn", Agent::despawn)
        .action("forgetAll", agent -> agent.senses().forgetAll())
        .action(
            "forgetPrey",
            agent -> {
              if (agent.knowsPrey()) {
                agent.senses().forget(agent.prey().target());
              }
            })
        .actionWith(
            "callAllies",
            given -> {
              double radius = Checks.within("radius", given.number("radius"), 0, FAR);
              return agent -> {
                if (agent.knowsPrey()) {
                  agent.senses().callAllies(agent.prey(), radius);
                }
              };
            })
        .actionWith(
            "makeNoise",
            given -> {
              double radius = given.number("radius");
              Noise noise =
                  Noise.of(given.text("tag", "noise"), radius, given.number("resistance", 0.5));
              return agent -> agent.senses().emit(noise);
            })
        .actionWith(
            "setSpeedFactor",
            given -> {
              double factor = Checks.within("factor", given.number("factor"), 0, 1000);
              return agent -> agent.legs().setSpeedFactor(factor);
            })
        .actionWith(
            "setSolid",
            given -> {
              boolean solid = given.flag("solid");
              return agent -> agent.legs().setSolid(solid);
            })
        .action(
            "vanish",
            agent -> {
              agent.senses().setHidden(true);
              agent.zone().perception().forget(agent.id());
            })
        .actionWith(
            "joinGroup",
            given -> {
              String group = Checks.name("group", given.text("group"));
              return agent -> agent.zone().messenger().join(agent.id(), group);
            })
        .actionWith("signal", AgentWords::signal);
  }

  private static <T extends Agent> Consumer<T> signal(Vocabulary.Arguments given) {
    given.has("name"); // Asked for first, so that it takes a bare value.
    Mentions.Use use = given.has("group") ? Mentions.Use.SENT_TO_GROUP : Mentions.Use.SENT_TO_SELF;
    Signal signal = Signal.of(given.mention("name", use));
    double delay = Checks.within("delay", given.number("delay", 0), 0, Flicks.MAX_SECONDS);
    if (given.has("group")) {
      String group = Checks.name("group", given.text("group"));
      return agent -> agent.zone().messenger().sendToGroup(group, agent.message(signal), delay);
    }
    return delay == 0
        ? agent -> agent.signal(signal)
        : agent -> agent.zone().messenger().send(agent.id(), agent.message(signal), delay);
  }

  private static AwarenessStage stage(Agent agent) {
    return agent.knowsPrey() ? agent.prey().stage() : AwarenessStage.UNAWARE;
  }
}
