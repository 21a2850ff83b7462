package prowl.examples.monsters;

import static prowl.tree.Behavior.action;
import static prowl.tree.Behavior.fallback;
import static prowl.tree.Behavior.guard;
import static prowl.tree.Behavior.sequence;
import static prowl.tree.Behavior.task;
import static prowl.tree.Behavior.timeout;
import static prowl.tree.Behavior.waitFor;

import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import prowl.perception.Senses;
import prowl.perception.SightResult;
import prowl.perception.VisionCone;
import prowl.snapshot.Archive;
import prowl.trace.Tracer;
import prowl.tree.BehaviorTree;
import prowl.tree.Blackboard;
import prowl.tree.BlackboardKey;
import prowl.tree.Status;
import prowl.tree.TaskContext;
import prowl.tree.TreeRunner;
import prowl.tree.TreeTask;
import prowl.utility.Picker;
import prowl.utility.Scorer;
import prowl.utility.Skill;

/** A boss picks skills from a table, by distance, hp and stamina, and uses them in four steps. */
public final class Boss extends Creature {
  private static final int ANIMATION_TICKS = 45;
  private static final int GONE_AFTER_TICKS = 3 * Arena.TICKS_PER_SECOND;
  private static final VisionCone AIM = VisionCone.ofDegrees(1e6, 20);
  private static final Senses SENSES =
      Senses.detecting(Arena.PLAYERS)
          .withSight(VisionCone.ofDegrees(11, 220), Arena.WALLS)
          .withHearing(Arena.WALLS)
          .withMemory(8);

  private static final BlackboardKey.OfLong TARGET = BlackboardKey.ofLong("target");
  private static final BlackboardKey.OfDouble WAIT = BlackboardKey.ofDouble("wait time");

  private static final BehaviorTree<Boss> FIGHT =
      BehaviorTree.of(
          guard(
              "has target",
              boss -> boss.board.has(TARGET),
              sequence(
                  "use a skill",
                  task("choose", Boss::choose),
                  timeout(4, task("approach", new Approach())),
                  fallback("strike", task("perform", new Perform()), action("reel", Boss::reel)),
                  waitFor("recover", boss -> boss.board.get(WAIT)))));

  /** What all bosses of one table share. */
  static final class Moves {
    final Scorer<Boss, Skill> scorer;
    final BlackboardKey.OfObject<Skill> chosen;

    Moves(List<Skill> skills) {
      scorer = Scorer.forSkills(skills, Boss::distance, Boss::health, Boss::stamina).build();
      chosen = BlackboardKey.ofObject("chosen skill", skills, Skill::name);
    }
  }

  private final TreeRunner<Boss> fight = TreeRunner.of(this, FIGHT);
  private final BlackboardKey.OfObject<Skill> chosen;
  private final Blackboard board;
  private final Picker<Boss, Skill> skills;
  private final Vector3f facing = new Vector3f();
  private final Vector3f scratch = new Vector3f();
  private double stamina = 1;

  /** Stands in for an animation system: the ticks played of a performance, or of dying. */
  private int frame;

  Boss(Arena arena, long id, Moves moves) {
    super(arena, arena.perception.add(id, Arena.MONSTERS, SENSES), 2.2, 300);
    chosen = moves.chosen;
    board = Blackboard.of(TARGET, chosen, WAIT);
    skills = Picker.of(moves.scorer);
  }

  @Override
  void think(double dt) {
    if (!isAlive()) {
      if (++frame >= GONE_AFTER_TICKS) {
        arena.bosses.despawn(id());
      }
      return;
    }
    if (prey().isKnown()) {
      board.set(TARGET, prey().target());
    } else {
      board.clear(TARGET);
    }
    stamina = Math.min(1, stamina + 0.03 * dt);
    fight.update(dt);
    if (isPerforming() && ++frame > ANIMATION_TICKS) {
      fight.finishTask("perform", Status.SUCCESS);
    }
  }

  @Override
  public void hurt(Creature attacker, int damage) {
    super.hurt(attacker, damage);
    senses.reportDamage(attacker.senses, damage);
    stamina = Math.max(0, stamina - damage / 100.0);
    if (!isAlive()) {
      fight.abort();
    } else if (stamina == 0 && isPerforming()) {
      fight.interruptTask("perform");
    }
  }

  @Override
  public String activity() {
    String step = fight.findRunningName();
    return !isAlive() ? "die" : step == null ? "idle" : step;
  }

  public double stamina() {
    return stamina;
  }

  /** Returns the skill that it is approaching for or performing, or null. */
  public @Nullable Skill skill() {
    return board.find(chosen);
  }

  /** Returns whether a skill's animation is playing. */
  public boolean isPerforming() {
    return frame > 0 && isAlive();
  }

  /** Returns how much of the skill's animation has played, from 0 to 1. The blow lands at 1. */
  public double windUp() {
    return isPerforming() ? Math.min(1, frame / (double) ANIMATION_TICKS) : 0;
  }

  /** Returns how far the chosen skill's blow carries, or 0 with none chosen. */
  public double reach() {
    Skill skill = skill();
    return skill == null ? 0 : skill.idealRange() + 0.5;
  }

  private double distance() {
    return legs.distanceTo(prey().position(scratch));
  }

  private Status choose() {
    Skill skill = skills.pick(this, arena.simulation.now(), random);
    if (skill != null) {
      board.set(chosen, skill);
      board.set(WAIT, skill.delay());
    }
    return Status.of(skill != null);
  }

  /** Catches its breath after a performance that was cut short. */
  private void reel() {
    stamina = Math.max(stamina, 0.5);
  }

  /** Clears the choice. A skill that began to play was used; any other was a failed attempt. */
  private void endAttempt() {
    Skill skill = skill();
    if (skill != null && frame > 0) {
      skills.used(skill, arena.simulation.now());
    } else if (skill != null) {
      skills.failed(skill);
    }
    board.clear(chosen);
    frame = 0;
  }

  private static final class Approach implements TreeTask<Boss> {
    @Override
    public Status update(Boss boss, TaskContext context) {
      Skill skill = boss.skill();
      if (skill == null || boss.preyWithin(skill.idealRange()) != null) {
        return Status.of(skill != null);
      }
      boss.track();
      return Status.RUNNING;
    }

    @Override
    public void abort(Boss boss, TaskContext context) {
      boss.endAttempt();
    }
  }

  /** Turns to the target, starts the animation, and runs until the game says that it is over. */
  private static final class Perform implements TreeTask<Boss> {
    @Override
    public Status update(Boss boss, TaskContext context) {
      boss.facePrey();
      boss.legs.steering.facing(boss.facing);
      SightResult aim = AIM.test(boss.position, boss.facing, boss.prey().position(boss.scratch));
      if (boss.frame == 0 && aim == SightResult.SEEN) {
        boss.frame = 1;
      }
      return Status.RUNNING;
    }

    @Override
    public void finish(Boss boss, TaskContext context, Status result) {
      Skill skill = boss.skill();
      Hero hero = skill == null ? null : boss.preyWithin(boss.reach());
      if (hero != null) {
        hero.hurt(boss, boss.random.roll(12, 18));
      }
      boss.endAttempt();
    }

    @Override
    public void abort(Boss boss, TaskContext context) {
      boss.endAttempt();
    }
  }

  @Override
  public void trace(@Nullable Tracer tracer) {
    super.trace(tracer);
    fight.trace(tracer);
    board.trace(tracer);
    skills.trace(tracer);
  }

  @Override
  public void sync(Archive archive) {
    super.sync(archive);
    archive.sync("fight", fight);
    archive.sync("board", board);
    archive.sync("skills", skills);
    stamina = archive.sync("stamina", stamina);
    frame = archive.sync("frame", frame);
    archive.require(stamina >= 0 && stamina <= 1, "its stamina is impossible");
    archive.require(board.get(WAIT) >= 0 && board.get(WAIT) < 1e9, "its wait is impossible");
  }
}
