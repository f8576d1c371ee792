package dev.framelab.workbench.source;

import java.util.Set;

/** Cuts a line of Java, GLSL or C++ into pieces to be coloured. It does not check the code. */
final class Syntax {
  private static final Set<String> JAVA_KEYWORDS =
      Set.of(
          ("abstract assert boolean break byte case catch char class const continue default do double"
                  + " else enum extends false final finally float for if implements import instanceof"
                  + " int interface long native new null package permits private protected public"
                  + " record return sealed short static super switch synchronized this throw throws"
                  + " transient true try uniform var vec2 vec3 vec4 mat4 void volatile while yield")
              .split(" "));

  private static final Set<String> CPP_KEYWORDS =
      Set.of(
          ("alignas alignof auto bool break case catch char class const const_cast consteval constexpr"
                  + " continue decltype default delete do double dynamic_cast else enum explicit extern"
                  + " false final float for friend goto if inline int long mutable namespace new noexcept"
                  + " nullptr operator override private protected public reinterpret_cast return short"
                  + " signed sizeof static static_assert static_cast struct switch template this"
                  + " thread_local throw true try typedef typeid typename union unsigned using virtual"
                  + " void volatile wchar_t while")
              .split(" "));

  /** GLSL and the other languages of the JVM are near enough to Java. */
  enum Language {
    JAVA,
    CPP
  }

  /** What a piece is. */
  enum Kind {
    PLAIN,
    KEYWORD,
    NUMBER,
    STRING,
    COMMENT
  }

  /** What goes on from one line to the next. */
  enum Open {
    NOTHING,
    COMMENT,
    TEXT_BLOCK
  }

  /** Takes the pieces in order. */
  interface Sink {
    void piece(Kind kind, String text);
  }

  private final String line;
  private final boolean cpp;
  private Open open;
  private int at;

  private Syntax(String line, Language language, Open open) {
    cpp = language == Language.CPP;
    this.line = line;
    this.open = open;
  }

  /** Returns what is still open at the line's end. */
  static Open scan(String line, Language language, Open open, Sink sink) {
    Syntax scanner = new Syntax(line, language, open);
    Kind kind = Kind.PLAIN;
    int start = 0;
    while (scanner.at < line.length()) {
      int end = scanner.at;
      Kind next = scanner.next();
      if (next != kind && end > start) {
        sink.piece(kind, line.substring(start, end));
        start = end;
      }
      kind = next;
    }
    sink.piece(kind, line.substring(start));
    return scanner.open;
  }

  private Kind next() {
    if (open == Open.COMMENT || (open == Open.NOTHING && skip("/*"))) {
      open = skipPast("*/", false) ? Open.NOTHING : Open.COMMENT;
      return Kind.COMMENT;
    }
    if (open == Open.TEXT_BLOCK || skip(cpp ? "R\"(" : "\"\"\"")) {
      open = skipPast(cpp ? ")\"" : "\"\"\"", !cpp) ? Open.NOTHING : Open.TEXT_BLOCK;
      return Kind.STRING;
    }
    if (skip("//")) {
      at = line.length();
      return Kind.COMMENT;
    }
    int start = at;
    char first = line.charAt(at++);
    if (first == '"' || first == '\'') {
      skipPast(String.valueOf(first), true);
      return Kind.STRING;
    }
    boolean directive = cpp && first == '#';
    if (!directive && !Character.isJavaIdentifierPart(first)) {
      return Kind.PLAIN;
    }
    boolean number = Character.isDigit(first);
    while (at < line.length()
        && (Character.isJavaIdentifierPart(line.charAt(at))
            || (number && (line.charAt(at) == '.' || (cpp && line.charAt(at) == '\''))))) {
      at++;
    }
    if (number) {
      return Kind.NUMBER;
    }
    return directive || (cpp ? CPP_KEYWORDS : JAVA_KEYWORDS).contains(line.substring(start, at))
        ? Kind.KEYWORD
        : Kind.PLAIN;
  }

  private boolean skip(String text) {
    boolean there = line.startsWith(text, at);
    at += there ? text.length() : 0;
    return there;
  }

  /** False if the line ends first. */
  private boolean skipPast(String end, boolean escapes) {
    while (at < line.length()) {
      if (skip(end)) {
        return true;
      }
      at = Math.min(line.length(), at + (escapes && line.charAt(at) == '\\' ? 2 : 1));
    }
    return false;
  }
}
