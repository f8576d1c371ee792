package dev.framelab.probes.cpp;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a C++ file includes and defines, under any condition. */
record SourceFile(List<Include> includes, Set<String> macros) {
  private static final Pattern COMMENT_OR_STRING =
      Pattern.compile(
          "//.*+|/\\*(?s:.*?)(?:\\*/|\\z)|(\"(?:[^\"\\\\\\r\\n]++|\\\\.)*+\"|'\\\\?\"')");
  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^\\h*+#\\h*+include\\h*+([<\"])([^>\"\\r\\n]++)");
  private static final Pattern DEFINE = Pattern.compile("(?m)^\\h*+#\\h*+define\\h++(\\w++)");

  /** The compiler looks for a quoted path beside the including file first. */
  record Include(String path, boolean quoted) {
    @Override
    public String toString() {
      return "#include " + (quoted ? '"' + path + '"' : '<' + path + '>');
    }
  }

  /** The file with its continued lines joined, and a space for each comment. */
  static String code(Path file) {
    return COMMENT_OR_STRING
        .matcher(Disk.text(file).replaceAll("\\\\\\R", ""))
        .replaceAll(
            found -> found.group(1) == null ? " " : Matcher.quoteReplacement(found.group()));
  }

  static SourceFile read(Path file) {
    String code = code(file);
    return new SourceFile(
        INCLUDE
            .matcher(code)
            .results()
            .map(found -> new Include(found.group(2), found.group(1).equals("\"")))
            .toList(),
        DEFINE.matcher(code).results().map(found -> found.group(1)).collect(toSet()));
  }
}
