package prowl.data;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import prowl.collision.SegmentQuery;
import prowl.movement.Gait;
import prowl.perception.Attitude;
import prowl.perception.Awareness;
import prowl.perception.FocusRule;
import prowl.perception.Senses;
import prowl.perception.VisionCone;

/** Turns the senses and the gait of a monster file into their definitions. */
final class BodySettings {
  static final String PLAYERS = "players";

  /** In radians, rounded up. */
  private static final double FULL_TURN = 6.31;

  private final Map<String, Long> layers;

  /** Whether the senses that were read have a memory, which awareness and focus bring with them. */
  boolean remembers;

  BodySettings(Map<String, Long> layers) {
    this.layers = layers;
  }

  /** Returns the senses of a monster whose file gives none. */
  Senses none() {
    return Senses.detecting(layers.getOrDefault(PLAYERS, 1L));
  }

  Senses senses(Section given) {
    Senses senses = Senses.detecting(layers(given, "detecting", none().targetLayers()));
    senses = given.section(senses, "sight", this::sight);
    senses = given.with(senses, "hearing", this::hearing);
    senses = given.number(senses, "interval", Senses::withInterval);
    senses = given.whole(senses, "maxVisible", Senses::withMaxVisible);
    senses = given.number(senses, "eyeHeight", Senses::withEyeHeight);
    senses = given.number(senses, "memory", Senses::withMemory);
    senses = given.whole(senses, "maxRemembered", Senses::withMaxRemembered);
    senses =
        given.section(senses, "awareness", (old, inner) -> old.withAwareness(awareness(inner)));
    senses = given.section(senses, "focus", (old, inner) -> old.withFocus(focus(inner)));
    remembers = Stream.of("memory", "awareness", "focus").anyMatch(key -> given.find(key) != null);
    return given.with(senses, "attitudes", BodySettings::attitudes);
  }

  Gait gait(Section given) {
    given.require("radius", "0.3");
    given.require("speed", "2");
    Gait gait = given.number(Gait.of(1, 1), "radius", (old, radius) -> Gait.of(radius, 1));
    gait = given.number(gait, "speed", Gait::withSpeed);
    gait = given.number(gait, "height", Gait::withHeight);
    gait = given.number(gait, "topSpeed", Gait::withTopSpeed);
    gait = given.number(gait, "acceleration", Gait::withAcceleration);
    gait = given.number(gait, "turnRate", Gait::withTurnRate);
    gait = given.number(gait, "priority", Gait::withPriority);
    gait = gait.withMask(layers(given, "mask", SegmentQuery.ALL_LAYERS));
    gait = given.with(gait, "avoiding", (old, node) -> old.avoiding(names(node)));
    gait = given.flag("squeezing", false) ? gait.withSqueezing() : gait;
    gait = given.flag("dodging", true) ? gait : gait.withoutDodging();
    gait = given.flag("fourWayMoves", false) ? gait.withFourWayMoves() : gait;
    return given.flag("animatedLinks", false) ? gait.withAnimatedLinks() : gait;
  }

  private static String[] names(YamlNode list) {
    return list.items().stream()
        .map(item -> item.name("avoiding"))
        .filter(Objects::nonNull)
        .toArray(String[]::new);
  }

  private Senses sight(Senses blind, Section given) {
    Senses senses =
        blind.withSight(cone(given), layers(given, "obstacles", SegmentQuery.ALL_LAYERS));
    List<YamlNode> extra = given.items("extraCones");
    for (YamlNode item : extra) {
      senses = senses.withExtraCone(Section.read("a cone", item, BodySettings::cone));
    }
    return senses;
  }

  private static VisionCone cone(Section given) {
    given.require("range", "12");
    given.require("angle", "110");
    VisionCone cone = VisionCone.ofDegrees(1, 1);
    cone = given.number(cone, "range", (old, range) -> VisionCone.ofDegrees(range, 1));
    cone = given.number(cone, "angle", (old, angle) -> VisionCone.ofDegrees(old.range(), angle));
    YamlNode angle = given.find("angle");
    if (angle != null
        && angle.value() instanceof Double width
        && width < FULL_TURN
        && width % 1 > 0) {
      angle
          .place()
          .warn(
              "angle: is in degrees, and "
                  + angle.written()
                  + " looks like radians. Write "
                  + Math.min(360, Math.round(Math.toDegrees(width)))
                  + ", or a whole number for so thin a cone.");
    }
    cone = given.number(cone, "loseSightRange", VisionCone::withLoseSightRange);
    return given.number(cone, "gain", VisionCone::withGain);
  }

  private Senses hearing(Senses deaf, YamlNode node) {
    if (node.value() instanceof Boolean hears) {
      return hears ? deaf.withHearing(SegmentQuery.ALL_LAYERS) : deaf;
    }
    if (!node.isMapping()) {
      node.refuse("hearing", "true, false or {obstacles: walls}");
      return deaf;
    }
    return deaf.withHearing(
        Section.read(
            "hearing", node, given -> layers(given, "obstacles", SegmentQuery.ALL_LAYERS)));
  }

  private static Awareness awareness(Section given) {
    Awareness plain = Awareness.ofSeconds(given.positive("rise", 1), given.positive("fall", 4));
    plain = given.number(plain, "hearingGain", Awareness::withHearingGain);
    double[] suspicious = given.section(new double[] {0.2, 0.1}, "suspicious", BodySettings::band);
    double[] alerted = given.section(new double[] {1, 0.5}, "alerted", BodySettings::band);
    // Each stage must fit the other at every step, so the lower one makes room first.
    Awareness roomy = plain.withSuspicious(2 * Double.MIN_VALUE, Double.MIN_VALUE);
    return given.node.attempt(
        plain,
        () ->
            roomy.withAlerted(alerted[0], alerted[1]).withSuspicious(suspicious[0], suspicious[1]));
  }

  private static double[] band(double[] usual, Section given) {
    return new double[] {given.positive("from", usual[0]), given.positive("untilBelow", usual[1])};
  }

  private static FocusRule focus(Section given) {
    FocusRule rule = FocusRule.byThreat(1);
    rule = given.number(rule, "threatHalfLife", (old, seconds) -> FocusRule.byThreat(seconds));
    rule = given.number(rule, "margin", FocusRule::withMargin);
    rule = given.number(rule, "damageGain", FocusRule::withDamageGain);
    if (given.find("margin") != null || given.find("damageGain") != null) {
      given.require("threatHalfLife", "10");
    } else if (given.find("threatHalfLife") == null) {
      given.require("hold", "3");
      rule = FocusRule.sticky(0);
    }
    return given.number(rule, "hold", FocusRule::withHold);
  }

  private static Senses attitudes(Senses senses, YamlNode list) {
    Map<String, Attitude> known = new LinkedHashMap<>();
    for (Attitude attitude : Attitude.values()) {
      known.put(attitude.name().toLowerCase(Locale.ROOT), attitude);
    }
    if (list.items().isEmpty()) {
      list.place().error("attitudes: lists none, so nobody would be noticed. Add \"hostile\".");
    }
    Attitude[] all =
        list.items().stream()
            .map(item -> item.among("attitude", known))
            .filter(Objects::nonNull)
            .toArray(Attitude[]::new);
    return all.length == 0 ? senses : senses.withAttitudes(all[0], all);
  }

  private long layers(Section given, String key, long usual) {
    YamlNode list = given.find(key);
    if (list != null && list.value() == null) {
      list.refuse(key, "a layer, or a list of them in [ ]");
    }
    if (list == null || list.value() == null) {
      return usual;
    }
    long bits = 0;
    for (YamlNode item : list.items()) {
      Long layer = item.among("layer", layers);
      bits |= layer == null ? usual : layer;
    }
    return bits;
  }
}
