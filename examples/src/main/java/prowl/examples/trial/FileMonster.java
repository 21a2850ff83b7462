package prowl.examples.trial;

import prowl.agent.Agent;
import prowl.data.MonsterKind;
import prowl.data.Vocabulary;
import prowl.examples.monsters.Arena;
import prowl.examples.monsters.Creature;
import prowl.examples.monsters.Hero;
import prowl.fsm.Signal;
import prowl.fsm.StateMachine;
import prowl.snapshot.Archive;
import prowl.tree.TreeRunner;
import prowl.utility.Skill;

/** A creature whose senses, legs and mind all come from a file. */
final class FileMonster extends Creature {
  static final String HP = "hp";

  private static final Signal HURT = Signal.of("hurt");

  /** How long a corpse stays if its file does not despawn it. */
  private static final double CORPSE_SECONDS = 10;

  /** The built-in words, with the examples' rules of fighting. */
  static final Vocabulary<FileMonster> WORDS =
      Vocabulary.<FileMonster>forAgents(
              new Vocabulary.Combat<FileMonster>() {
                @Override
                public double health(FileMonster monster) {
                  return monster.health();
                }

                @Override
                public void strike(FileMonster attacker, Agent target, int damage) {
                  if (attacker.isAlive() && target instanceof Hero hero && hero.isAlive()) {
                    attacker.score.blows++;
                    attacker.score.damage += Math.min(damage, hero.hp());
                    hero.hurt(attacker, damage);
                  }
                }

                @Override
                public void perform(FileMonster monster, Skill skill) {
                  monster.score.skills.merge(skill.name(), 1L, Long::sum);
                  monster.score.usedHarmfulSkill |= skill.figure("Damage") >= 1;
                }
              })
          .signals(HURT)
          .build();

  private final StateMachine<FileMonster> brain;
  private final Score score;
  private double deadSeconds;

  FileMonster(Arena arena, long id, MonsterKind<FileMonster> kind, Score score) {
    super(arena, id, (int) kind.stat(HP));
    this.score = score;
    brain = kind.equip(this, Arena.MONSTERS);
  }

  @Override
  public void hurt(Creature attacker, int damage) {
    boolean wasAlive = isAlive();
    super.hurt(attacker, damage);
    score.slain += wasAlive && !isAlive() ? 1 : 0;
    receive(zone().messenger().message(HURT).from(attacker.id()).carrying(damage));
  }

  @Override
  public String activity() {
    return brain.stateName();
  }

  @Override
  protected void think(double dt) {
    score.ticks.merge(activity(), 1L, Long::sum);
    TreeRunner<?> tree = findPart("tree", TreeRunner.class);
    String task = tree == null ? null : tree.findRunningName();
    if (task != null) {
      score.tasks.merge(task, 1L, Long::sum);
    }
    if (!isAlive()) {
      legs().setSpeedFactor(0);
      deadSeconds += dt;
      if (deadSeconds > CORPSE_SECONDS) {
        despawn();
      }
    }
  }

  @Override
  protected void syncFields(Archive archive) {
    super.syncFields(archive);
    deadSeconds = archive.sync("deadSeconds", deadSeconds);
  }
}
