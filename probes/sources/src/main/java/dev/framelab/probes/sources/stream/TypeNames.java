package dev.framelab.probes.sources.stream;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a class's name out of the compiler's description of {@code signatureWith<T>}. */
final class TypeNames {
  /** GCC and clang write "[with T = X]" or "[T = X]", and MSVC "signatureWith<class X>(void)". */
  private static final Pattern SIGNATURE =
      Pattern.compile(".*?(?:\\[(?:with )?T = (.+)]|signatureWith<(.+)>\\(void\\).*)");

  private static final Pattern NOISE =
      Pattern.compile(
          "\\b(?:class|struct|union|const) |(?:\\{anonymous}|[(`]anonymous[ -]namespace[)'])::");

  private TypeNames() {}

  /** With its namespaces. Empty if the signature names none. */
  static String of(String signature) {
    Matcher parts = SIGNATURE.matcher(signature);
    if (!parts.matches()) {
      return "";
    }
    return NOISE.matcher(parts.group(parts.group(1) == null ? 2 : 1)).replaceAll("").strip();
  }

  /** Without its namespaces or a template's arguments. */
  static String plain(String type) {
    String outer = type.contains("<") ? type.substring(0, type.indexOf('<')) : type;
    return outer.substring(outer.lastIndexOf(':') + 1);
  }

  /** "mesh" for cMesh or StaticMesh, and so on. Any other class is a kind of its own. */
  static String kind(String type) {
    String plain = plain(type);
    return Stream.of("mesh", "effect", "shader", "texture", "material")
        .filter(plain.toLowerCase(Locale.ROOT)::endsWith)
        .findFirst()
        .orElse(plain.isEmpty() ? "asset" : plain);
  }
}
