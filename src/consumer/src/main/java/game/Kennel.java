package game;

// spotless:off
import org.joml.Vector3f;
import prowl.Updatable;
import prowl.collision.GridWorld;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.math.GroundPlane;
import prowl.navigation.GridMover;
import prowl.navigation.GridPathFinder;
import prowl.navigation.Route;
import prowl.navigation.Steering;
import prowl.perception.Memory;
import prowl.perception.Noise;
import prowl.perception.Perception;
import prowl.perception.PerceptionAgent;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.sim.Simulation;

public final class Kennel {
  static final long PLAYERS = 1, MONSTERS = 2; // layers of agents
  static final long WALLS = 1; // a layer of obstacles

  // Definitions are immutable, and shared by every dog.
  static final Senses SENSES = Senses.detecting(PLAYERS)
      .withSight(VisionCone.ofDegrees(12, 110), WALLS).withHearing(WALLS).withMemory(6);

  static final StateGraph<Dog> BRAIN = StateGraph.<Dog>builder("dog")
      .state("sleep").when("noticed someone", dog -> dog.prey.isKnown(), "hunt")
      .state("hunt", (dog, context) -> dog.runToPrey(context.dt()))
          .when("in reach", Dog::isInReach, "bark")
          .when("forgot", dog -> !dog.prey.isKnown(), "sleep")
      .state("bark").run(dog -> System.out.println("Woof!")).waitFor(2).then("hunt")
      .build();

  final GridWorld level = GridWorld.of(
      "..........",
      "....#.....",
      "....#.....");
  final GridPathFinder paths = GridPathFinder.of(level).withRadius(0.4);
  final GridMover mover = GridMover.of(level, WALLS, 0.3);
  final Simulation simulation = Simulation.perSecond(60);
  final Perception perception = simulation.add("senses", Perception.of(level, GroundPlane.XY));

  // Your own class. It holds one dog's run state.
  final class Dog implements Updatable {
    final Vector3f position = new Vector3f(8.5f, 2.5f, 0), scratch = new Vector3f();
    final StateMachine<Dog> brain = StateMachine.of(this, BRAIN);
    final Steering steering = Steering.of(GroundPlane.XY, 3, 360);
    final Route route = Route.create();
    final PerceptionAgent senses;
    final Memory prey;

    Dog(long id) {
      senses = perception.add(id, MONSTERS, SENSES).setPosition(position);
      prey = senses.focus(); // always the target that matters most
    }

    @Override
    public void update(double dt) {
      brain.update(dt);
      senses.setPosition(position).setFacing(steering.facing(scratch));
    }

    void runToPrey(double dt) {
      paths.find(position, prey.position(scratch), route);
      mover.move(position, steering.from(position).follow(route, 0.2).velocity(dt, scratch), dt);
    }

    boolean isInReach() {
      return senses.visibleCount() > 0 && senses.visibleDistance(0) < 1.5;
    }
  }

  public static void main(String[] args) {
    Kennel game = new Kennel();
    game.simulation.addPopulation("dogs", id -> game.new Dog(id)).spawn();
    PerceptionAgent hero = game.perception.add(game.simulation.nextId(), PLAYERS);
    hero.setPosition(1.5, 2.5, 0).emit(Noise.of("sneeze", 20, 0.5));

    for (int frame = 0; frame < 240; frame++) { // your game's loop
      game.simulation.advance(1 / 60f);
    }
  }
}
// spotless:on
