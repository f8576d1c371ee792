package dev.framelab.workbench.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.markup.Figures;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A source file's lines, ready to be shown. They are numbered from 1, as the compiler does. */
final class Code {
  static final int MAX_BYTES = 4 << 20;
  static final int MAX_LINES = 200_000;
  static final int MAX_COLUMNS = 1_000;

  private static final int TAB = 4;
  private static final Pattern PACKAGE =
      Pattern.compile("\\bpackage\\s++([\\w$.]++)", Pattern.UNICODE_CHARACTER_CLASS);
  private static final Pattern TYPE =
      Pattern.compile(
          "\\b(?:class|interface|enum|record)\\s++([\\w$]++)", Pattern.UNICODE_CHARACTER_CLASS);

  private final List<String> lines = new ArrayList<>();

  /** For each line, the comment or text block that is open where it starts. */
  private final List<Syntax.Open> starts = new ArrayList<>();

  /** The text without its comments and strings. */
  private final String bare;

  private final Syntax.Language language;

  private Code(List<String> whole, Syntax.Language language) {
    this.language = language;
    StringBuilder words = new StringBuilder();
    Syntax.Open open = Syntax.Open.NOTHING;
    for (String line : whole) {
      lines.add(printable(line));
      starts.add(open);
      open =
          Syntax.scan(
              line,
              language,
              open,
              (kind, text) ->
                  words.append(
                      kind == Syntax.Kind.COMMENT || kind == Syntax.Kind.STRING ? " " : text));
      words.append('\n');
    }
    bare = words.toString();
  }

  /** Throws {@link BadInputException} for a file that is too large or is not text. */
  static Code read(InputStream in, Syntax.Language language) throws IOException {
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new BadInputException("It is larger than the limit of 4 MiB.");
    }
    String text = new String(bytes, UTF_8);
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException("It is UTF-16, or not text. Save a source file as UTF-8.");
    }
    List<String> lines = text.replace("\uFEFF", "").lines().limit(MAX_LINES + 1).toList();
    if (lines.size() > MAX_LINES) {
      throw new BadInputException(
          "It is longer than the limit of " + Figures.count(MAX_LINES, "line") + ".");
    }
    return new Code(lines, language);
  }

  List<String> lines() {
    return lines;
  }

  /** Gives the coloured pieces of the line with that number. */
  void scan(int number, Syntax.Sink sink) {
    Syntax.scan(lines.get(number - 1), language, starts.get(number - 1), sink);
  }

  /** The package that the file declares, or empty. */
  String packageName() {
    Matcher declared = PACKAGE.matcher(bare);
    return declared.find() ? declared.group(1) : "";
  }

  /** The names of the first types that the file declares. */
  List<String> types() {
    return TYPE.matcher(bare).results().limit(20).map(type -> type.group(1)).toList();
  }

  /** Whether that name stands before a bracket somewhere, as a method's does. */
  boolean mentionsMethod(String name) {
    return Pattern.compile("(?<![\\w$])" + Pattern.quote(name) + "\\s*+\\(").matcher(bare).find();
  }

  /** Whether a line shows the mark that stands for a byte that is not UTF-8. */
  boolean hasStrayBytes() {
    return lines.stream().anyMatch(line -> line.contains("\uFFFD"));
  }

  private static String printable(String line) {
    StringBuilder shown = new StringBuilder();
    int at = 0;
    while (at < line.length() && shown.length() < MAX_COLUMNS) {
      int letter = line.codePointAt(at);
      at += Character.charCount(letter);
      if (letter == '\t') {
        shown.append(" ".repeat(TAB - shown.length() % TAB));
      } else {
        shown.appendCodePoint(Character.isISOControl(letter) ? ' ' : letter);
      }
    }
    return at == line.length()
        ? shown.toString()
        : shown + " … " + Figures.count(line.length() - at, "more character");
  }
}
