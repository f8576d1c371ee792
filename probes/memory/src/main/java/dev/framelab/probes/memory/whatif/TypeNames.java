package dev.framelab.probes.memory.whatif;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.memory.layout.CppType;
import dev.framelab.probes.memory.layout.CppType.ArrayOf;
import dev.framelab.probes.memory.layout.CppType.PointerSized;
import dev.framelab.probes.memory.layout.CppType.Scalar;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The types that the editor knows by name, without clang. */
public final class TypeNames {
  private TypeNames() {}

  /** The longest array, and the largest capacity. */
  public static final long MOST_ELEMENTS = 100_000_000;

  private static final Pattern ARRAY =
      Pattern.compile("([^\\[]+)\\[ ?(\\d{1,9}) ?]((?:\\[[^]]*]){0,3})");
  private static final Map<String, CppType> KNOWN = known();

  /** The names to offer in a list. Pointers and arrays of anything are understood too. */
  public static List<String> suggestions() {
    return List.copyOf(KNOWN.keySet());
  }

  /**
   * Reads a type such as {@code uint16_t}, {@code cMesh*} or {@code float[4]}.
   *
   * @param others further types to know, such as those of the structure's present members
   */
  public static CppType parse(String text, Collection<CppType> others) {
    String name = text.strip().replaceAll("\\s+", " ");
    Optional<CppType> other = others.stream().filter(type -> type.name().equals(name)).findFirst();
    if (other.isPresent()) {
      return other.get();
    }
    Matcher array = ARRAY.matcher(name);
    if (array.matches()) {
      return new ArrayOf(
          parse(array.group(1) + array.group(3), others),
          checkCount(Long.parseLong(array.group(2))));
    }
    if (name.matches("[A-Za-z_][\\w:<>, *]*[*&]") && !name.contains("::*")) {
      return new PointerSized(name);
    }
    CppType known = KNOWN.get(name.replaceFirst("^std::", ""));
    if (known == null) {
      throw new BadInputException(
          "The editor does not know the size of \"%s\". Use a built-in type, a pointer, an array of those, or the type of another member."
              .formatted(name));
    }
    return known;
  }

  static long checkCount(long count) {
    if (count < 1 || count > MOST_ELEMENTS) {
      throw new BadInputException(
          "A length or capacity must be from 1 to " + MOST_ELEMENTS + ", not " + count + ".");
    }
    return count;
  }

  private static Map<String, CppType> known() {
    Map<String, CppType> known = new LinkedHashMap<>();
    addScalars(known, 1, "bool", "char", "unsigned char", "int8_t", "uint8_t");
    addScalars(known, 2, "int16_t", "uint16_t", "short", "unsigned short", "wchar_t");
    addScalars(known, 4, "int32_t", "uint32_t", "int", "unsigned int", "long", "unsigned long");
    addScalars(known, 4, "float", "GLuint", "GLint", "GLenum", "GLsizei");
    addScalars(known, 8, "int64_t", "uint64_t", "long long", "unsigned long long", "double");
    List.of("size_t", "uintptr_t", "void*")
        .forEach(name -> known.put(name, new PointerSized(name)));
    return known;
  }

  private static void addScalars(Map<String, CppType> known, int bytes, String... names) {
    for (String name : names) {
      known.put(name, new Scalar(name, bytes));
    }
  }
}
