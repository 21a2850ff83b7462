package prowl.examples.hunt;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import prowl.examples.Run;
import prowl.testkit.SharedData;

class HuntCasesTest {
  @Test
  void everybodyMeetsAndNobodySticksOnEveryMap() {
    for (Path map : SharedData.files("levels/grid", ".map")) {
      HuntCommandTest.assertIsEventful(Run.of("hunt", "--level", map, "--seconds", 300, "--json"));
    }
  }
}
