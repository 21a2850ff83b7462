package prowl.examples.play;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import java.util.Locale;
import prowl.collision.GridWorld;
import prowl.examples.monsters.Boss;
import prowl.examples.monsters.Hero;
import prowl.examples.play.Effects.Popup;
import prowl.perception.Memory;
import prowl.utility.Skill;

/** Draws what is measured in pixels: the panels, the map, and all text. */
final class Hud {
  private static final String[][] KEYS = {
    {"WASD", "walk"},
    {"Shift", "sneak"},
    {"Space", "strike"},
    {"F5", "save"},
    {"F9", "load"},
    {"I", "inspector recording"},
    {"Tab", "debug"},
    {"P", "pause"},
    {"R", "restart"},
    {"Esc", "quit"}
  };
  private static final int MAP_SCALE = 3;

  private final Viewport screen = new ScreenViewport();
  private final GlyphLayout layout = new GlyphLayout();
  private final Vector2 point = new Vector2();
  private final Session session;
  private final Pen pen;
  private final Batch batch;
  private final BitmapFont font;
  private int width;
  private int height;

  Hud(Session session, Pen pen, Batch batch, BitmapFont font) {
    this.session = session;
    this.pen = pen;
    this.batch = batch;
    this.font = font;
  }

  void resize(int width, int height) {
    this.width = width;
    this.height = height;
    screen.update(width, height, true);
  }

  void draw(Viewport world) {
    screen.apply();
    batch.setProjectionMatrix(screen.getCamera().combined);
    drawLabels(world);
    drawStatus();
    drawMap();
    drawKeys();
    drawNotice();
    if (session.quest.isWon()) {
      drawBanner("The Warden has fallen", Palette.GOLD, score() + "     Press R to play again.");
    } else if (session.simulation.isPaused()) {
      drawBanner("Paused", Palette.TEXT, "Press P to go on.");
    } else if (!session.quest.hero().isAlive()) {
      drawBanner("You fell", Palette.DANGER, "You will wake at your last campfire.");
    }
  }

  private void drawLabels(Viewport world) {
    batch.begin();
    for (Figure figure : session.effects.figures) {
      Memory prey = figure.creature.senses().focus();
      if (figure.creature.isAlive() && prey.isKnown()) {
        Skill skill = figure.creature instanceof Boss boss ? boss.skill() : null;
        String mark = skill != null ? skill.name() : prey.isVisible() ? "!" : "?";
        world.project(
            point.set(figure.position).add(0, figure.creature instanceof Boss ? 1.7f : 1.35f));
        font.getData().setScale(skill != null ? 1 : 1.5f);
        label(mark, prey.isVisible() ? Palette.TEXT : Palette.SEARCHING, 1);
        font.getData().setScale(1);
      }
    }
    for (Popup popup : session.effects.popups) {
      float age = session.effects.age(popup.born());
      world.project(point.set(popup.x() + 0.6f, popup.y() + age));
      label(popup.text(), popup.color(), 1 - age * age);
    }
    batch.end();
  }

  private void label(String text, Color color, float alpha) {
    font.setColor(0, 0, 0, alpha);
    font.draw(batch, text, (int) point.x + 1, (int) point.y - 1, 0, Align.center, false);
    font.setColor(color.r, color.g, color.b, alpha);
    font.draw(batch, text, (int) point.x, (int) point.y, 0, Align.center, false);
  }

  private void drawStatus() {
    Hero hero = session.quest.hero();
    pen.begin(screen.getCamera());
    pen.ink(Palette.DANGER, 0.12f * session.effects.hero().flash).rect(0, 0, width, height);
    panel(12, height - 72, 264, 60);
    pen.bar(
        24,
        height - 36,
        204,
        12,
        hero.health(),
        hero.health() > 0.3 ? Palette.HEALTH : Palette.DANGER);
    pen.end();
    batch.begin();
    write(Integer.toString(hero.hp()), Palette.TEXT, 238, height - 24);
    write(score(), Palette.GOLD, 24, height - 49);
    batch.end();
  }

  private String score() {
    Hero hero = session.quest.hero();
    int seconds = (int) session.quest.seconds();
    return String.format(
        Locale.ROOT,
        "Time %d:%02d     Gold %d     Deaths %d",
        seconds / 60,
        seconds % 60,
        hero.gold(),
        hero.deaths());
  }

  private void drawMap() {
    GridWorld grid = session.level.grid;
    int left = width - 12 - grid.width() * MAP_SCALE;
    int bottom = height - 12 - grid.height() * MAP_SCALE;
    pen.begin(screen.getCamera());
    panel(left, bottom, grid.width() * MAP_SCALE, grid.height() * MAP_SCALE);
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        if (!grid.isWall(x, y)) {
          pen.ink(session.level.color(x, y), 1).shade(1.3f);
          pen.rect(left + x * MAP_SCALE, bottom + y * MAP_SCALE, MAP_SCALE, MAP_SCALE);
        }
      }
    }
    for (Figure figure : session.effects.figures) {
      if (figure.creature instanceof Hero || figure.creature instanceof Boss) {
        point.set(figure.position).scl(MAP_SCALE).add(left, bottom);
        pen.ink(figure.creature instanceof Hero ? Palette.SOUND : Palette.BOSS, figure.opacity);
        pen.disc(point.x, point.y, 4);
      }
    }
    pen.end();
  }

  private void drawKeys() {
    pen.begin(screen.getCamera());
    panel(0, 0, width, 32);
    pen.end();
    batch.begin();
    int x = 14;
    for (String[] key : KEYS) {
      x += write(key[0], Palette.TEXT, x, 22) + 5;
      x += write(key[1], Palette.QUIET, x, 22) + 18;
    }
    batch.end();
  }

  private void drawNotice() {
    if (!session.notice().isEmpty()) {
      layout.setText(font, session.notice(), Palette.TEXT, width - 80, Align.center, true);
      pen.begin(screen.getCamera());
      panel((width - layout.width) / 2 - 14, 44, layout.width + 28, layout.height + 22);
      pen.end();
      batch.begin();
      font.draw(batch, layout, 40, 56 + layout.height);
      batch.end();
    }
  }

  private void drawBanner(String title, Color color, String detail) {
    int top = height - 150;
    pen.begin(screen.getCamera());
    panel(0, top - 96, width, 96);
    pen.end();
    batch.begin();
    font.setColor(Palette.TEXT);
    font.draw(batch, detail, 0, top - 64, width, Align.center, false);
    font.setColor(color);
    font.getData().setScale(2);
    font.draw(batch, title, 0, top - 22, width, Align.center, false);
    font.getData().setScale(1);
    batch.end();
  }

  private void panel(float x, float y, float panelWidth, float panelHeight) {
    pen.ink(Color.BLACK, 0.75f).rect(x, y, panelWidth, panelHeight);
  }

  /** Returns the width of what it wrote. */
  private int write(String text, Color color, int x, int y) {
    font.setColor(color);
    return (int) font.draw(batch, text, x, y).width;
  }
}
