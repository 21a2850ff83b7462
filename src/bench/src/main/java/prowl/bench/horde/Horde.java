package prowl.bench.horde;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import prowl.agent.Zone;
import prowl.bench.workload.Agreement;
import prowl.bench.workload.Mismatch;
import prowl.bench.workload.Workload;
import prowl.bench.world.Field;
import prowl.math.RandomStream;
import prowl.sim.Population;
import prowl.snapshot.Snapshot;

/** A tick of a zone in which two teams of raiders roam, notice each other and fight. */
public final class Horde implements Workload {
  public static final int SIZE = 10_000;

  /** Ticks after which the first fights are over, and all states are in use. */
  public static final int SETTLING_TICKS = 300;

  private static final int CHECKED_TICKS = 100;

  private final Zone zone;
  private final Population<Raider> raiders;
  private @Nullable ExecutorService pool;

  private Horde(Field field, int size) {
    zone = Zone.of(field.grid());
    raiders = zone.addPopulation("raiders", Raider::new);
    RandomStream random = RandomStream.of(1);
    for (int i = 0; i < size; i++) {
      raiders
          .spawn()
          .setPosition(random.nextDouble(0, field.size), random.nextDouble(0, field.size), 0);
    }
  }

  public static Horde standard() {
    return new Horde(Field.standard(), SIZE);
  }

  /** Returns ten times as many, at the same density. */
  public static Horde tenfold() {
    return new Horde(Field.tenfold(), 10 * SIZE);
  }

  /** Lends the zone a second thread, and returns this. */
  public Horde onTwoThreads() {
    pool = Executors.newFixedThreadPool(1);
    zone.setExecutor(pool, 2);
    return this;
  }

  /** Checks that most raiders move, that they fight, and that two threads reach the same state. */
  public static Agreement check() {
    try (Horde one = standard();
        Horde two = standard().onTwoThreads()) {
      one.repeat(CHECKED_TICKS);
      two.repeat(CHECKED_TICKS);
      if (Snapshot.of(one.zone).hash() != Snapshot.of(two.zone).hash()) {
        throw new Mismatch("The horde reaches another state on two threads than on one.");
      }
      long moving = 0;
      long strikes = 0;
      Vector3d velocity = new Vector3d();
      for (Raider raider : one.raiders) {
        moving += raider.legs().velocity(velocity).length() > 0.5 ? 1 : 0;
        strikes += raider.strikes;
      }
      if (moving <= SIZE / 2 || strikes == 0) {
        throw new Mismatch("The horde is idle: " + moving + " move, and " + strikes + " struck.");
      }
      return Agreement.on("moving", moving).and("strikes", strikes);
    }
  }

  /** Borrows a second thread, which changes no result, until the JIT needs to see the real run. */
  @Override
  public void settle(int ticks) {
    int borrowed = pool == null ? ticks * 4 / 5 : 0;
    if (borrowed > 0) {
      onTwoThreads().repeat(borrowed);
      close();
      zone.setExecutor(Runnable::run, 1);
    }
    repeat(ticks - borrowed);
  }

  @Override
  public long run() {
    zone.simulation().tick();
    return zone.perception().rayCount();
  }

  @Override
  public void close() {
    if (pool != null) {
      pool.shutdown();
      pool = null;
    }
  }
}
