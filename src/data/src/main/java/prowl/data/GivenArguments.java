package prowl.data;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;
import prowl.internal.Words;
import prowl.math.RandomStream;

/** The attributes of one use of a word. It reports what is missing, mistyped or never asked for. */
final class GivenArguments extends Vocabulary.Arguments {
  /** The name of a value that is given bare. It goes to the first argument that is asked for. */
  static final String BARE = "";

  private final String word;
  private final Place place;
  private final Map<String, Attribute> given = new LinkedHashMap<>();
  private final Set<String> asked = new LinkedHashSet<>();
  private boolean flawed;
  private boolean closed;

  private GivenArguments(String word, Place place, List<Attribute> attributes) {
    this.word = word;
    this.place = place;
    for (Attribute attribute : attributes) {
      if (given.putIfAbsent(attribute.name(), attribute) != null) {
        attribute.place().error(Report.quote(attribute.name()) + " is given twice. Keep one.");
      }
    }
  }

  /** Returns what a word makes of its attributes, or null after reporting a mistake. */
  static <R> @Nullable R apply(
      String word,
      Place place,
      List<Attribute> attributes,
      Function<? super GivenArguments, ? extends R> maker) {
    GivenArguments arguments = new GivenArguments(word, place, attributes);
    try {
      R made = maker.apply(arguments);
      arguments.reportUnasked();
      return arguments.flawed ? null : made;
    } catch (IllegalArgumentException refusal) {
      // After a mistake it was handed a stand-in, so its complaint would only mislead.
      if (!arguments.flawed) {
        place.error(word + ": " + refusal.getMessage());
      }
      return null;
    } finally {
      arguments.closed = true;
    }
  }

  @Override
  public boolean has(String name) {
    if (closed) {
      throw new IllegalStateException(
          word
              + ": asked for \""
              + name
              + "\" after its file was read. Ask first, and keep the value.");
    }
    asked.add(Checks.name("Argument name", name));
    Attribute bare = given.remove(BARE);
    if (bare != null) {
      given.put(name, new Attribute(name, bare.place(), bare.value(), bare.valuePlace()));
    }
    return given.containsKey(name);
  }

  @Override
  public double number(String name) {
    return value(name, Double.class, "a number, without quotes", 1.0);
  }

  @Override
  public int whole(String name) {
    double number = number(name);
    if (Math.abs(number) > Integer.MAX_VALUE) {
      refuse(name, "is too large. Keep it below 2 billion.");
    } else if (number % 1 != 0) {
      warn(name, "is not whole, and counts as " + (int) number + ".");
    }
    return (int) number;
  }

  @Override
  public boolean flag(String name) {
    return value(name, Boolean.class, "true or false, without quotes", false);
  }

  @Override
  public String text(String name) {
    return value(name, String.class, "text in double quotes", "?");
  }

  @Override
  String mention(String name, Mentions.Use use) {
    String text = text(name);
    return placeOf(name).mention(use, text);
  }

  @Override
  void mention(Mentions.Use use) {
    place.mention(use, word);
  }

  @Override
  void refuseBelowZero(String name) {
    if (find(name) instanceof Double number && number < 0) {
      refuse(name, "must be 0 or more, found " + Words.number(number) + ".");
    }
  }

  @Override
  public <E extends Enum<E>> E choice(String name, Class<E> type) {
    E[] constants = type.getEnumConstants();
    return constants[
        placeAmong(
            name, Arrays.stream(constants).map(c -> c.name().toLowerCase(Locale.ROOT)).toList())];
  }

  @Override
  public Distribution distribution(String name) {
    return drawn(name, false);
  }

  @Override
  public ToIntFunction<RandomStream> wholeDistribution(String name) {
    Distribution distribution = drawn(name, true);
    return random -> (int) distribution.applyAsDouble(random);
  }

  Distribution drawn(String name, boolean whole) {
    if (!(find(name) instanceof String text)) {
      return Distribution.constant(whole ? whole(name) : number(name));
    }
    try {
      return Distribution.parse(text, whole, place.report());
    } catch (IllegalArgumentException problem) {
      refuse(name, String.valueOf(problem.getMessage()));
      return Distribution.constant(1);
    }
  }

  /** Returns which of some names an argument is, in any case. */
  int placeAmong(String name, List<String> choices) {
    String text = text(name);
    int found = choices.indexOf(text);
    for (int i = 0; found < 0 && i < choices.size(); i++) {
      found = choices.get(i).equalsIgnoreCase(text) ? i : -1;
    }
    if (found < 0 && find(name) instanceof String) {
      refuse(
          name,
          "cannot be "
              + Report.quote(text)
              + "."
              + place.report().suggest(text, choices, "Use one that the game offers."));
    }
    return Math.max(0, found);
  }

  boolean isFlawed() {
    return flawed;
  }

  void warn(String name, String problem) {
    placeOf(name).warn(word + ", " + name + ": " + problem);
  }

  void refuse(String name, String problem) {
    flawed = true;
    placeOf(name).error(word + ", " + name + ": " + problem);
  }

  Place placeOf(String name) {
    Attribute attribute = given.get(name);
    return attribute == null ? place : attribute.valuePlace();
  }

  private @Nullable Object find(String name) {
    Attribute attribute = has(name) ? given.get(name) : null;
    return attribute == null ? null : attribute.value();
  }

  private <V> V value(String name, Class<V> type, String kind, V standIn) {
    Object value = find(name);
    if (type.isInstance(value)) {
      return type.cast(value);
    }
    flawed = true;
    if (value != null) {
      String found =
          value instanceof Double number
              ? Words.number(number)
              : value instanceof String text ? Report.quote(text) : value.toString();
      refuse(name, "must be " + kind + ", found " + found + ".");
    } else if (!has(name)) {
      refuse(name, "is missing. Add it, as " + kind + ".");
    }
    return standIn;
  }

  private void reportUnasked() {
    for (Attribute attribute : given.values()) {
      if (attribute.name().equals(BARE)) {
        flawed = true;
        attribute.place().error(word + " takes no value. Write the word alone.");
      } else if (!asked.contains(attribute.name())) {
        flawed = true;
        attribute
            .place()
            .error(
                word
                    + " has no argument "
                    + Report.quote(attribute.name())
                    + "."
                    + place.report().suggest(attribute.name(), asked, "Remove it."));
      }
    }
  }
}
