package prowl.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static prowl.collision.SegmentQuery.ALL_LAYERS;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import prowl.math.GroundPlane;
import prowl.snapshot.SaveException;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;

class ShapeWorldSyncTest {
  private static final SaveGame SAVES = SaveGame.of("crates");

  private static ShapeWorld level(int obstacles, boolean baseline) {
    ShapeWorld world = ShapeWorld.create(GroundPlane.XZ);
    Random random = new Random(1);
    for (int id = 0; id < obstacles; id++) {
      world.add(id, RandomObstacles.next(random, 1));
    }
    if (baseline) {
      world.markBaseline();
    }
    return world;
  }

  private static ShapeWorld play(ShapeWorld world, long seed) {
    Random random = new Random(seed);
    for (int step = 0; step < 30; step++) {
      long id = random.nextInt(-10, 30);
      if (!world.contains(id)) {
        world.add(id, RandomObstacles.next(random, 1));
        continue;
      }
      switch (random.nextInt(4)) {
        case 0 -> world.remove(id);
        case 1 -> world.setPosition(id, random.nextInt(9), 0, random.nextInt(9));
        case 2 -> world.setRotationDegrees(id, random.nextInt(360));
        default -> world.setLayers(id, random.nextInt(3));
      }
    }
    return world;
  }

  private static List<Object> observe(ShapeWorld world) {
    SegmentQuery query = SegmentQuery.create();
    List<Object> seen = new ArrayList<>(List.of(world.obstacleCount(), Snapshot.of(world).hash()));
    for (int i = -9; i <= 9; i++) {
      seen.add(query.findObstacles(world, -12, 0, i, 12, 1, 0.5 * i, ALL_LAYERS));
      seen.add(query.transmission(0.1));
    }
    seen.add(Wireframe.of(world));
    return seen;
  }

  @Property(seed = "1", tries = 60)
  void aRollbackRejoinsTheStraightRun(@ForAll long seed, @ForAll boolean baseline) {
    ShapeWorld world = play(level(20, baseline), seed);
    Snapshot moment = Snapshot.of(world);
    List<Object> then = observe(world);
    List<Object> later = observe(play(world, seed + 1));
    play(world, seed + 2);
    moment.restore();
    assertThat(observe(world)).isEqualTo(then);
    assertThat(observe(play(world, seed + 1))).isEqualTo(later);
  }

  @Property(seed = "2", tries = 60)
  void aSaveBringsBackWhatWasAddedMovedAndRemoved(@ForAll long seed, @ForAll boolean baseline) {
    ShapeWorld world = play(level(20, baseline), seed);
    ShapeWorld fresh = level(baseline ? 20 : 0, baseline);
    SAVES.load(fresh, SAVES.save(world));
    assertThat(observe(fresh)).isEqualTo(observe(world));
    assertThat(observe(play(fresh, seed + 1))).isEqualTo(observe(play(world, seed + 1)));
  }

  @Test
  void whatNeverChangesAfterTheBaselineCostsASnapshotNothing() {
    ShapeWorld small = level(1, true);
    ShapeWorld large = level(3000, true);
    small.setPosition(0, 1, 2, 3);
    large.setPosition(0, 1, 2, 3);
    assertThat(Snapshot.of(large).byteSize()).isEqualTo(Snapshot.of(small).byteSize());
  }

  @Test
  void aSaveSurvivesAPatchedLevel() {
    ShapeWorld old = level(10, true);
    old.remove(2);
    old.remove(9);
    ShapeWorld shorter = level(5, true);
    ShapeWorld longer = level(15, true);
    SAVES.load(shorter, SAVES.save(old));
    SAVES.load(longer, SAVES.save(old));
    assertThat(shorter.obstacleCount()).isEqualTo(4);
    assertThat(longer.obstacleCount()).isEqualTo(13);
    assertThat(longer.contains(2)).isFalse();
  }

  @Test
  void aDamagedSaveIsRefusedWholeOrLoadsAWorkingWorld() {
    byte[] save = SAVES.save(play(level(20, true), 1));
    ShapeWorld world = level(20, true);
    Random random = new Random(2);
    int refused = 0;
    for (int i = 0; i < 600; i++) {
      byte[] damaged = save.clone();
      for (int hits = 0; hits < 3; hits++) {
        damaged[random.nextInt(12, save.length - 4)] = (byte) random.nextInt();
      }
      CRC32 crc = new CRC32();
      crc.update(damaged, 0, save.length - 4);
      ByteBuffer.wrap(damaged).putInt(save.length - 4, (int) crc.getValue());
      List<Object> before = observe(world);
      try {
        SAVES.load(world, damaged);
        play(world, i);
      } catch (SaveException e) {
        refused++;
        assertThat(observe(world)).isEqualTo(before);
      }
    }
    assertThat(refused).isBetween(1, 599);
  }
}
