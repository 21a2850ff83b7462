package prowl.tactics;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import prowl.collision.CollisionWorld;
import prowl.collision.SegmentQuery;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.internal.ground.GroundAccess;
import prowl.math.GroundPlane;
import prowl.math.PortableMath;
import prowl.movement.Walker;
import prowl.trace.TraceEvent;
import prowl.trace.TraceKind;

/** Runs one whole query at a time, and keeps nothing from one to the next. */
final class Survey {
  private static final double OUT = Double.NEGATIVE_INFINITY;

  /** The work that a ray, and finding the ground under a place, are counted as. */
  private static final int RAY_WORK = 4;

  private static final int PLACE_WORK = 4;

  /** How far out its sides are tested, as a share of the radius. A baked edge is not exact. */
  private static final double SHOULDER = 0.75;

  /** How near to a place that it failed to reach another is as bad, in radii. */
  private static final double FAILED_RADII = 3;

  private final CollisionWorld world;
  private final GroundPlane plane;
  private final Company company;
  private final Ledger<Glance> glances;
  private final SegmentQuery rays = SegmentQuery.create();
  private final SpotQuery.Spot spot = new SpotQuery.Spot(this);
  private final Walks fromAsker = new Walks();
  private final Walks fromTarget = new Walks();
  private final List<Glance> shared = new ArrayList<>();
  private final Foot start = new Foot();
  private final Foot target = new Foot();
  private final Foot front = new Foot();
  private final Foot wished = new Foot();
  private final Foot place = new Foot();
  private final Foot best = new Foot();
  private final Foot eye = new Foot();
  private double[] inputs = new double[8];

  LongUnaryOperator sightObstacles = id -> SegmentQuery.ALL_LAYERS;

  private @Nullable SpotQuery query;
  private @Nullable Walker walker;
  private long mask;
  private boolean isHeld;
  private boolean hasGlances;
  private double bestScore;
  private long work;

  Survey(CollisionWorld world, GroundPlane plane, Company company, Ledger<Glance> glances) {
    this.world = world;
    this.plane = plane;
    this.company = company;
    this.glances = glances;
  }

  /** Gives the seeker its answer, and returns the work done. */
  int run(Seeker seeker, Walker asker, SpotQuery asked, Foot about) {
    query = asked;
    walker = asker;
    target.set(about);
    front.set(seeker.front);
    hasGlances = false;
    mask = asked.rules.mask != null ? asked.rules.mask : sightObstacles.applyAsLong(asker.id());
    if (inputs.length < asked.rules.criteria.size()) {
      inputs = new double[asked.rules.criteria.size()];
    }
    work = 1L + company.gather(asker);
    double held = OUT;
    bestScore = OUT;
    if (footing().settle(start.set(Reach.feet(asker)))) {
      fromAsker.begin(footing(), start);
      fromTarget.begin(footing(), target);
      isHeld = true;
      held = seeker.hasClaim() ? judge(seeker, wished.set(seeker.spot), radius()) : OUT;
      isHeld = false;
      tryAll(seeker, asked);
      work += (long) fromAsker.work + fromTarget.work;
    }
    boolean keeps = held != OUT && held + asked.rules.margin >= bestScore;
    if (!keeps && bestScore != OUT) {
      seeker.spot.set(best);
    }
    seeker.status = keeps || bestScore != OUT ? Spots.Status.FOUND : Spots.Status.NONE;
    seeker.report(keeps ? "held" : seeker.hasClaim() ? "best" : "none");
    return (int) Math.min(work, Integer.MAX_VALUE);
  }

  long asker() {
    return walker().id();
  }

  Vector3d position(Vector3d dest) {
    return place.get(plane, dest);
  }

  double measure(SpotQuery.Measure measure) {
    return switch (measure) {
      case DISTANCE -> Reach.between(start, place);
      case TARGET_DISTANCE -> Reach.between(target, place);
      case WALK -> fromAsker.to(footing(), place, query().rules.longestWalk);
      case TARGET_WALK -> fromTarget.to(footing(), place, query().rules.longestTargetWalk);
      case RISE -> place.height - target.height;
      case ANGLE -> angle();
      case ROOM -> room();
    };
  }

  /** Returns whether the rays to the middle and both sides are all blocked, or all clear. */
  boolean allRays(double ownHeight, double targetHeight, boolean blocked) {
    double tall = GroundAccess.height(walker());
    double height = place.height + (ownHeight < 0 ? tall : ownHeight);
    eye.set(target.x, target.depth, target.height + (targetHeight < 0 ? tall : targetHeight));
    double distance = target.distance(place);
    double scale = distance == 0 ? 0 : SHOULDER * radius() / distance;
    double x = (target.depth - place.depth) * scale;
    double depth = (place.x - target.x) * scale;
    return isBlocked(eye, place.x, place.depth, height) == blocked
        && isBlocked(eye, place.x + x, place.depth + depth, height) == blocked
        && isBlocked(eye, place.x - x, place.depth - depth, height) == blocked;
  }

  /** Its own view of the spot that it is heading for does not count, so that it gets there. */
  boolean wasSeen() {
    if (!hasGlances) {
      gatherGlances();
    }
    double height = place.height + GroundAccess.height(walker()) / 2;
    work += shared.size() / 16;
    for (int i = 0; i < shared.size(); i++) {
      Glance glance = shared.get(i);
      if (!(isHeld && glance.id == asker())
          && glance.spans(place)
          && !isBlocked(glance.eye, place.x, place.depth, height)) {
        return true;
      }
    }
    return false;
  }

  private void gatherGlances() {
    hasGlances = true;
    shared.clear();
    work += glances.size() / 16;
    Foot centre = query().rules.roundTarget ? target : start;
    double reach = query().radius + query().pattern.spacing;
    for (int i = 0; i < glances.size(); i++) {
      Glance glance = glances.at(i);
      if (glance.eye.distance(centre) <= reach + glance.range && company.isAlly(glance.id)) {
        shared.add(glance);
      }
    }
  }

  private void tryAll(Seeker seeker, SpotQuery asked) {
    Pattern pattern = asked.pattern;
    double[] points = pattern.points;
    double slack = Math.max(pattern.spacing, 2 * radius());
    Foot centre = asked.rules.roundTarget ? target : start;
    boolean twoStoreys = Math.abs(centre.height - start.height) > GroundAccess.height(walker());
    for (int i = 0; i < points.length; i += 3) {
      if (pattern.isListed) {
        wished.set(plane, points[i], points[i + 1], points[i + 2]);
      } else {
        wished.set(centre.x + points[i], centre.depth + points[i + 1], centre.height);
      }
      offer(judge(seeker, wished, slack));
      if (twoStoreys && !pattern.isListed) {
        offer(judge(seeker, wished.set(wished.x, wished.depth, start.height), slack));
      }
    }
  }

  private void offer(double score) {
    if (score > bestScore) {
      bestScore = score;
      best.set(place);
    }
  }

  /** Puts a candidate on the ground, as {@link #place}, and returns its score. */
  private double judge(Seeker seeker, Foot candidate, double slack) {
    work += PLACE_WORK;
    if (!footing().settle(place.set(candidate)) || place.distance(candidate) > slack) {
      place.set(candidate);
      return ruleOut(seeker, "off the ground");
    }
    String obstacle = company.obstacle(place);
    work += company.work();
    if (!obstacle.isEmpty()) {
      return ruleOut(seeker, obstacle);
    } else if (seeker.hasFailedNear(place, FAILED_RADII * radius())) {
      return ruleOut(seeker, "just failed");
    } else if (!footing().connects(start, place)) {
      return ruleOut(seeker, "unreachable");
    }
    List<Criterion> criteria = query().rules.criteria;
    double score = 0;
    for (int i = 0; i < criteria.size(); i++) {
      Criterion criterion = criteria.get(i);
      double input = criterion.input.applyAsDouble(spot);
      if (!(input >= criterion.least && input <= criterion.most)) {
        return ruleOut(seeker, criterion.name);
      }
      inputs[i] = input;
      score += criterion.curve == null ? 0 : criterion.weight * criterion.curve.at(input);
    }
    if (seeker.tracer != null) {
      TraceEvent event = seeker.tracer.event(TraceKind.SPOT_SCORED, query().name);
      Reach.locate(event, plane, place).with("score", score);
      for (int i = 0; i < criteria.size(); i++) {
        if (criteria.get(i).curve != null) {
          event.with(criteria.get(i).name, inputs[i]);
        }
      }
      event.emit();
    }
    return score;
  }

  private double ruleOut(Seeker seeker, String veto) {
    if (seeker.tracer != null) {
      TraceEvent event = seeker.tracer.event(TraceKind.SPOT_SCORED, query().name);
      Reach.locate(event, plane, place).with("veto", veto).emit();
    }
    return OUT;
  }

  private double angle() {
    double x = place.x - target.x;
    double depth = place.depth - target.depth;
    double aside = Math.abs(front.x * depth - front.depth * x);
    return PortableMath.atan2(aside, front.x * x + front.depth * depth) * (180 / Math.PI);
  }

  private double room() {
    double room = company.room(place, 2 * query().radius);
    work += company.work();
    return room;
  }

  private boolean isBlocked(Foot from, double x, double depth, double height) {
    work += RAY_WORK;
    return rays.isBlocked(
        world,
        from.x,
        plane.y(from.depth, from.height),
        plane.z(from.depth, from.height),
        x,
        plane.y(depth, height),
        plane.z(depth, height),
        mask);
  }

  private double radius() {
    return walker().gait().radius();
  }

  private Footing footing() {
    return GroundAccess.footing(walker());
  }

  private Walker walker() {
    return Objects.requireNonNull(walker);
  }

  private SpotQuery query() {
    return Objects.requireNonNull(query);
  }
}
