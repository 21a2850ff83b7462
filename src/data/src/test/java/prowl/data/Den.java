package prowl.data;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.fsm.Signal;
import prowl.fsm.StateMachine;
import prowl.tree.Status;
import prowl.tree.TaskContext;
import prowl.tree.TreeTask;
import prowl.utility.Skill;

/** A small game for monsters from files: a room, a hero who stands in it, and a log. */
final class Den {
  static final long PLAYERS = 1;
  static final long MONSTERS = 2;

  final Zone zone = Zone.of(GridWorld.of(".".repeat(20).concat("\n").repeat(9).split("\n")));
  final Agent hero = zone.addPlayer(PLAYERS, 0.3, 1.8).setPosition(9.5, 4.5, 0);
  final List<String> log = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();
  double health = 1;
  int damage;

  final Vocabulary<Agent> words =
      Vocabulary.<Agent>forAgents(
              new Vocabulary.Combat<Agent>() {
                @Override
                public double health(Agent agent) {
                  return health;
                }

                @Override
                public void strike(Agent attacker, Agent target, int blow) {
                  damage += blow;
                }

                @Override
                public void perform(Agent agent, Skill skill) {
                  log.add(skill.name());
                }
              })
          .actionWith(
              "note",
              given -> {
                String text = given.text("text");
                return agent -> log.add(text);
              })
          .reaction("count", (agent, message) -> log.add("got " + message.number()))
          .signals(Signal.of("hurt"))
          .measure("parity", agent -> (double) (agent.id() % 2))
          .task("swing", new Swing("swing"))
          .task("kick", new Swing("kick"))
          .build();

  /** Returns a reader of texts, given as name, text, name, text. */
  MonsterReader<Agent> reader(String... namesAndTexts) {
    return reader(files(namesAndTexts));
  }

  static FileSource files(String... namesAndTexts) {
    return FileSource.of(
        name -> {
          int at = List.of(namesAndTexts).indexOf(name);
          return at < 0
              ? null
              : new ByteArrayInputStream(namesAndTexts[at + 1].getBytes(StandardCharsets.UTF_8));
        });
  }

  MonsterReader<Agent> reader(FileSource files) {
    return MonsterReader.of(words, files).withStat("hp", 10).withWarnings(warnings::add);
  }

  MonsterKind<Agent> read(String yaml) {
    return reader("a.yaml", yaml).read("a.yaml");
  }

  /** Returns a monster five units from the hero, facing it. */
  Agent spawn(MonsterKind<Agent> kind) {
    Agent agent = new Agent(zone, zone.simulation().nextId());
    kind.equip(agent, MONSTERS);
    agent.legs().setFacing(1, 0, 0);
    return agent.setPosition(4.5, 4.5, 0);
  }

  static String stateOf(Agent agent) {
    return Objects.requireNonNull(agent.findPart("brain", StateMachine.class)).stateName();
  }

  /** A task of half a second that logs its start and its end. */
  private final class Swing implements TreeTask<Agent> {
    private final String name;

    Swing(String name) {
      this.name = name;
    }

    @Override
    public void start(Agent owner, TaskContext context) {
      log.add("+" + name);
    }

    @Override
    public Status update(Agent owner, TaskContext context) {
      return context.elapsed() < 0.5 ? Status.RUNNING : Status.SUCCESS;
    }

    @Override
    public void finish(Agent owner, TaskContext context, Status result) {
      log.add("-" + name);
    }

    @Override
    public void abort(Agent owner, TaskContext context) {
      log.add("-" + name);
    }
  }
}
