package prowl.data;

import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Says how to write what a file has in the other format's words, or in a programming language's.
 * The game need add no word for these.
 */
final class Respelling {
  private static final Pattern NOT = Pattern.compile("not[ (] *([^ ()]+)\\)?");
  private static final Pattern COMPARISON = Pattern.compile("([^ <>=!]*) *([<>=]|!=)=* *(.*)");
  private static final Pattern CALL = Pattern.compile("([^ (]+)[ (]+([^)]*)\\)?");

  /** The conditions that stand for a measure and a sign. */
  private static final Map<String, String> THRESHOLDS =
      Map.of(
          "health<", "healthBelow: %s",
          "health>", "not: {healthBelow: %s}",
          "preyDistance<", "preyWithin: %s",
          "preyDistance>", "not: {preyWithin: %s}",
          "distanceFromHome>", "awayFromHome: %s",
          "distanceFromHome<", "not: {awayFromHome: %s}");

  private static final Set<String> BUILT_INTO_YAML = Set.of("waitFor", "waitUntil", "then", "wait");

  private Respelling() {}

  /** Returns advice on an unknown word of a monster file, or null if there is none. */
  static @Nullable String inYaml(String text, Predicate<String> isWord) {
    Matcher not = NOT.matcher(text);
    if (not.matches()) {
      return "Write {not: " + not.group(1) + "}.";
    }
    if (text.contains(" and ") || text.contains("&&")) {
      return "Write {all: [A, B]}.";
    }
    if (text.contains(" or ") || text.contains("||")) {
      return "Write {any: [A, B]}.";
    }
    Matcher comparison = COMPARISON.matcher(text);
    if (comparison.matches()) {
      String form = THRESHOLDS.get(comparison.group(1) + comparison.group(2));
      return form != null && YamlFiles.isNumber(comparison.group(3))
          ? "Write {" + form.formatted(comparison.group(3)) + "}."
          : "Files have no comparisons. Use a condition, as in {healthBelow: 0.3}.";
    }
    Matcher call = CALL.matcher(text);
    String word = call.matches() ? call.group(1) : "";
    if (isWord.test(word) || BUILT_INTO_YAML.contains(word)) {
      return "Write " + use(word.equals("wait") ? "waitFor" : word, call.group(2).strip()) + ".";
    }
    return text.contains(":") ? "Put a space after the colon." : ofTreeWord(text);
  }

  private static String use(String word, String arguments) {
    if (arguments.isEmpty()) {
      return word + " alone";
    }
    String named = "{" + arguments.replaceAll(",? +", ", ").replace(":", ": ") + "}";
    return "{" + word + ": " + (arguments.contains(":") ? named : arguments) + "}";
  }

  private static @Nullable String ofTreeWord(String word) {
    return switch (word) {
      case "wait", "sleep", "delay", "pause" -> "In a script, write \"waitFor: SECONDS\".";
      case "waitFor", "waitUntil", "then", "resume" -> "It is a step. Put it under \"script:\".";
      case "goto", "to" -> "In a script, write \"then: STATE\".";
      case "invert" -> "Write {not: A}.";
      case "and" -> "Write {all: [A, B]}.";
      case "or" -> "Write {any: [A, B]}.";
      case "random" -> "As a condition, write {chance: 0.5}.";
      case "received", "waitForSignal" -> "Use a transition, {on: SIGNAL, to: STATE}.";
      default ->
          TreeWords.isReserved(word)
              ? "It belongs in a tree file. Put it there, and write \"do: tree\"."
              : null;
    };
  }

  /** Returns advice on an unknown word of a tree file, or null if there is none. */
  static @Nullable String inTree(String word) {
    return switch (word) {
      case "waitFor", "sleep", "delay", "pause" -> "In a tree, write wait seconds:1.";
      case "waitUntil" -> "In a tree, write untilSuccess, with the condition below it.";
      case "not" -> "In a tree, write invert, with the condition below it.";
      case "all", "and" -> "In a tree, write sequence, with the conditions below it.";
      case "any", "or", "fallback" -> "In a tree, write selector, with the choices below it.";
      case "loop" -> "In a tree, write repeat.";
      default -> null;
    };
  }
}
