package prowl.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static prowl.inspector.Den.HERO;
import static prowl.inspector.Den.WOLF;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Finding one's way about the page: the search, the keys, the address and the notices. */
class ControlsTest extends InBrowser {
  private final Den den = Den.create();
  private final Recorder recorder =
      Recorder.builder(den.simulation)
          .perception(den.perception)
          .names(id -> id == HERO ? "hero" : id == 2 ? "Sentry" : "wolf")
          .attach();

  private static List<String> search(String words) {
    browser.evaluate("document.getElementById('filter').value = ''");
    browser.type("#filter", words);
    return browser.texts("#roster .name");
  }

  @Test
  void theSearchKnowsNamesPopulationsAndOuterStates() throws IOException {
    den.wolves.spawn(2);
    den.wolves.spawn(3);
    den.run(30);
    open(recorder, at(20));

    List<String> pack = List.of("Sentry", "wolf #3", "wolf #" + WOLF);
    assertThat(search("wolves idle")).isEqualTo(pack);
    assertThat(search("alive")).isEqualTo(pack);
    assertThat(search("wolves trace")).isEmpty();
    assertThat(browser.text("#roster")).isEqualTo("No match for “wolves trace”.");
    assertThat(search("sentry")).containsExactly("Sentry");
    browser.press(ENTER);
    browser.press(RIGHT);
    assertThat(browser.text("h2")).startsWith("Sentry");
    assertThat(browser.text("#tick")).isEqualTo("tick 21");
  }

  @Test
  void theSpeedMenuLeavesTheKeysToThePage() throws IOException {
    den.run(600);
    open(recorder, at(20));
    browser.type("#speed", "4");

    browser.press(RIGHT);
    assertThat(browser.text("#tick")).isEqualTo("tick 21");
    assertThat(browser.evaluate("document.getElementById('speed').value").asInt()).isEqualTo(4);
    browser.press(" ");
    browser.until("document.getElementById('tick').textContent !== 'tick 21'");
  }

  @Test
  void aReloadWhilePlayingComesBackToTheSameTick() throws IOException {
    den.run(6000);
    open(recorder, at(20));
    browser.press(" ");
    browser.until("parseInt(document.getElementById('tick').textContent.slice(5)) > 30");
    browser.evaluate(
        "addEventListener('pagehide', () => sessionStorage.left = document.getElementById('tick').textContent)");
    browser.reload();

    assertThat(browser.text("#tick")).isEqualTo(browser.evaluate("sessionStorage.left").asText());
  }

  @Test
  void aReloadComesBackToTheSameTickThoughTheAddressChangesOnTheWay() throws IOException {
    den.run(100);
    open(recorder, at(20));
    browser.press(RIGHT);
    browser.evaluate(
        "void (onpagehide = ((left) => () => left(history.replaceState(null, '', '#late')))(onpagehide))");
    browser.evaluate("history.replaceState(null, '', '" + at(10) + "')");
    browser.reload();

    assertThat(browser.text("#tick")).isEqualTo("tick 21");
  }

  @Test
  void aLinkToWhatIsNotThereGetsANotice() throws IOException {
    den.run(30);
    open(recorder, "#agent=999");
    assertThat(browser.text("#message")).isEqualTo("This recording has no agent #999.");
    assertThat(browser.text("#panel")).isEqualTo("Choose an agent.");

    go(at(31));
    assertThat(browser.text("#message")).endsWith("no tick 31: it runs from 0 to 30.");
    browser.press(HOME);
    assertThat(browser.text("#message")).isEmpty();
  }

  @Test
  void aLongListIsOneTabStopAndKeepsTheSelectedRowInView() throws IOException {
    for (long id = 2; id < 100; id++) {
      den.wolves.spawn(id);
    }
    den.run(10);
    for (long id = 2; id < 60; id++) {
      den.wolves.despawn(id);
    }
    den.run(10);
    open(recorder, "#agent=70&tick=5");

    for (String key : List.of(END, HOME)) {
      browser.press(key);
      JsonNode row = box("[aria-selected=true]");
      JsonNode list = box("#roster");
      assertThat(row.get("top").asDouble())
          .isBetween(list.get("top").asDouble(), list.get("bottom").asDouble() - 27);
    }
    browser.press("]");
    browser.click("#filter");
    List<String> stops = new ArrayList<>();
    while (stops.size() < 25 && !stops.contains("play")) {
      browser.press(TAB);
      stops.add(browser.evaluate("document.activeElement.closest('[id]')?.id ?? 'none'").asText());
    }
    assertThat(stops).containsSubsequence("roster", "zoom-in", "panel", "play");
  }

  @Test
  void aDamagedRecordingSaysThatItIsDamaged() throws IOException {
    den.run(600);
    Path file = recorder.write(folder.resolve("run.html"));
    url = file.toUri().toString();
    String html = Files.readString(file);
    int middle = html.lastIndexOf("</script>") - 300;
    String head = html.substring(0, middle);

    for (String damaged : List.of(head, head + "AAAAAAAA" + html.substring(middle + 8))) {
      Files.writeString(file, damaged);
      browser.visit(url);
      browser.until("document.body.className");
      assertThat(browser.text("#notice")).startsWith("This recording is damaged");
    }
  }
}
