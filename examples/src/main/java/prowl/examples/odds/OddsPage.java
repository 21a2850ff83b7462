package prowl.examples.odds;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import prowl.examples.odds.Sweep.Sample;
import prowl.utility.Skill;

/** Draws a sweep as one HTML page with no script: stacked bands, and a row for each skill. */
final class OddsPage {
  // The plot area, in the units of the template's viewBox.
  private static final double WIDTH = 1000;
  private static final double HEIGHT = 340;

  /** A band's name is written on it only where it is at least this share of the height. */
  private static final double LABEL_ROOM = 0.07;

  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

  private final Sweep sweep;
  private final List<Skill> skills;
  private final @Nullable Double marked;

  OddsPage(Sweep sweep, @Nullable Double marked) {
    this.sweep = sweep;
    this.marked = marked;
    skills = sweep.odds().skills();
  }

  String html(String table) throws IOException {
    Map<String, String> slots =
        Map.of(
            "table", escape(table),
            "situation", situation(),
            "flag", flag(),
            "chart", bands() + axes() + labels() + marker(),
            "rows", rows());
    try (InputStream in = Objects.requireNonNull(getClass().getResourceAsStream("odds.html"))) {
      // One pass, so that a name which looks like a slot stays a name.
      return SLOT.matcher(new String(in.readAllBytes(), StandardCharsets.UTF_8))
          .replaceAll(slot -> Matcher.quoteReplacement(slots.getOrDefault(slot.group(1), "")));
    }
  }

  private String situation() {
    Odds odds = sweep.odds();
    Skill last = odds.last();
    return format(
            "%.0f%% hp, %.0f%% stamina, every skill ready", 100 * odds.hp(), 100 * odds.stamina())
        + (last == null ? "" : ", after " + escape(last.name()));
  }

  private String flag() {
    List<String> names = sweep.neverPicked().stream().map(skill -> escape(skill.name())).toList();
    return names.isEmpty()
        ? ""
        : "<p class=\"flag\"><strong>Never picked here: "
            + String.join(", ", names)
            + ".</strong> Such a skill gets its turn only while better ones are cooling, or at"
            + " other hp or stamina.</p>";
  }

  private String bands() {
    StringBuilder svg = new StringBuilder();
    List<Sample> samples = sweep.samples();
    for (int skill = 0; skill < skills.size(); skill++) {
      if (sweep.isNeverPicked(skill)) {
        continue;
      }
      svg.append("<polygon fill=\"").append(colour(skill)).append("\" points=\"");
      for (Sample sample : samples) {
        svg.append(point(sample, below(sample, skill + 1)));
      }
      for (int i = samples.size() - 1; i >= 0; i--) {
        svg.append(point(samples.get(i), below(samples.get(i), skill)));
      }
      svg.append("\"><title>").append(escape(skills.get(skill).name()));
      svg.append("</title></polygon>\n");
    }
    return svg.toString();
  }

  private String axes() {
    StringBuilder svg = new StringBuilder();
    for (int percent = 0; percent <= 100; percent += 25) {
      svg.append(text("left", -10, y(percent / 100.0), percent + "%"));
    }
    for (long i = 0; i <= Math.round(sweep.end() / sweep.tick()); i++) {
      double distance = (double) i * sweep.tick();
      svg.append(format("<path class=\"tick\" d=\"M%.1f %.0fv6\"/>", x(distance), HEIGHT));
      svg.append(text("", x(distance), HEIGHT + 20, number(distance)));
    }
    return svg.append(text("", WIDTH / 2, HEIGHT + 44, "distance to the target")).toString();
  }

  /** Names each band at its centre of mass, if it is thick enough there. */
  private String labels() {
    StringBuilder svg = new StringBuilder();
    for (int skill = 0; skill < skills.size(); skill++) {
      Sample middle = middle(skill);
      double chance = middle.chances().get(skill);
      if (chance >= LABEL_ROOM) {
        double x = Math.max(60, Math.min(WIDTH - 60, x(middle.distance())));
        String name = escape(skills.get(skill).name());
        svg.append(text("band", x, y(below(middle, skill) + chance / 2), name));
      }
    }
    return svg.toString();
  }

  private Sample middle(int skill) {
    double left = sweep.samples().stream().mapToDouble(s -> s.chances().get(skill)).sum() / 2;
    for (Sample sample : sweep.samples()) {
      left -= sample.chances().get(skill);
      if (left <= 0) {
        return sample;
      }
    }
    return sweep.peak(skill);
  }

  private String marker() {
    return marked == null
        ? ""
        : format("<path class=\"marker\" d=\"M%.1f -6V%.0f\"/>", x(marked), HEIGHT)
            + text("", x(marked), -16, number(marked));
  }

  private String rows() {
    StringBuilder html = new StringBuilder();
    for (int i = 0; i < skills.size(); i++) {
      Skill skill = skills.get(i);
      Sample peak = sweep.peak(i);
      String best =
          sweep.isNeverPicked(i)
              ? "<span class=\"never\">never picked</span>"
              : format("%.1f%% at %s", 100 * peak.chances().get(i), number(peak.distance()));
      html.append(
          format(
              "<tr><th><i style=\"background:%s\"></i>%s</th><td>%s</td><td>%s s</td><td>%s</td>"
                  + "<td>%s</td></tr>\n",
              colour(i),
              escape(skill.name()),
              number(skill.idealRange()),
              number(skill.cooldown()),
              number(skill.baseWeight()),
              best));
    }
    return html.toString();
  }

  private String point(Sample sample, double share) {
    return format("%.1f,%.1f ", x(sample.distance()), y(share));
  }

  private double x(double distance) {
    return WIDTH * (distance / sweep.end());
  }

  private static double y(double share) {
    return HEIGHT * (1 - share);
  }

  private static double below(Sample sample, int skill) {
    return sample.chances().stream().limit(skill).mapToDouble(Double::doubleValue).sum();
  }

  /** Steps round the hues by the golden angle, which keeps neighbours apart for any count. */
  private static String colour(int skill) {
    return format("hsl(%.0f,50%%,%d%%)", (205 + 137.5 * skill) % 360, skill % 2 == 0 ? 68 : 76);
  }

  private static String text(String style, double x, double y, String html) {
    return format("<text class=\"%s\" x=\"%.1f\" y=\"%.1f\">%s</text>\n", style, x, y, html);
  }

  private static String number(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(5)).stripTrailingZeros().toPlainString();
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency for one method.
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
