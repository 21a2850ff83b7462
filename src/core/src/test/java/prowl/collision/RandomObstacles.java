package prowl.collision;

import java.util.Random;
import org.joml.Quaternionf;

/** Obstacles of every kind and of very different sizes, near the origin. */
final class RandomObstacles {
  private RandomObstacles() {}

  static Obstacle next(Random random, double unit) {
    double size = unit * (random.nextInt(12) == 0 ? 1 << random.nextInt(20) : random.nextInt(4));
    double x = unit * random.nextInt(-9, 9);
    Obstacle obstacle =
        switch (random.nextInt(6)) {
          case 0 -> Obstacle.box(x, 0, 0, size, 2 * unit, 4 * unit);
          case 1 -> Obstacle.sphere(x, 0, 0, size);
          case 2 -> Obstacle.rectangle(x, 0, 2 * unit, size);
          case 3 -> Obstacle.circle(x, 0, size).withHeights(-unit, 9 * unit);
          case 4 -> Obstacle.polygon(x, 0, x + size, 0, x, 2 * unit);
          default -> Obstacle.wall(x, 0, x, size, x + unit, size);
        };
    if (random.nextInt(3) == 0) {
      obstacle = obstacle.withRotation(new Quaternionf().rotateXYZ(random.nextFloat(), 1, 2));
    }
    obstacle = obstacle.withLayers(1L + random.nextInt(3));
    return random.nextBoolean() ? obstacle : obstacle.withResistance(random.nextDouble());
  }
}
