package prowl.data;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/**
 * The schema and the reader agree on what is a monster. JSON is YAML, so both get the same text.
 */
class MonsterSchemaTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final JsonNode SOURCE = load("/prowl/data/monster.schema.json");
  private static final JsonSchema SCHEMA =
      JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(SOURCE);

  /** Mappings whose keys are names or words that only the game knows. */
  private static final Set<String> OPEN =
      Set.of("stats", "states", "onSignal", "hurt", "do", "when", "veto", "onEnter", "script");

  private final Den den = new Den();
  private final ObjectNode ogre = (ObjectNode) load("/monsters/everything.yaml");

  private static JsonNode load(String resource) {
    return JSON.valueToTree(
        new Load(LoadSettings.builder().build())
            .loadFromInputStream(Den.class.getResourceAsStream(resource)));
  }

  private List<String> problems(JsonNode monster) {
    FileSource files =
        FileSource.of(
            name ->
                name.equals("a")
                    ? new ByteArrayInputStream(JSON.writeValueAsBytes(monster))
                    : Den.class.getResourceAsStream("/monsters/" + name));
    try {
      den.reader(files).read("a");
      return List.of();
    } catch (DataException e) {
      return e.problems();
    }
  }

  @Test
  void bothTakeEveryKeyAndRefuseEachMisspeltOrMistyped() {
    ogre.set("gait", load("/monsters/brute.yaml").get("gait"));
    assertThat(SCHEMA.validate(ogre)).isEmpty();
    assertThat(problems(ogre)).isEmpty();
    assertThat(spoil(ogre, "")).isGreaterThan(80);
  }

  @Test
  void theSampleUsesEveryKeyOfTheSchema() {
    ogre.set("gait", load("/monsters/brute.yaml").get("gait"));
    ObjectNode settings = SOURCE.deepCopy();
    ((ObjectNode) settings.get("definitions")).remove(List.of("move", "test", "action"));
    Set<String> unused = new TreeSet<>();
    settings.findValues("properties").forEach(keys -> collect(keys, unused));
    unused.removeIf(key -> ogre.findValue(key) != null);
    assertThat(unused).containsExactly("drawFromTop"); // It rules out drawAbove.
    ((ObjectNode) ogre.get("skills")).put("drawFromTop", 0.5).remove("drawAbove");
    assertThat(problems(ogre)).isEmpty();
  }

  @Test
  void itOffersEveryBuiltInWordWithTheArgumentsThatTheReaderTakes() throws IOException {
    Map<String, String> uses =
        Map.of(
            "move", "{\"do\":%s}",
            "action", "{\"onEnter\":%s}",
            "test", "{\"script\":{\"waitUntil\":%s}}");
    Set<String> offered = new TreeSet<>(List.of("note", "swing", "kick"));
    for (String kind : uses.keySet()) {
      JsonNode forms = SOURCE.at("/definitions/" + kind + "/anyOf");
      for (JsonNode word : forms.at("/0/enum")) {
        ObjectNode arguments = JSON.createObjectNode();
        for (Map.Entry<String, JsonNode> argument :
            forms.at("/2/properties/" + word.asText() + "/anyOf/1/properties").properties()) {
          arguments.set(argument.getKey(), sample(argument.getKey(), argument.getValue()));
        }
        String state = uses.get(kind).formatted("{" + word + ":" + arguments + "}");
        ogre.set("states", JSON.readTree("{\"a\":" + state + "}"));
        assertThat(problems(ogre)).isEmpty();
        assertThat(SCHEMA.validate(ogre)).isEmpty();
        offered.add(word.asText());
      }
    }
    offered.remove("tree");
    assertThat(offered).containsExactlyInAnyOrderElementsOf(den.words.words.keySet());
  }

  @Test
  void itTakesANullForEveryKeyThatCanBeRemoved() {
    ogre.set("gait", load("/monsters/brute.yaml").get("gait"));
    ogre.remove("include");
    assertThat(nullify(ogre)).isGreaterThan(60);
  }

  /** Sets each key that an include can lay over to null in turn, and returns how many there are. */
  private int nullify(ObjectNode keys) {
    Set<String> whole =
        Set.of(
            "do", "onEnter", "onExit", "onSignal", "transitions", "script", "rules", "extraCones");
    int tried = 0;
    for (Map.Entry<String, JsonNode> entry : List.copyOf(keys.properties())) {
      JsonNode value = entry.getValue();
      keys.putNull(entry.getKey());
      assertThat(SCHEMA.validate(ogre)).as(entry.getKey()).isEmpty();
      keys.set(entry.getKey(), value);
      boolean mixes = value.isObject() && !whole.contains(entry.getKey());
      tried += 1 + (mixes ? nullify((ObjectNode) value) : 0);
    }
    return tried;
  }

  private static JsonNode sample(String argument, JsonNode schema) {
    return switch (schema.path("type").asText()) {
      case "string" -> JSON.valueToTree(schema.at("/examples/0").asText("x"));
      case "boolean" -> JSON.valueToTree(true);
      default -> JSON.valueToTree(argument.equals("most") ? 2 : 1);
    };
  }

  private static void collect(JsonNode properties, Set<String> keys) {
    properties.fieldNames().forEachRemaining(keys::add);
    properties.findValues("properties").forEach(inner -> collect(inner, keys));
  }

  /** Spoils each key and value below a node in turn, and returns how many ways it tried. */
  private int spoil(JsonNode node, String parent) {
    int tried = 0;
    if (node instanceof ObjectNode keys) {
      if (!OPEN.contains(parent)) {
        keys.put("misspelt", 1);
        assertRefused(parent);
        keys.remove("misspelt");
      }
      for (Map.Entry<String, JsonNode> entry : List.copyOf(keys.properties())) {
        JsonNode value = entry.getValue();
        if (value.isValueNode()) {
          keys.set(entry.getKey(), JSON.valueToTree(List.of(List.of(1))));
          assertRefused(entry.getKey());
          keys.set(entry.getKey(), value);
          tried++;
        } else if (!entry.getKey().equals("when")) {
          tried += spoil(value, entry.getKey());
        }
      }
    } else {
      for (JsonNode item : node) {
        tried += spoil(item, parent);
      }
    }
    return tried;
  }

  private void assertRefused(String key) {
    assertThat(SCHEMA.validate(ogre)).as("the schema, at %s", key).isNotEmpty();
    assertThat(problems(ogre))
        .as("the reader, at %s", key)
        .isNotEmpty()
        .allMatch(line -> line.contains("line 1, column"));
  }
}
