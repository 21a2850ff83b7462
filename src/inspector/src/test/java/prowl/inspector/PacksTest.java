package prowl.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.movement.Gait;
import prowl.tactics.SpotQuery;

class PacksTest extends InBrowser {
  @Test
  void thePanelGivesEachVetoTheSlotAndTheTurnForAsLongAsTheyStand() throws IOException {
    Zone zone = Zone.of(GridWorld.of("........", "...#....", "...#....", "........"));
    Agent orc = new Agent(zone, 1);
    orc.walk(Gait.of(0.3, 2)).setPosition(5.5, 3.5, 0);
    Agent hero = zone.addPlayer(1, 0.3, 1.8).setPosition(6.5, 2, 0);
    Recorder recorder = Recorder.attach(zone);
    List<Vector3d> places =
        List.of(new Vector3d(2.5, 2, 0), new Vector3d(5, 1, 0), new Vector3d(7, 1, 0));
    SpotQuery query = SpotQuery.among("<b>nook", places).hidden();
    zone.spots().find(1, query.veto("wet", spot -> spot.position(new Vector3d()).x > 6), 6.5, 2, 0);
    zone.formations().surround(1, 1, hero.id(), 6.5, 2, 0);
    zone.turns().ask(1, hero.id(), 1, 1);
    zone.run(2);
    zone.spots().release(1);
    zone.formations().leave(1);
    zone.run(1);

    open(recorder, "#agent=1&tick=30");
    assertThat(browser.text(".pack"))
        .contains("Holds a turn on", "Has a slot in a ring round", "“<b>nook” at x 2.5, y 2")
        .contains("3 candidates", "1 ruled out: wet", "1 ruled out: in sight");
    assertThat(browser.text("#legend")).contains("slot", "spot", "has a turn");
    go("#agent=1&tick=90");
    assertThat(browser.text(".pack")).contains("Has a slot").doesNotContain("turn");
    go("#agent=1&tick=170");
    assertThat(browser.texts(".pack")).isEmpty();
  }
}
