package dev.framelab.workbench.widgets;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line of code, as some text names it: "Game.java:12", "Game.planWave(Game.java:52)" or "at
 * com.x.Game.step(Game.java:52)".
 *
 * @param file its name, after any folders that the text gives
 * @param className with or without its package, or empty
 * @param method its name, or empty
 */
public record Site(String file, int line, String className, String method) {
  private static final Set<String> EXTENSIONS =
      Set.of("java", "kt", "scala", "groovy", "glsl", "vert", "frag", "vs", "fs", "hlsl");
  private static final Pattern CPP =
      Pattern.compile("(?i).*\\.(?:[chi]pp|[ch]xx|cc|hh|[ch]|inl|mm)");

  /** The looks behind make each word be tried once, so a long one costs no more than its length. */
  private static final Pattern PATTERN =
      Pattern.compile(
          """
          (?: (?<![\\w$.<>]) (?<call>[\\w$.<>]++) \\( )?
          (?<![\\w$.\\\\/-])
          (?<file>
            (?: [A-Za-z]: (?=[\\\\/]) )?    # a drive
            [\\w$.\\\\/-]++
            (?: \\x20\\(\\d++\\)\\.\\w++ )? # a second download, such as "Game (1).java"
          )
          : (?<line>[1-9][0-9]{0,8}+) (?![0-9])
          """,
          Pattern.COMMENTS | Pattern.UNICODE_CHARACTER_CLASS);

  /** A site, and where its file and line stand in a text. */
  public record Mention(Site site, int start, int end) {}

  /** The first sites in a text, in order. */
  public static List<Mention> in(String text, int most) {
    Matcher matcher = PATTERN.matcher(text);
    return Stream.generate(matcher::find)
        .takeWhile(found -> found)
        .map(found -> mention(matcher))
        .filter(
            mention ->
                EXTENSIONS.contains(mention.site().extension()) || isCpp(mention.site().file()))
        .limit(most)
        .toList();
  }

  /** Whether a file of that name holds C++ or C. */
  public static boolean isCpp(String file) {
    return CPP.matcher(file).matches();
  }

  private static Mention mention(Matcher matcher) {
    String call = Objects.toString(matcher.group("call"), "");
    int dot = call.lastIndexOf('.');
    Site site =
        new Site(
            matcher.group("file"),
            Integer.parseInt(matcher.group("line")),
            dot < 0 ? "" : call.substring(0, dot),
            dot < 0 ? "" : call.substring(dot + 1));
    return new Mention(site, matcher.start("file"), matcher.end("line"));
  }

  /** The same site in a class that is known better. An empty name changes nothing. */
  Site inClass(String name) {
    return name.isEmpty() ? this : new Site(file, line, name, method);
  }

  /** The file's name without its folders. */
  public String name() {
    return file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
  }

  public String extension() {
    int dot = file.lastIndexOf('.');
    return dot < 0 ? "" : file.substring(dot + 1).toLowerCase(Locale.ROOT);
  }
}
