package dev.framelab.probes.memory.clang;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code #if} groups and {@code #define} lines of the user's files. */
record Directives(List<Group> groups, List<Definition> definitions) {
  private static final Pattern DIRECTIVE = Pattern.compile("\\s*#\\s*(\\w+)\\s*(.*?)\\s*");
  private static final Pattern DEFINED = Pattern.compile("(\\w+)(.*)");

  /** An {@code #if} with all its branches, up to its {@code #endif}. */
  record Group(Place place, int lastLine, Set<String> tested, List<String> includes) {
    boolean overlaps(Place from, int toLine) {
      return place.file().equals(from.file()) && place.line() <= toLine && from.line() <= lastLine;
    }
  }

  record Definition(String macro, Place place, Set<String> uses) {}

  static Directives of(Map<Path, String> code) {
    Directives all = new Directives(new ArrayList<>(), new ArrayList<>());
    code.forEach(all::scan);
    return all;
  }

  private void scan(Path file, String code) {
    Deque<Group> open = new ArrayDeque<>();
    List<String> lines = code.lines().toList();
    int next = 0;
    while (next < lines.size()) {
      Place place = new Place(file, next + 1);
      StringBuilder line = new StringBuilder(lines.get(next++));
      while (next < lines.size() && lines.get(next - 1).stripTrailing().endsWith("\\")) {
        line.append(' ').append(lines.get(next++));
      }
      Matcher directive = DIRECTIVE.matcher(line);
      if (directive.matches()) {
        read(directive.group(1), directive.group(2), place, open);
      }
    }
  }

  private void read(String keyword, String rest, Place place, Deque<Group> open) {
    Set<String> names = SourceText.identifiers(rest);
    names.removeAll(Set.of("defined", "true", "false"));
    Group inner = open.peek();
    Matcher defined = DEFINED.matcher(rest);
    if (keyword.startsWith("if")) {
      open.push(new Group(place, place.line(), names, new ArrayList<>()));
    } else if (keyword.startsWith("elif") && inner != null) {
      inner.tested().addAll(names);
    } else if (keyword.equals("endif") && inner != null) {
      open.pop();
      groups.add(new Group(inner.place(), place.line(), inner.tested(), inner.includes()));
    } else if (keyword.equals("include")) {
      open.forEach(group -> group.includes().add(rest.toLowerCase(Locale.ROOT)));
    } else if (keyword.equals("define") && defined.matches()) {
      String macro = defined.group(1);
      boolean hasNoValue = defined.group(2).isBlank();
      if (inner != null && hasNoValue && inner.tested().equals(Set.of(macro))) {
        inner.tested().clear(); // an include guard
      }
      definitions.add(new Definition(macro, place, SourceText.identifiers(defined.group(2))));
    }
  }
}
