package dev.framelab.probes.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A value in a chunk's JSON. Asking for the wrong type or range throws {@link Refusal}. */
final class Fields {
  /** Far above any frame number, count or size, and far below where sums of them overflow. */
  static final long LARGE = 1L << 42;

  private static final ObjectMapper MAPPER =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxTokenCount(500_000)
                          .maxNestingDepth(400)
                          .maxNumberLength(40)
                          .build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private final String name;
  private final JsonNode node;

  private Fields(String name, JsonNode node) {
    this.name = name;
    this.node = node;
  }

  static Fields of(Chunk chunk) {
    return of(chunk, chunk.body().length);
  }

  /** From the first bytes of the body. */
  static Fields of(Chunk chunk, int length) {
    try {
      return new Fields(chunk.kind(), MAPPER.readTree(chunk.body(), 0, length));
    } catch (IOException e) {
      throw Refusal.damaged("a " + chunk.kind() + " chunk cannot be parsed");
    }
  }

  static ObjectNode object() {
    return MAPPER.createObjectNode();
  }

  /** Takes a tree, or an array of numbers. */
  static byte[] bytes(Object json) throws IOException {
    return MAPPER.writeValueAsBytes(json);
  }

  static <T> ArrayNode array(List<T> values, Function<T, JsonNode> write) {
    return MAPPER.createArrayNode().addAll(values.stream().map(write).toList());
  }

  static ArrayNode array(List<String> texts) {
    return array(texts, MAPPER.getNodeFactory()::textNode);
  }

  Fields get(String field) {
    require(node.isObject());
    return new Fields(field, node.path(field));
  }

  /** Empty if it is null or left out, as a field is in files from before it was added. */
  Optional<Fields> find(String field) {
    return Optional.of(get(field)).filter(f -> !f.node.isNull() && !f.node.isMissingNode());
  }

  String text() {
    require(node.isTextual());
    return node.textValue();
  }

  boolean flag() {
    require(node.isBoolean());
    return node.booleanValue();
  }

  long number(long least, long most) {
    require(node.isIntegralNumber() && node.canConvertToLong());
    require(node.longValue() >= least && node.longValue() <= most);
    return node.longValue();
  }

  int integer(int least, int most) {
    return (int) number(least, most);
  }

  /** From 0 to {@link #LARGE}. */
  long amount() {
    return number(0, LARGE);
  }

  /** An id or a count: any int from 0 up. */
  int natural() {
    return integer(0, Integer.MAX_VALUE);
  }

  /** A frame's number, or -1 for before the first. */
  long frame() {
    return number(-1, LARGE);
  }

  double milliseconds() {
    require(node.isNumber() && node.doubleValue() >= 0 && Double.isFinite(node.doubleValue()));
    return node.doubleValue();
  }

  <T> List<T> list(Function<Fields, T> read) {
    require(node.isArray());
    return node.valueStream().map(element -> read.apply(new Fields(name, element))).toList();
  }

  /** An object's values, by the names that are given. Other names are passed over. */
  <K, V> Map<K, V> map(K[] keys, Function<K, String> nameOf, Function<Fields, V> read) {
    Map<K, V> map = new LinkedHashMap<>();
    for (K key : keys) {
      find(nameOf.apply(key)).ifPresent(value -> map.put(key, read.apply(value)));
    }
    return map;
  }

  /** The constant that this text names. */
  <T> T oneOf(T[] values, Function<T, String> nameOf) {
    String text = text();
    return Stream.of(values)
        .filter(value -> nameOf.apply(value).equals(text))
        .findFirst()
        .orElseThrow(() -> Refusal.unknown(name, text));
  }

  void require(boolean valid) {
    if (!valid) {
      throw Refusal.damaged("'" + name + "' is missing, or has a value that cannot be");
    }
  }
}
