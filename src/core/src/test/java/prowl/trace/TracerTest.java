package prowl.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.slf4j.event.EventRecordingLogger;
import org.slf4j.event.SubstituteLoggingEvent;
import org.slf4j.helpers.SubstituteLogger;

class TracerTest {
  @Test
  void fieldsKeepTheirTypes() {
    TraceEvent event =
        Tracer.of(ignored -> {})
            .event(TraceKind.LOOKED, "wall")
            .withId("target", Long.MAX_VALUE)
            .with("distance", 1.23456)
            .with("cone", "focus");
    assertThat(event.id("target")).isEqualTo(Long.MAX_VALUE);
    assertThat(event.number("distance")).isEqualTo(1.23456);
    assertThat(event.text("cone")).isEqualTo("focus");
    assertThat(event.field(event.fieldCount() - 1)).isEqualTo("cone");
    assertThatThrownBy(() -> event.number("cone")).hasMessageContaining("is not a number");
    assertThatThrownBy(() -> event.text("angle")).hasMessageContaining("[target, distance, cone]");
  }

  @Test
  void theLogGetsDecisionsAtDebugAndDetailAtTrace() {
    Queue<SubstituteLoggingEvent> log = new ArrayDeque<>();
    TraceLog listener =
        TraceLog.to(new EventRecordingLogger(new SubstituteLogger("ai", log, false), log));
    Tracer tracer = Tracer.of(listener).forAgent(7);
    tracer.setTime(1.5);
    tracer.event(TraceKind.STATE_ENTERED, "flee {}").with("from", "idle").emit();
    tracer.value("health", 1 / 3.0);
    assertThat(log)
        .extracting(line -> line.getLevel() + " " + line.getArgumentArray()[0])
        .containsExactly(
            "DEBUG 1.5s #7 STATE_ENTERED \"flee {}\" from=idle",
            "TRACE 1.5s #7 VALUE \"health\" value=0.333");
  }
}
