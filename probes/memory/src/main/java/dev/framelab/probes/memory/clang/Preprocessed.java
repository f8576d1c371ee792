package dev.framelab.probes.memory.clang;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file with its includes and macros expanded, and the way back to the user's lines.
 *
 * <p>Text is held one character to a byte, so that clang's byte offsets index it.
 */
final class Preprocessed {
  private static final Pattern MARKER = Pattern.compile("# (\\d+) \"(.*)\"([ \\d]*)");
  private static final Pattern LITERAL_OR_PRAGMA =
      Pattern.compile(
          "^#.*|\"[^\"\\\\\\n]*+(?:\\\\.[^\"\\\\\\n]*+)*+\"|(?<!\\d)'(?:\\\\.|[^'\\n])'",
          Pattern.MULTILINE);

  /** An include that was not found. */
  record Missing(String header, Place place, int offset) {}

  private final String text;
  private final String tokens;
  private final List<Integer> lineStarts = new ArrayList<>();
  private final List<Place> places = new ArrayList<>();
  private final List<Missing> missing = new ArrayList<>();
  private final Set<Path> files = new LinkedHashSet<>();

  Preprocessed(String output, Path mainFile, Includes includes) {
    StringBuilder joined = new StringBuilder();
    Place place = new Place(mainFile, 1);
    String entered = null;
    for (String line : output.lines().toList()) {
      Matcher marker = MARKER.matcher(line);
      if (marker.matches()) {
        byte[] name = marker.group(2).translateEscapes().getBytes(StandardCharsets.ISO_8859_1);
        Path file = Includes.pathOf(new String(name, StandardCharsets.UTF_8)).orElse(mainFile);
        place = new Place(file, Integer.parseInt(marker.group(1)));
        // Only the marker that returns from a header gives the line of its include.
        if (entered != null) {
          missing.add(new Missing(entered, new Place(file, place.line() - 1), joined.length()));
        }
        entered = includes.missing(file).orElse(null);
        files.add(file);
      } else {
        lineStarts.add(joined.length());
        places.add(place);
        joined.append(line).append('\n');
        place = new Place(place.file(), place.line() + 1);
      }
    }
    lineStarts.add(joined.length());
    places.add(place);
    text = joined.toString();
    tokens = LITERAL_OR_PRAGMA.matcher(text).replaceAll(m -> " ".repeat(m.end() - m.start()));
  }

  String text() {
    return text;
  }

  /** The text with literals and pragmas blanked, so that every brace and name in it is real. */
  String tokens() {
    return tokens;
  }

  boolean matchesAt(int offset, Pattern pattern) {
    return pattern.matcher(tokens).region(offset, tokens.length()).lookingAt();
  }

  List<Missing> missing() {
    return missing;
  }

  Set<Path> files() {
    return files;
  }

  /** Returns an error's offset, or the text's length if it is in the appended probe code. */
  int offset(Diagnostic error) {
    if (error.line() < 1 || error.line() >= lineStarts.size()) {
      return text.length();
    }
    return Math.min(text.length(), lineStarts.get(error.line() - 1) + error.column() - 1);
  }

  Place place(int offset) {
    int index = Collections.binarySearch(lineStarts, offset);
    return places.get(index >= 0 ? index : -index - 2);
  }
}
