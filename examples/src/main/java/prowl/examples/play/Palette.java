package prowl.examples.play;

import com.badlogic.gdx.graphics.Color;

/** The game's colours. Those of the floor and the walls are in the level. */
final class Palette {
  static final Color NIGHT = Color.valueOf("0d0f17");
  static final Color TEXT = Color.valueOf("eef1f8");
  static final Color QUIET = Color.valueOf("98a2bb");
  static final Color CALM = Color.valueOf("cfe3ff");
  static final Color SEARCHING = Color.valueOf("ffb638");
  static final Color DANGER = Color.valueOf("ff4d55");
  static final Color WOUND = Color.valueOf("ffa8a8");
  static final Color SOUND = Color.valueOf("6fd3ff");
  static final Color HEALTH = Color.valueOf("62dd84");
  static final Color GOLD = Color.valueOf("ffd34e");
  static final Color FIRE = Color.valueOf("ff9440");
  static final Color HERO = Color.valueOf("45a8ff");
  static final Color SLIME = Color.valueOf("8fdc4a");
  static final Color WOLF = Color.valueOf("b9b4ae");
  static final Color BOSS = Color.valueOf("a46bf0");

  private Palette() {}
}
