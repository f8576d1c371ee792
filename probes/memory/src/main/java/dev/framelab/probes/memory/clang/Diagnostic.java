package dev.framelab.probes.memory.clang;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An error that clang printed. */
record Diagnostic(String file, int line, int column, boolean fatal, String message) {
  private static final Pattern ERROR =
      Pattern.compile("(?:(.*?):(\\d+):(\\d+): |clang[\\w.+-]*: )?(fatal )?error: (.*)");
  private static final Pattern UNKNOWN_NAME =
      Pattern.compile(
          "unknown type name|use of undeclared identifier|no (type|member|template) named"
              + "|.* only virtual member functions|only virtual member functions"
              + "|.* marked 'override' but does not|extra qualification");

  static List<Diagnostic> parse(String errors) {
    return errors
        .lines()
        .map(ERROR::matcher)
        .filter(Matcher::matches)
        .map(
            error ->
                new Diagnostic(
                    Objects.requireNonNullElse(error.group(1), ""),
                    Integer.parseInt(Objects.requireNonNullElse(error.group(2), "0")),
                    Integer.parseInt(Objects.requireNonNullElse(error.group(3), "0")),
                    error.group(4) != null,
                    error.group(5)))
        .toList();
  }

  /** After a syntax error clang skips tokens, so it can lose the declarations that follow. */
  boolean isSyntax() {
    return message.startsWith("expected") || message.startsWith("extraneous");
  }

  /** Whether clang understood the declaration and only failed to look a name up. */
  boolean isLookup() {
    return UNKNOWN_NAME.matcher(message).lookingAt();
  }
}
