package prowl.examples.rollback;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prowl.examples.Example;
import prowl.examples.Json;
import prowl.examples.monsters.Arena;
import prowl.math.RandomStream;

/** The {@code rollback} example. The netcode is in {@link Peer}. */
@Command(
    name = "rollback",
    description = "Two peers get each other's inputs late, roll back, and agree in the end.",
    showDefaultValues = true)
public final class RollbackCommand extends Example {
  record Outcome(boolean converged, int ticks, List<Side> peers) {}

  record Side(String hash, int rollbacks, int replayedTicks) {
    static Side of(Peer peer) {
      return new Side(String.format("%016x", peer.hash()), peer.rollbacks(), peer.replayedTicks());
    }
  }

  @Option(names = "--seed", paramLabel = "N", description = "Rolls the dice and the inputs.")
  long seed = 1;

  @Option(names = "--seconds", paramLabel = "S", description = "Game time to run.")
  double seconds = 60;

  @Option(names = "--delay", paramLabel = "TICKS", description = "How late inputs arrive.")
  int delay = 8;

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Override
  protected void run(PrintWriter out) {
    check("--seconds", seconds, 0, 3600);
    check("--delay", delay, 0, 600);
    int ticks = (int) Math.round(seconds * Arena.TICKS_PER_SECOND);
    int[][] inputs = {
      mash(RandomStream.of(seed, -1), ticks), mash(RandomStream.of(seed, -2), ticks)
    };
    Peer[] peers = {new Peer(0, seed, ticks, delay), new Peer(1, seed, ticks, delay)};

    for (int tick = 0; tick < ticks + delay; tick++) {
      for (int player = 0; player < 2; player++) {
        if (tick < ticks) {
          peers[player].play(inputs[player][tick]);
        }
        if (tick >= delay) {
          peers[player].receive(inputs[1 - player][tick - delay]);
        }
      }
    }

    List<Side> sides = List.of(Side.of(peers[0]), Side.of(peers[1]));
    Outcome outcome = new Outcome(sides.get(0).hash.equals(sides.get(1).hash), ticks, sides);
    if (json) {
      out.println(Json.of(outcome));
      return;
    }
    out.printf(Locale.ROOT, "%d ticks, with every input %d ticks late%n", ticks, delay);
    for (int player = 0; player < 2; player++) {
      Side side = sides.get(player);
      out.printf(
          Locale.ROOT,
          "peer %d: %d rollbacks, %d ticks played again, hash %s%n",
          player + 1,
          side.rollbacks,
          side.replayedTicks,
          side.hash);
    }
    out.println(outcome.converged ? "The peers agree." : "The peers have drifted apart.");
  }

  /** Returns the inputs of a player who changes keys about three times a second. */
  private static int[] mash(RandomStream random, int ticks) {
    int[] inputs = new int[ticks];
    for (int i = 0; i < ticks; i++) {
      inputs[i] = i == 0 || random.chance(0.05) ? random.nextInt(2 * Peer.STRIKE) : inputs[i - 1];
    }
    return inputs;
  }
}
