package dev.framelab.probes.run.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The JSON of a capture's chunks. A field has the name of its record's component, so renaming one
 * changes the format; the tests hold a recorded file of each version to catch that.
 */
final class Json {
  /** Far above any frame number, count or size, and far below where sums of them overflow. */
  static final long LARGE = 1L << 42;

  /** The fields that may be above {@link #LARGE}: the user's limits, and the sizes of types. */
  private static final Set<String> UNBOUNDED =
      Set.of(
          "to",
          "frameMs",
          "hitchMs",
          "pairs",
          "frameBytes",
          "bytes",
          "offset",
          "oneFrameBytes",
          "bothFramesBytes");

  /** The fields that may be -1, for none. Only a call's change may be lower. */
  private static final Set<String> OR_NONE = Set.of("frame", "from", "assetId");

  private static final StreamReadConstraints LIMITS =
      StreamReadConstraints.builder()
          .maxTokenCount(500_000)
          .maxNestingDepth(400)
          .maxNumberLength(40)
          .build();

  private static final ObjectMapper MAPPER =
      JsonMapper.builder(JsonFactory.builder().streamReadConstraints(LIMITS).build())
          .enumNamingStrategy(EnumNamingStrategies.LOWER_CAMEL_CASE)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
          // Otherwise a method such as isJava() is written as a field, in no fixed order.
          .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
          .build();

  /** Looking these up is slow, and a long capture has thousands of records of each kind. */
  private static final Map<Class<?>, List<Method>> ACCESSORS = new ConcurrentHashMap<>();

  private Json() {}

  static byte[] bytes(Object value) throws IOException {
    return MAPPER.writeValueAsBytes(value);
  }

  /** The fields of two records, as one object. */
  static ObjectNode merged(Record first, Record second) {
    return MAPPER.<ObjectNode>valueToTree(first).setAll(MAPPER.<ObjectNode>valueToTree(second));
  }

  /** Throws {@link Refusal} for a missing field, a wrong type, or a value that cannot be. */
  static <T> T read(Chunk chunk, Class<T> type) {
    try {
      T value = MAPPER.readValue(chunk.body(), type);
      check(chunk.kind(), value);
      return value;
    } catch (InvalidFormatException e) {
      if (e.getTargetType().isEnum() && e.getValue() instanceof String word) {
        throw Refusal.unknown("word", word);
      }
      throw Refusal.unparsed(chunk);
    } catch (IOException | ReflectiveOperationException e) {
      throw Refusal.unparsed(chunk);
    }
  }

  /** Nothing may be null unless it is marked so, and no figure may be out of its range. */
  private static void check(String name, @Nullable Object value)
      throws ReflectiveOperationException {
    if (value instanceof Record) {
      for (Method accessor : ACCESSORS.computeIfAbsent(value.getClass(), Json::accessors)) {
        Object part = accessor.invoke(value);
        if (part != null
            || !accessor.getAnnotatedReturnType().isAnnotationPresent(Nullable.class)) {
          check(accessor.getName(), part);
        }
      }
    } else if (value instanceof Map<?, ?> map) {
      check(name, map.values());
    } else if (value instanceof Collection<?> parts) {
      for (Object part : parts) {
        check(name, part);
      }
    } else if (value instanceof Number number && !name.equals("change")) {
      double figure = number.doubleValue();
      double most = UNBOUNDED.contains(name) ? Double.MAX_VALUE : (double) LARGE;
      Refusal.require(name, figure >= (OR_NONE.contains(name) ? -1 : 0) && figure <= most);
    } else {
      Refusal.require(name, value != null);
    }
  }

  private static List<Method> accessors(Class<?> type) {
    return Stream.of(type.getRecordComponents()).map(RecordComponent::getAccessor).toList();
  }
}
